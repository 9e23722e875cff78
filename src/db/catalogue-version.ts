import { sql } from 'kysely';
import type { Db } from './database.js';

export const CATALOGUE_CHANNEL = 'toolgrade_catalogue';

/** Call inside the transaction that changes a record. Listeners hear of it when that commits. */
export async function raiseCatalogueVersion(trx: Db): Promise<void> {
  await sql`
    insert into catalogue_version (version) values (1)
    on conflict (singleton) do update set version = catalogue_version.version + 1
    returning pg_notify(${CATALOGUE_CHANNEL}, '')
  `.execute(trx);
}

export async function getCatalogueVersion(db: Db): Promise<number> {
  const { rows } = await sql<{ version: number }>`select version from catalogue_version`.execute(db);
  return rows[0]?.version ?? 0;
}
