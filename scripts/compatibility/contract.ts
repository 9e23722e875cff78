import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { buildSchema, findBreakingChanges, printSchema } from 'graphql';
import { listMigrations } from '../../src/db/migrate.js';
import { readTypeDefs } from '../../src/http/graphql/schema.js';
import { openApiDocument } from '../../src/http/rest/openapi.js';
import { locate } from '../generate/files.js';
import { findOpenApiBreaks, type OpenApi } from './openapi-breaks.js';

/** What a release promises to keep. */
export interface Contract {
  graphql: string;
  openapi: OpenApi;
  /** Each migration's SHA-256, by name. */
  migrations: Record<string, string>;
}

const released = (file: string): URL => locate(`schema/released/${file}`);
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export async function currentContract(): Promise<Contract> {
  const migrations: Record<string, string> = {};
  for (const name of await listMigrations()) {
    const text = await readFile(locate(`migrations/${name}.sql`), 'utf8');
    migrations[name] = createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex');
  }
  const graphql = `${printSchema(buildSchema(readTypeDefs()))}\n`;
  return { graphql, openapi: JSON.parse(json(openApiDocument())), migrations };
}

export async function readReleasedContract(): Promise<Contract> {
  return {
    graphql: await readFile(released('schema.graphql'), 'utf8'),
    openapi: JSON.parse(await readFile(released('openapi.json'), 'utf8')),
    migrations: JSON.parse(await readFile(released('migrations.json'), 'utf8')),
  };
}

export async function writeReleasedContract({ graphql, openapi, migrations }: Contract): Promise<void> {
  await writeFile(released('schema.graphql'), graphql);
  await writeFile(released('openapi.json'), json(openapi));
  await writeFile(released('migrations.json'), json(migrations));
}

export function findBreaks(before: Contract, after: Contract): string[] {
  const graphql = findBreakingChanges(buildSchema(before.graphql), buildSchema(after.graphql));
  const last = Object.keys(before.migrations).sort().at(-1) ?? '';
  return [
    ...graphql.map(({ description }) => `GraphQL: ${description}`),
    ...findOpenApiBreaks(before.openapi, after.openapi).map((problem) => `OpenAPI: ${problem}`),
    ...Object.keys(before.migrations)
      .filter((name) => after.migrations[name] !== before.migrations[name])
      .map((name) => `Migration ${name} was edited or removed`),
    ...Object.keys(after.migrations)
      .filter((name) => !(name in before.migrations) && name < last)
      .map((name) => `Migration ${name} sorts before the released ${last}`),
  ];
}
