import { sql } from 'kysely';
import type { Db } from '../db/database.js';
import { joinObjects, type ServerRow, StoredServer } from './stored.js';

export const EXPORT_VIEWS = ['full', 'tools'] as const;
export type ExportView = (typeof EXPORT_VIEWS)[number];

const PAGE_SERVERS = 100;
/** A page ends with the server that takes it past this. */
const PAGE_BYTES = 1024 * 1024;

type ExportRow = ServerRow & { tools: string | null };

/** Every record as JSON, in pages. A page is one statement, so nothing is held while the reader is slow. */
export async function* exportPages(db: Db, view: ExportView): AsyncGenerator<string[]> {
  let after = 0;
  for (;;) {
    const rows = await readPage(db, view, after);
    const last = rows.at(-1);
    if (!last) return;
    after = last.id;
    yield rows.map(recordOf);
  }
}

async function readPage(db: Db, view: ExportView, after: number): Promise<ExportRow[]> {
  const [toolBytes, tools] =
    view === 'tools'
      ? [
          sql`(select coalesce(sum(octet_length(record)), 0) from tools where server_id = servers.id)`,
          sql`(select string_agg(record, ',' order by position) from tools where server_id = page.id)`,
        ]
      : [sql`0`, sql`null`];
  const { rows } = await sql<ExportRow>`
    with upcoming as materialized (
      select id, slug, summary, detail, octet_length(summary) + octet_length(detail) + ${toolBytes} as bytes
      from servers where id > ${after} order by id limit ${sql.lit(PAGE_SERVERS)}
    )
    select id, slug, summary, detail, ${tools} as tools
    from (select *, sum(bytes) over (order by id) - bytes as bytes_before from upcoming) as page
    where bytes_before < ${sql.lit(PAGE_BYTES)} order by id
  `.execute(db);
  return rows;
}

function recordOf(row: ExportRow): string {
  const server = new StoredServer(row);
  if (row.tools === null) return server.recordJson;
  const policy = JSON.stringify(server.record.recommendedPolicy);
  return joinObjects(server.summaryJson, `{"tools":[${row.tools}],"recommendedPolicy":${policy}}`);
}
