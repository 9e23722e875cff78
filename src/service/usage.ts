import * as licensing from '../licensing/usage.js';
import type { Visit } from './visit.js';

/** Never billed, so it answers when the quota is spent. */
export async function getUsage(visit: Visit): Promise<licensing.Usage> {
  const usage = await licensing.getUsage(visit.context.db, visit.requireLicence('Reading usage'));
  visit.used = usage.used;
  return usage;
}
