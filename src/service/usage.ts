import * as licensing from '../licensing/usage.js';
import { check } from '../model/check.js';
import type { Visit } from './visit.js';

/** Never billed, so it answers when the quota is spent. */
export async function getUsage(visit: Visit, month?: string): Promise<licensing.Usage> {
  const { licence } = visit.requireLicence('Reading usage');
  const usage = await licensing.getUsage(visit.context.db, licence, check(licensing.monthSchema.optional(), month));
  if (month === undefined) visit.used = usage.used;
  return usage;
}
