import { sql } from 'kysely';
import type { Db } from './database.js';

export interface StoredTable {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: string[];
  references: string[];
}

/** Asks the database, so that a new table cannot be forgotten. A table follows those that it refers to. */
export async function listTables(db: Db): Promise<StoredTable[]> {
  const { rows } = await sql<StoredTable>`
    select t.relname::text as name,
      array(
        select attname::text from pg_attribute
        where attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum
      ) as columns,
      array(
        select p.relname::text from pg_constraint c join pg_class p on p.oid = c.confrelid where c.conrelid = t.oid
      ) as "references"
    from pg_class t join pg_namespace n on n.oid = t.relnamespace
    where n.nspname = current_schema() and t.relkind in ('r', 'p') and not t.relispartition
      and t.relname not in ('kysely_migration', 'kysely_migration_lock')
      and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = t.oid and deptype = 'e')
    order by t.relname
  `.execute(db);
  const waiting = new Map(rows.map((table) => [table.name, table]));
  const place = (name: string): StoredTable[] => {
    const table = waiting.get(name);
    waiting.delete(name);
    return table ? [...table.references.flatMap(place), table] : [];
  };
  return rows.flatMap(({ name }) => place(name));
}

export async function tableExists(db: Db, name: string): Promise<boolean> {
  const { rows } = await sql`select 1 where to_regclass(${name}) is not null`.execute(db);
  return rows.length > 0;
}
