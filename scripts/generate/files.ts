import { openApiDocument } from '../../src/http/rest/openapi.js';
import { policyJsonSchema } from '../../src/model/policy.js';
import { renderMethodology } from './methodology.js';
import { renderResolverTypes } from './resolver-types.js';

export interface GeneratedFile {
  /** From the root of the project. */
  path: string;
  render(): string | Promise<string>;
}

/** `npm run generate` writes these, and a test fails when one is stale. */
export const GENERATED_FILES: readonly GeneratedFile[] = [
  { path: 'src/http/graphql/types.generated.ts', render: renderResolverTypes },
  { path: 'schema/openapi.json', render: () => `${JSON.stringify(openApiDocument(), null, 2)}\n` },
  { path: 'schema/policy.schema.json', render: () => `${JSON.stringify(policyJsonSchema(), null, 2)}\n` },
  { path: 'docs/methodology.md', render: renderMethodology },
];

export function locate(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
