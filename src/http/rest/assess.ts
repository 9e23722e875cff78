import { z } from 'zod';
import { assessedServerSchema } from '../../model/server-record.js';
import { assessDefinition } from '../../service/assess.js';
import { json } from '../reply.js';
import { route } from './route.js';

export const assessRoute = route({
  id: 'assessServer',
  method: 'post',
  path: '/v1/assess',
  tag: 'Assessment',
  summary: 'Grade a definition',
  description: 'Grades one server in the import format. Nothing is stored. Costs 1 unit.',
  body: z.looseObject({ name: z.string('the server needs a name, beside its `tools`') }).meta({
    description: 'A server in the import format. `tools` holds MCP Tool objects.',
    example: { name: 'acme/orders', tools: [{ name: 'delete_order', description: 'Delete an order.' }] },
  }),
  bodyLimit: 4 * 1024 * 1024,
  response: z.object({ ...assessedServerSchema.shape, warnings: z.array(z.string()) }),
  handle: (visit, { body }) => json(assessDefinition(visit, body)),
});
