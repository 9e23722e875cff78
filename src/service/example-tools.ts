import { listRedefinedTools, listToolsOfServersWith } from '../catalogue/example-tools.js';
import type { StoredTool } from '../catalogue/stored.js';
import { TOOL_ORDERS } from '../catalogue/tools.js';
import type { Db } from '../db/database.js';
import { uniqueBy } from '../model/collections.js';
import { MAX_PAGE_SIZE, type ToolFilter } from '../model/queries.js';
import { listPage } from './servers.js';
import { listTools } from './tools.js';
import { Visit } from './visit.js';

/** For further lists that come with one request. It has no key, so it sees only what is free. */
class Included extends Visit {
  constructor({ context }: Visit) {
    super(context, { address: '' });
  }

  override countRead(): void {}
}

/** These attacks concern a server, so no filter on tools finds their examples. */
const BY_SERVER: Readonly<Record<string, (db: Db, limit: number) => Promise<StoredTool[]>>> = {
  'rug-pull': listRedefinedTools,
  impersonation: (db, limit) => listToolsOfServersWith(db, 'look-alike', limit),
  'exposed-endpoint': (db, limit) => listToolsOfServersWith(db, 'open-critical-tools', limit),
};

/** Tools that illustrate an attack, for the price of one list. */
export async function listExampleTools(
  visit: Visit,
  { id, exposes }: { id: string; exposes: readonly ToolFilter[] },
  limit: number,
): Promise<StoredTool[]> {
  const byServer = BY_SERVER[id];
  const tools = byServer
    ? await listPage(visit, TOOL_ORDERS.risk, { limit }, () => byServer(visit.context.db, limit))
    : await listRiskyTools(visit, exposes);
  // The first tool of each server, so that a large server does not fill the list.
  return uniqueBy(tools, ({ serverId }) => serverId).slice(0, limit);
}

async function listRiskyTools(visit: Visit, filters: readonly ToolFilter[]): Promise<StoredTool[]> {
  const pages = await Promise.all(
    filters.map((filter, index) =>
      listTools(index === 0 ? visit : new Included(visit), { ...filter, sort: 'risk', limit: MAX_PAGE_SIZE }),
    ),
  );
  return pages.flatMap(({ items }) => items);
}
