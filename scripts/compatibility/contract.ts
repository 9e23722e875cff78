import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { sep } from 'node:path';
import { buildSchema, findBreakingChanges, printSchema } from 'graphql';
import { listMigrations } from '../../src/db/migrate.js';
import { readTypeDefs } from '../../src/http/graphql/schema.js';
import { openApiDocument } from '../../src/http/rest/openapi.js';
import { ENGINE_VERSION } from '../../src/risk/version.js';
import { locate } from '../generate/files.js';
import { findOpenApiBreaks, type OpenApi } from './openapi-breaks.js';

/** What a release promises to keep. */
export interface Contract {
  graphql: string;
  openapi: OpenApi;
  /** Each migration's SHA-256, by name. */
  migrations: Record<string, string>;
  /** The version that records carry, and the SHA-256 of the code that works them out. */
  engine: { version: string; code: string };
}

const ENGINE_FOLDERS = ['src/assessment/', 'src/risk/', 'src/trust/'];

const released = (file: string): URL => locate(`schema/released/${file}`);
const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

async function digestFiles(paths: readonly string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const path of paths) hash.update((await readFile(locate(path), 'utf8')).replaceAll('\r\n', '\n'));
  return hash.digest('hex');
}

async function engineFiles(): Promise<string[]> {
  const paths = await readdir(locate('src'), { recursive: true });
  return paths
    .map((path) => `src/${path.replaceAll(sep, '/')}`)
    .filter((path) => path.endsWith('.ts') && ENGINE_FOLDERS.some((folder) => path.startsWith(folder)))
    .concat('src/policy/recommend.ts')
    .sort();
}

export async function currentContract(): Promise<Contract> {
  const migrations: Record<string, string> = {};
  for (const name of await listMigrations()) migrations[name] = await digestFiles([`migrations/${name}.sql`]);
  const engine = { version: ENGINE_VERSION, code: await digestFiles(await engineFiles()) };
  const graphql = `${printSchema(buildSchema(readTypeDefs()))}\n`;
  return { graphql, openapi: JSON.parse(json(openApiDocument())), migrations, engine };
}

export async function readReleasedContract(): Promise<Contract> {
  return {
    graphql: await readFile(released('schema.graphql'), 'utf8'),
    openapi: JSON.parse(await readFile(released('openapi.json'), 'utf8')),
    migrations: JSON.parse(await readFile(released('migrations.json'), 'utf8')),
    engine: JSON.parse(await readFile(released('engine.json'), 'utf8')),
  };
}

export async function writeReleasedContract({ graphql, openapi, migrations, engine }: Contract): Promise<void> {
  await writeFile(released('schema.graphql'), graphql);
  await writeFile(released('openapi.json'), json(openapi));
  await writeFile(released('migrations.json'), json(migrations));
  await writeFile(released('engine.json'), json(engine));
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
    ...(after.engine.code !== before.engine.code && after.engine.version <= before.engine.version
      ? ['The engine changed, so ENGINE_VERSION must rise']
      : []),
  ];
}
