import { policySchema } from '../../model/policy.js';
import { getServer } from '../../service/servers.js';
import { json } from '../reply.js';
import { route } from './route.js';

export const getPolicyRoute = route({
  id: 'getPolicy',
  path: '/v1/servers/{name}/policy',
  tag: 'Policies',
  summary: "Get a server's policy",
  description: 'The policy document itself. Costs 1 unit.',
  response: policySchema,
  errors: ['unknown-server', 'ambiguous-name'],
  handle: async (visit, { params }) => json((await getServer(visit, params.name)).server.record.recommendedPolicy),
});
