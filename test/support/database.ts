import { randomBytes } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';
import { type Database, type DatabaseOptions, openDatabase } from '../../src/db/database.js';
import { migrate } from '../../src/db/migrate.js';

export interface TestDatabase {
  /** DATABASE_URL and TOOLGRADE_DATA_DIR, one of them empty. */
  env: Record<string, string>;
  drop(): Promise<void>;
}

export const postgresUrl = process.env.TOOLGRADE_TEST_DATABASE_URL;

/** A database of the test's own, on the engine under test. It is migrated unless asked otherwise. */
export function createTestDatabase({ migrated = true } = {}): Promise<TestDatabase> {
  return postgresUrl ? createPostgresDatabase(postgresUrl, migrated) : createDataFolder(migrated);
}

export function openTestDatabase({ env }: TestDatabase, options: Partial<DatabaseOptions> = {}) {
  return openDatabase({ url: env.DATABASE_URL, dataDir: env.TOOLGRADE_DATA_DIR ?? '', role: 'command', ...options });
}

export async function createDataFolder(migrated = true): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'toolgrade-test-'));
  if (migrated) await cp(inject('templateDataDir'), folder, { recursive: true });
  return {
    env: { DATABASE_URL: '', TOOLGRADE_DATA_DIR: folder },
    drop: () => rm(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** Every row of every table, as text. */
export async function contentsOf({ pool }: Database) {
  await pool.query("set time zone 'utc'");
  const tables = await pool.query("select tablename from pg_tables where schemaname = 'public' order by 1");
  const all: Record<string, string[]> = {};
  for (const { tablename: name } of tables.rows.filter(({ tablename }) => !tablename.startsWith('kysely')))
    all[name] = (await pool.query(`select t::text as row from ${name} t`)).rows.map(({ row }) => row).sort();
  return all;
}

async function createPostgresDatabase(serverUrl: string, migrated: boolean): Promise<TestDatabase> {
  const name = `toolgrade_test_${randomBytes(6).toString('hex')}`;
  await administer(serverUrl, `create database ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  const created = {
    env: { DATABASE_URL: url.href, TOOLGRADE_DATA_DIR: '' },
    drop: () => administer(serverUrl, `drop database if exists ${name} with (force)`),
  };
  if (migrated) {
    const database = await openTestDatabase(created);
    await migrate(database.db).finally(() => database.close());
  }
  return created;
}

async function administer(serverUrl: string, statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
