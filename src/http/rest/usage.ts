import { z } from 'zod';
import { monthSchema, type Usage, usageCsv, usageSchema } from '../../licensing/usage.js';
import { getUsage } from '../../service/usage.js';
import { json, type Reply } from '../reply.js';
import { choice } from './parameters.js';
import { route } from './route.js';

export const usageQuery = z.strictObject({
  month: monthSchema.optional().describe('As YYYY-MM. The current month by default.'),
  format: choice(['json', 'csv']).default('json'),
});

export function usageReply(usage: Usage, format: 'json' | 'csv'): Reply {
  return {
    ...(format === 'csv' ? { body: usageCsv([usage]), type: 'text/csv; charset=utf-8' } : json(usage)),
    volatile: true,
  };
}

export const getUsageRoute = route({
  id: 'getUsage',
  path: '/v1/usage',
  tag: 'Licence',
  summary: "Read the licence's usage",
  description: 'Units used in a month, by day, key and operation. Never billed, and answers when the quota is spent.',
  licensed: true,
  query: usageQuery,
  response: usageSchema,
  textTypes: ['text/csv'],
  volatile: true,
  handle: async (visit, { query }) => usageReply(await getUsage(visit, query.month), query.format),
});
