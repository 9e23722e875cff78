import { z } from 'zod';
import { attributionSchema } from '../../licensing/plans.js';
import { SERVER_SORTS } from '../../model/queries.js';
import { serverRecordSchema, serverSummarySchema } from '../../model/server-record.js';
import { getServer, joinObjects, listServers } from '../../service/servers.js';
import { MATCHED_BY } from '../../trust/lookup-keys.js';
import { pageReply, pageSchema } from './pages.js';
import { catalogueFilters, choice, paging } from './parameters.js';
import { route } from './route.js';

export const lookupSchema = z
  .object({
    ...serverSummarySchema.shape,
    tools: serverRecordSchema.shape.tools.optional(),
    recommendedPolicy: serverRecordSchema.shape.recommendedPolicy.optional(),
    attribution: attributionSchema,
    matchedBy: z.enum(MATCHED_BY).describe('Which step of the lookup found the server.'),
  })
  .meta({ id: 'FoundServer', description: 'A server record. A summary leaves out `tools` and `recommendedPolicy`.' });

export const getServerRoute = route({
  id: 'getServer',
  path: '/v1/servers/{name}',
  tag: 'Servers',
  summary: 'Look up a server',
  description: 'Finds a server by any name that a person has for it. Costs 1 unit.',
  query: z.strictObject({ view: choice(['full', 'summary']).default('full') }),
  response: lookupSchema,
  errors: ['unknown-server', 'ambiguous-name'],
  async handle(visit, { params, query }) {
    const { server, matchedBy } = await getServer(visit, params.name);
    const record = query.view === 'summary' ? server.summaryJson : server.recordJson;
    return { body: joinObjects(record, JSON.stringify({ attribution: visit.attribution, matchedBy })) };
  },
});

export const listServersRoute = route({
  id: 'listServers',
  path: '/v1/servers',
  tag: 'Servers',
  summary: 'List servers',
  description: 'Summaries of the servers that pass every filter. Only the first page is free. Costs 1 unit a page.',
  query: z.strictObject({
    ...catalogueFilters,
    sort: choice(SERVER_SORTS).default('name').describe('By slug, riskiest first, most tools first or newest first.'),
    ...paging(),
  }),
  response: pageSchema(serverSummarySchema),
  handle: async (visit, { query }) => pageReply(await listServers(visit, query), (server) => server.summaryJson),
});
