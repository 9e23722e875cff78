import { z } from 'zod';
import type { Page } from '../../model/queries.js';
import type { Reply } from '../reply.js';

export function pageSchema(item: z.ZodType): z.ZodType {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** Records are stored serialised, so a page is put together as text. */
export function pageReply<Item>({ items, nextCursor }: Page<Item>, serialise: (item: Item) => string): Reply {
  return { body: `{"items":[${items.map(serialise).join()}],"nextCursor":${JSON.stringify(nextCursor)}}` };
}
