import { statsSchema } from '../../model/stats.js';
import { getStats } from '../../service/stats.js';
import { json } from '../reply.js';
import { route } from './route.js';

export const getStatsRoute = route({
  id: 'getStats',
  path: '/v1/stats',
  tag: 'Servers',
  summary: 'Get the catalogue in figures',
  description: 'Totals, and the shares of grades, categories and auth types, up to 10 seconds old. Costs nothing.',
  response: statsSchema,
  handle: async (visit) => json(await getStats(visit)),
});
