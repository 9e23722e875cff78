import { z } from 'zod';
import type { Db } from '../db/database.js';
import type { Grant } from './key-ring.js';

export const usageSchema = z
  .object({
    licensee: z.string(),
    plan: z.string(),
    month: z.string().describe('A calendar month in UTC, as YYYY-MM.'),
    used: z.int(),
    quota: z.int(),
    remaining: z.int(),
    resetsAt: z.iso.datetime(),
  })
  .meta({ id: 'Usage' });
export type Usage = z.infer<typeof usageSchema>;

export function nextMonthStart(now: Date = new Date()): Date {
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1));
}

export async function getUsage(db: Db, { licenceId, licensee, plan, quota }: Grant): Promise<Usage> {
  const now = new Date();
  const month = now.toISOString().slice(0, 7);
  const row = await db
    .selectFrom('usage_months')
    .select('used')
    .where('licence_id', '=', licenceId)
    .where('month', '=', month)
    .executeTakeFirst();
  const used = row?.used ?? 0;
  return {
    licensee,
    plan,
    month,
    used,
    quota,
    remaining: Math.max(0, quota - used),
    resetsAt: nextMonthStart(now).toISOString(),
  };
}
