import { readFileSync } from 'node:fs';

/** The path is the same from src/ and from dist/. */
export function readTypeDefs(): string {
  return readFileSync(new URL('../../../schema/schema.graphql', import.meta.url), 'utf8');
}
