import { z } from 'zod';
import { changeSchema, toolVersionSchema } from '../../model/change.js';
import { MAX_PAGE_SIZE, type PageRequest } from '../../model/queries.js';
import { listHistoryOf } from '../../service/history.js';
import { getServer } from '../../service/servers.js';
import type { Visit } from '../../service/visit.js';
import type { Reply } from '../reply.js';
import { pageReply, pageSchema } from './pages.js';
import { paging } from './parameters.js';
import { route } from './route.js';

async function historyPage(
  visit: Visit,
  kind: 'changes' | 'tool_versions',
  name: string,
  request: PageRequest,
): Promise<Reply> {
  const { server } = await getServer(visit, name);
  const [page = { items: [], nextCursor: null }] = await listHistoryOf(visit, kind, [server], request);
  return pageReply<unknown>(page, (item) => JSON.stringify(item));
}

export const listHistoryRoute = route({
  id: 'listHistory',
  path: '/v1/servers/{name}/history',
  tag: 'Changes',
  summary: "List a server's changes",
  description: 'Its change events, newest first. Every page is free. Costs 1 unit a page.',
  query: z.strictObject(paging(MAX_PAGE_SIZE)),
  response: pageSchema(changeSchema),
  errors: ['unknown-server', 'ambiguous-name'],
  handle: (visit, { params, query }) => historyPage(visit, 'changes', params.name, query),
});

export const listToolVersionsRoute = route({
  id: 'listToolVersions',
  path: '/v1/servers/{name}/versions',
  tag: 'Changes',
  summary: "List the versions of a server's tools",
  description: 'Each distinct tool list, with a digest for each tool, newest first. Costs 1 unit a page.',
  query: z.strictObject(paging()),
  response: pageSchema(toolVersionSchema),
  errors: ['unknown-server', 'ambiguous-name'],
  handle: (visit, { params, query }) => historyPage(visit, 'tool_versions', params.name, query),
});
