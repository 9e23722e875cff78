import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { AppError } from '../model/errors.js';

export const ENTITLEMENTS = ['paging', 'batch', 'embed', 'feed', 'export', 'webhooks'] as const;
export type Entitlement = (typeof ENTITLEMENTS)[number];

const planSchema = z.strictObject({
  id: z.string(),
  title: z.string(),
  quota: z.int().min(0),
  rateLimit: z.int().min(1),
  entitlements: z.array(z.enum(ENTITLEMENTS)),
});
export type Plan = z.infer<typeof planSchema>;

export const DEFAULT_PLAN = 'starter';

export function loadPlans(): Plan[] {
  const text = readFileSync(new URL('../../seeds/plans.json', import.meta.url), 'utf8');
  return z.object({ plans: z.array(planSchema) }).parse(JSON.parse(text)).plans;
}

export function getPlan(plans: readonly Plan[], id: string): Plan {
  const plan = plans.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (plan) return plan;
  throw new AppError(
    'invalid-request',
    `There is no plan "${id}". The plans are ${plans.map((known) => known.id).join(', ')}.`,
  );
}
