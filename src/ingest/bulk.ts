import { type Insertable, type RawBuilder, sql, type Transaction } from 'kysely';
import type { Tables } from '../db/tables.js';

export type Trx = Transaction<Tables>;

/** Inserts any number of rows through one parameter. Rows that clash on `key` are replaced. */
export async function putRows<Table extends keyof Tables>(
  trx: Trx,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
  key: readonly (keyof Tables[Table] & string)[] = [],
): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const names = Object.keys(first);
  const refs = (columns: readonly string[]): RawBuilder<unknown> => sql.join(columns.map((column) => sql.ref(column)));
  const replaced = names.map((column) => sql`${sql.ref(column)} = excluded.${sql.ref(column)}`);
  await sql`
    insert into ${sql.table(table)} (${refs(names)})
    select ${refs(names)} from jsonb_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)}::jsonb)
    ${key.length > 0 ? sql`on conflict (${refs(key)}) do update set ${sql.join(replaced)}` : sql``}
  `.execute(trx);
}
