import { usageSchema } from '../../licensing/usage.js';
import { getUsage } from '../../service/usage.js';
import { json } from '../reply.js';
import { route } from './route.js';

export const getUsageRoute = route({
  id: 'getUsage',
  path: '/v1/usage',
  tag: 'Licence',
  summary: "Read the licence's usage",
  description: 'Units used in the current month. Never billed, and answers when the quota is spent.',
  licensed: true,
  response: usageSchema,
  handle: async (visit) => ({ ...json(await getUsage(visit)), volatile: true }),
});
