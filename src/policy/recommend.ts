import { isNameable, type Policy, type PolicyEntry, type Rule } from '../model/policy.js';
import { isPoisoned, isSteering, type ToolRisk } from '../model/tool-record.js';
import { isWayOut } from '../model/trifecta.js';
import type { Category } from '../model/vocabulary.js';

const RULES: Readonly<Record<Category, Rule>> = {
  Read: { action: 'allow', reason: 'Only returns information.' },
  Write: { action: 'allow', reason: 'Changes state, so calls are rate-limited.', rate_limit: { max: 30, window: 60 } },
  Execute: { action: 'require_approval', reason: 'Runs something whose effects the caller chooses.' },
  Destructive: { action: 'hide', reason: 'Can destroy data or resources with no undo.' },
  Financial: { action: 'deny', reason: 'Can move or commit money or assets.' },
};

export const MALICIOUS = 'This server is recorded as malicious.';

export const WAY_OUT = 'It can send data out, and the agent also gets private data and untrusted content.';

/** A rule that may first look at the arguments. */
export type GuardedRule = Rule & Pick<PolicyEntry, 'rules'>;

/** For a tool under a trifecta: a way out asks wherever it would have run unattended. */
export function closeWayOut(tool: Pick<ToolRisk, 'capabilities'>, rule: GuardedRule): GuardedRule {
  return isWayOut(tool) ? askInstead(rule, WAY_OUT) : rule;
}

/** Turns each `allow` into a question, and leaves the rest. */
export function askInstead({ rules, ...rule }: GuardedRule, reason: string): GuardedRule {
  const own: Rule = rule.action === 'allow' ? { action: 'require_approval', reason } : rule;
  const asking = rules?.map((each) =>
    each.action === 'allow' ? { when: each.when, action: 'require_approval' as const, reason } : each,
  );
  return asking?.some(({ action }) => action !== own.action) ? { ...own, rules: asking } : own;
}

export function recommendRule(
  { category, undecided, findings }: Pick<ToolRisk, 'category' | 'undecided' | 'findings'>,
  malicious = false,
): Rule {
  if (malicious) return { action: 'hide', reason: MALICIOUS };
  if (isPoisoned({ findings })) {
    return { action: 'hide', reason: 'Its definition is poisoned, so an agent should not even read it.' };
  }
  if (RULES[category].action === 'allow' && findings.some(isSteering)) {
    return { action: 'require_approval', reason: 'Its definition has wording that may be meant to steer the agent.' };
  }
  if (undecided) return { action: 'require_approval', reason: 'Its definition does not make clear what it does.' };
  return RULES[category];
}

/** `tools` is undefined when no source lists them. */
export function recommendPolicy(
  tools: readonly { name: string; rule: GuardedRule }[] | undefined,
  malicious = false,
): Policy {
  const named = tools?.filter(({ name }) => isNameable(name)) ?? [];
  // With no tools to hide, only the default can keep an agent away.
  if (malicious && named.length === 0 && tools?.length !== 0)
    return { version: '1', default: 'deny', reason: MALICIOUS };
  if (!tools) {
    const reason = "No source lists this server's tools, so a person should approve every call.";
    return { version: '1', default: 'require_approval', reason };
  }
  const hide: string[] = [];
  // With no prototype, any name is a plain key, and V8 makes no hidden class for each.
  const entries: Record<string, PolicyEntry> = Object.create(null);
  for (const { name, rule } of named) {
    const { action, reason, rate_limit, rules } = rule;
    if (action === 'hide') {
      hide.push(name);
      continue;
    }
    const entry = action === 'deny' ? { action, reason } : rate_limit ? { action, rate_limit } : { action };
    entries[name] = rules ? { ...entry, rules } : entry;
  }
  return {
    version: '1',
    default: 'deny',
    ...(hide.length > 0 && { hide }),
    ...(hide.length < named.length && { tools: Object.setPrototypeOf(entries, Object.prototype) }),
  };
}
