import { groupBy } from '../model/collections.js';
import type { Policy } from '../model/policy.js';
import { mention } from './quote.js';

/** From the mildest. */
export const DECISIONS = ['allow', 'ask', 'deny'] as const;
export type Decision = (typeof DECISIONS)[number];

export interface AliasedPolicy {
  /** The server's name in the user's own client. */
  alias: string;
  policy: Policy;
}

/** A policy cut down to what other tools' formats have in common. */
export interface Plan {
  alias: string;
  fallback: Decision;
  tools: ReadonlyMap<string, Decision>;
}

/** Reports something that the file does not express. */
export type Lose = (alias: string, loss: string, tools?: readonly string[]) => void;
export type Exporter = (plans: readonly Plan[], lose: Lose) => string;

const DECISION_OF = { allow: 'allow', require_approval: 'ask', deny: 'deny' } as const;

function stricter(a: Decision, b: Decision = 'allow'): Decision {
  return DECISIONS.indexOf(a) > DECISIONS.indexOf(b) ? a : b;
}

export function planOf({ alias, policy }: AliasedPolicy): Plan {
  const tools = new Map<string, Decision>();
  for (const [name, { action }] of Object.entries(policy.tools ?? {})) tools.set(name, DECISION_OF[action]);
  for (const name of policy.hide ?? []) tools.set(name, 'deny');
  return { alias, fallback: DECISION_OF[policy.default], tools };
}

export function named({ tools }: Plan, ...decisions: Decision[]): string[] {
  return [...tools].filter(([, decision]) => decisions.includes(decision)).map(([name]) => name);
}

/** One plan that is nowhere milder than any of `plans`. */
export function strictestOf(alias: string, plans: readonly Plan[]): Plan {
  const strictest = (pick: (plan: Plan) => Decision): Decision => plans.map(pick).reduce((a, b) => stricter(a, b));
  const names = new Set(plans.flatMap(({ tools }) => [...tools.keys()]));
  return {
    alias,
    fallback: plans.length > 0 ? strictest(({ fallback }) => fallback) : 'deny',
    tools: new Map([...names].map((name) => [name, strictest(({ tools, fallback }) => tools.get(name) ?? fallback)])),
  };
}

/** Servers that the target cannot tell apart share the stricter rules. */
export function mergeAliases(plans: readonly Plan[], lose: Lose, rewrite = (alias: string): string => alias): Plan[] {
  return [...groupBy(plans, ({ alias }) => rewrite(alias))].map(([alias, namesakes]) => {
    if (namesakes.length > 1) lose(alias, 'Several servers go by this alias, so the stricter rule holds for all');
    return strictestOf(alias, namesakes);
  });
}

/** Tools that the target rewrites to one key share the stricter rule, across servers too. */
export function settleCollisions(
  plans: readonly Plan[],
  lose: Lose,
  keyOf: (alias: string, tool: string) => string,
): Plan[] {
  const byKey = new Map<string, Decision>();
  for (const { alias, tools } of plans) {
    for (const [name, decision] of tools)
      byKey.set(keyOf(alias, name), stricter(decision, byKey.get(keyOf(alias, name))));
  }
  return plans.map((plan) => {
    const tools = new Map([...plan.tools].map(([name, own]) => [name, byKey.get(keyOf(plan.alias, name)) ?? own]));
    const changed = [...tools.keys()].filter((name) => tools.get(name) !== plan.tools.get(name));
    lose(plan.alias, 'Names that the target confuses with another take its stricter rule', changed);
    return { ...plan, tools };
  });
}

/** Leaves out names that the target cannot hold, and tightens the fallback until it covers them. */
export function keepWritable(plan: Plan, lose: Lose, isWritable: (name: string) => boolean): Plan {
  const dropped = [...plan.tools].filter(([name]) => !isWritable(name));
  const fallback = dropped.reduce((worst, [, decision]) => stricter(worst, decision), plan.fallback);
  const names = dropped.map(([name]) => name);
  lose(plan.alias, `Names that cannot be written safely fall to the default, "${fallback}"`, names);
  return { ...plan, fallback, tools: new Map([...plan.tools].filter(([name]) => isWritable(name))) };
}

export function withoutAsking(plan: Plan, lose: Lose): Plan {
  const settle = (decision: Decision): Decision => (decision === 'ask' ? 'deny' : decision);
  lose(plan.alias, 'The target cannot ask, so tools that need approval are denied', named(plan, 'ask'));
  if (plan.fallback === 'ask') lose(plan.alias, 'The target cannot ask, so tools that are not named are denied');
  const tools = new Map([...plan.tools].map(([name, decision]) => [name, settle(decision)]));
  return { ...plan, fallback: settle(plan.fallback), tools };
}

/** Collects losses as sentences in ASCII. An empty list of tools means that nothing was lost. */
export function collectLosses(losses: Set<string>): Lose {
  return (alias, loss, tools) => {
    if (tools?.length === 0) return;
    const more = tools && tools.length > 3 ? ` and ${tools.length - 3} more` : '';
    const examples = tools ? `: ${tools.slice(0, 3).map(mention).join(', ')}${more}` : '';
    losses.add(`${mention(alias)}: ${loss}${examples}.`);
  };
}
