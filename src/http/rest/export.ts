import { finished } from 'node:stream/promises';
import { z } from 'zod';
import { beginExport, EXPORT_COST, EXPORT_VIEWS, requireExport } from '../../service/export.js';
import { choice } from './parameters.js';
import { route } from './route.js';
import { lookupSchema } from './servers.js';

const NDJSON = 'application/x-ndjson';

export const exportRoute = route({
  id: 'exportCatalogue',
  path: '/v1/export',
  tag: 'Changes',
  summary: 'Export the catalogue',
  description: `Always gzip NDJSON, one server record a line; the JSON schema describes a line. The X-Feed-Cursor header says where to follow changes from. Costs ${EXPORT_COST} units.`,
  licensed: true,
  query: z.strictObject({ view: choice(EXPORT_VIEWS).default('full').describe('`tools` gives full tool records.') }),
  response: lookupSchema.omit({ matchedBy: true }),
  type: NDJSON,
  volatile: true,
  async handle(visit, { query, request }) {
    const reply = { body: '', type: NDJSON, volatile: true };
    requireExport(visit);
    if (request.method === 'HEAD') return { ...reply, stream: [] };
    const { feedCursor, text } = await beginExport(visit, query.view, finished(request.res ?? request.socket));
    return { ...reply, stream: text, headers: { 'X-Feed-Cursor': feedCursor } };
  },
});
