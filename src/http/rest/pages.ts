import { z } from 'zod';
import { attributionSchema } from '../../licensing/plans.js';
import type { Page } from '../../model/queries.js';
import { serverSummarySchema } from '../../model/server-record.js';
import { joinObjects, type StoredServer } from '../../service/servers.js';
import type { Visit } from '../../service/visit.js';
import type { Reply } from '../reply.js';

export function pageSchema(item: z.ZodType): z.ZodType {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** Records are stored serialised, so a page is put together as text. */
export function pageReply<Item>({ items, nextCursor }: Page<Item>, serialise: (item: Item) => string): Reply {
  return { body: `{"items":[${items.map(serialise).join()}],"nextCursor":${JSON.stringify(nextCursor)}}` };
}

export const summariesSchema = pageSchema(
  z.object({ ...serverSummarySchema.shape, attribution: attributionSchema }).meta({ id: 'ListedServer' }),
);

export function summariesReply({ attribution }: Visit, page: Page<StoredServer>): Reply {
  const credit = JSON.stringify({ attribution });
  return pageReply(page, ({ summaryJson }) => joinObjects(summaryJson, credit));
}
