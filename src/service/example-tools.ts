import type { StoredTool } from '../catalogue/stored.js';
import { uniqueBy } from '../model/collections.js';
import { MAX_PAGE_SIZE, type ToolFilter } from '../model/queries.js';
import { listTools } from './tools.js';
import { Visit } from './visit.js';

/** For further lists that come with one request. It has no key, so it sees only what is free. */
class Included extends Visit {
  constructor({ context }: Visit) {
    super(context, { address: '' });
  }

  override countRead(): void {}
}

/** Risky tools that meet any of the filters, for the price of one list. */
export async function listExampleTools(
  visit: Visit,
  filters: readonly ToolFilter[],
  limit: number,
): Promise<StoredTool[]> {
  const pages = await Promise.all(
    filters.map((filter, index) =>
      listTools(index === 0 ? visit : new Included(visit), { ...filter, sort: 'risk', limit: MAX_PAGE_SIZE }),
    ),
  );
  const tools = pages.flatMap(({ items }) => items);
  // The first tool of each server, so that a large server does not fill the list.
  return uniqueBy(tools, ({ serverId }) => serverId).slice(0, limit);
}
