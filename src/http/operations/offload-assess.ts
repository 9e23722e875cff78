import { z } from 'zod';
import { check } from '../../model/check.js';
import { assessInThread } from '../../service/assess.js';
import { parseDefinition } from '../../service/assess-definition.js';
import { assessRoute } from '../rest/assess.js';
import { type Endpoint, endpoint } from '../rest/route.js';

/** Up to here an assessment is brief, and not worth a place in the thread's queue. */
const INLINE_CHARACTERS = 16 * 1024;

/** Makes the assess route take its body as text, so that a large one is not even parsed on this thread. */
export function offloadAssess(route: Endpoint): Endpoint {
  if (route !== assessRoute) return route;
  return endpoint({
    ...route,
    rawBody: true,
    body: z.string().default(''),
    async handle(visit, input) {
      if (input.body.length <= INLINE_CHARACTERS) {
        const body = check(route.body ?? z.unknown(), parseDefinition(input.body));
        return route.handle(visit, { ...input, params: {}, body });
      }
      const gone = new AbortController();
      input.request.res?.once('close', () => gone.abort());
      return { body: await assessInThread(visit, input.body, gone.signal) };
    },
  });
}
