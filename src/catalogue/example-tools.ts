import { sql } from 'kysely';
import type { Db } from '../db/database.js';
import type { Change, ChangeType } from '../model/change.js';
import { storable } from '../model/text.js';
import type { StoredTool } from './stored.js';
import { TOOL_COLUMNS } from './tools.js';

const REDEFINITIONS: readonly ChangeType[] = ['description_changed', 'schema_changed', 'hints_changed'];
const RECENT_CHANGES = 200;

/** The riskiest tool of each of the riskiest servers that have a finding. */
export function listToolsOfServersWith(db: Db, finding: string, limit: number): Promise<StoredTool[]> {
  return db
    .selectFrom('servers')
    .innerJoin('tools', 'tools.server_id', 'servers.id')
    .select(TOOL_COLUMNS)
    .where(sql<boolean>`servers.findings && ${[finding]} and servers.status <> 'deleted' and tools.position = 0`)
    .orderBy('servers.risk_order')
    .orderBy('servers.slug')
    .limit(limit)
    .execute();
}

/** The tools whose definitions changed last, newest first. */
export async function listRedefinedTools(db: Db): Promise<StoredTool[]> {
  const changes = await db
    .selectFrom('changes')
    .select(['server_id', 'body'])
    .where('type', 'in', REDEFINITIONS)
    .orderBy('id', 'desc')
    .limit(RECENT_CHANGES)
    .execute();
  const names = changes.map(({ body }) => {
    const { tool = '' }: Pick<Change, 'tool'> = JSON.parse(body);
    return storable(tool);
  });
  const { rows } = await sql<StoredTool>`
    select server_id as "serverId", record as json
    from unnest(${changes.map(({ server_id }) => server_id)}::bigint[], ${names}::text[])
      with ordinality as changed (server_id, name, age)
    join tools using (server_id, name) join servers on servers.id = server_id
    where servers.status <> 'deleted' order by age
  `.execute(db);
  return rows;
}
