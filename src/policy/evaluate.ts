import { z } from 'zod';
import { check } from '../model/check.js';
import { type Policy, policyEntrySchema, policySchema, type Rule } from '../model/policy.js';

const REASONS = {
  allow: 'The policy allows this tool.',
  deny: 'The policy denies this tool.',
  require_approval: 'The policy requires approval for this tool.',
} as const;

/** A pin is compared only with a `digest` that is given, so whoever enforces pins must always give one. */
export function evaluate(policy: Policy, tool: string, digest?: string): Rule {
  if (policy.hide?.includes(tool)) return { action: 'hide', reason: 'The policy hides this tool.' };
  const entry = policy.tools && Object.hasOwn(policy.tools, tool) ? policy.tools[tool] : undefined;
  if (!entry) return { action: policy.default, reason: policy.reason ?? 'The policy does not name this tool.' };
  if (entry.digest !== undefined && digest !== undefined && digest !== entry.digest) {
    return { action: 'deny', reason: "The tool's definition has changed since the policy pinned it." };
  }
  const { action, reason = REASONS[action], rate_limit } = entry;
  return { action, reason, ...(rate_limit && { rate_limit }) };
}

const toolMapSchema = z.object({ tools: z.map(z.string(), policyEntrySchema) });

/** Throws an error that names the field at fault. */
export function parsePolicy(value: unknown): Policy {
  const policy = check(policySchema, value);
  if (!policy.tools) return policy;
  // zod's record skips `__proto__`, which is a tool name like any other. Its map does not.
  const { tools } = check(toolMapSchema, { tools: new Map(Object.entries((value as Required<Policy>).tools)) });
  return { ...policy, tools: Object.fromEntries(tools) };
}
