import { CompiledQuery, type DatabaseConnection, type Driver, Kysely, PostgresDialect, PostgresDriver } from 'kysely';
import type pg from 'pg';
import type { Db } from './database.js';
import type { Tables } from './tables.js';

class SavepointDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('savepoint nested'));
  }

  override async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('release nested'));
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('rollback to nested'));
  }
}

/** One transaction in which further ones are savepoints, so that the migrator's work is undone with the rest. */
export async function inOuterTransaction<Result>(pool: pg.Pool, work: (db: Db) => Promise<Result>): Promise<Result> {
  const client = await pool.connect();
  const held = { query: client.query.bind(client), release: (): void => undefined };
  const config = { pool: { connect: async () => held, end: async (): Promise<void> => undefined } };
  const dialect = new PostgresDialect(config);
  dialect.createDriver = (): Driver => new SavepointDriver(config);
  try {
    await client.query('begin');
    const result = await work(new Kysely<Tables>({ dialect }));
    await client.query('commit');
    return result;
  } catch (error) {
    // A lost connection has rolled back already, and the first error is the one to report.
    await client.query('rollback').catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
