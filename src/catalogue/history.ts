import { sql } from 'kysely';
import { anyOf } from '../db/any-of.js';
import type { Db } from '../db/database.js';
import type { Change, ToolVersion } from '../model/change.js';
import { groupBy } from '../model/collections.js';
import type { PageRequest } from '../model/queries.js';
import { type CursorPage, type Keyset, keysetSql, pageOf } from './cursor.js';

export interface Histories {
  changes: Change;
  tool_versions: ToolVersion;
}

export function changeOf({ id, body }: { id: number; body: string }): Change {
  return { id: String(id), ...JSON.parse(body) };
}

/** The same page of each server's change events or tool versions, newest first, in one statement. */
export async function loadHistoryPages<Table extends keyof Histories>(
  db: Db,
  table: Table,
  serverIds: readonly number[],
  { limit, cursor }: PageRequest,
): Promise<CursorPage<Histories[Table]>[]> {
  const keyset: Keyset = { id: `history-${table}`, columns: [['id', 'number']], descending: true };
  const { position, after, order } = keysetSql(keyset, cursor);
  const { rows } = await sql<{ id: number; server_id: number; body: string; place: number[] }>`
    select page.* from servers as wanted, lateral (
      select id, server_id, body, ${position} as place from ${sql.table(table)}
      where server_id = wanted.id and ${after} order by ${order} limit ${limit + 1}
    ) as page
    where wanted.id = ${anyOf(serverIds)} order by page.id desc
  `.execute(db);
  const byServer = groupBy(rows, (row) => row.server_id);
  return serverIds.map((id) =>
    pageOf(keyset, byServer.get(id) ?? [], limit, (row) =>
      table === 'changes' ? changeOf(row) : JSON.parse(row.body),
    ),
  );
}
