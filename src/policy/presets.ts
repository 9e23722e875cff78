import type { Policy, Rule } from '../model/policy.js';
import type { Preset } from '../model/residual.js';
import { isMalicious, type ServerSummary } from '../model/server-record.js';
import { hasFullDefinition, isPoisoned, type ToolRecord } from '../model/tool-record.js';
import { hasTrifecta, isWayOut, namesTrifecta } from '../model/trifecta.js';
import { guardRules } from './guarded.js';
import {
  askInstead,
  closeWayOut,
  type GuardedRule,
  MALICIOUS,
  recommendPolicy,
  recommendRule,
  WAY_OUT,
} from './recommend.js';

export { PRESETS, type Preset } from '../model/residual.js';

const ADJUST: Readonly<Record<Preset, (tool: ToolRecord, rule: Rule, paths: boolean) => GuardedRule>> = {
  recommended: (_tool, rule) => rule,
  'read-only': ({ category }, rule) =>
    category === 'Read' || isBlocked(rule) ? rule : { action: 'deny', reason: 'This policy allows only reads.' },
  supervised: (tool, rule) =>
    isBlocked(rule) && !inBadFaith(tool) ? { action: 'require_approval', reason: rule.reason } : rule,
  guarded: guard,
};

/** `read-only` is for agents that run with nobody to ask, so it alone may leave a trifecta. */
export function presetRule(tool: ToolRecord, preset: Preset, trifecta: boolean, { paths = true } = {}): GuardedRule {
  const rule = ADJUST[preset](tool, tool.rule.reason === WAY_OUT ? recommendRule(tool) : tool.rule, paths);
  return trifecta && preset !== 'read-only' ? closeWayOut(tool, rule) : rule;
}

function guard(tool: ToolRecord, rule: Rule, paths: boolean): GuardedRule {
  const guards = guardRules(rule === tool.rule ? tool : { ...tool, rule }, paths);
  if (!guards) return rule;
  const { rules, action = rule.action } = guards;
  return { ...(action === rule.action ? rule : { action, reason: rule.reason }), ...(rules.length > 0 && { rules }) };
}

// A record that an earlier release wrote tells of malice only in its reason.
function inBadFaith({ findings, rule, malicious = rule.reason === MALICIOUS }: ToolRecord): boolean {
  return malicious || isPoisoned({ findings });
}

/** One server's tools show that its trifecta was dismissed by a way out that their own rules allow. */
function trifectaOf(tools: readonly ToolRecord[]): boolean {
  if (tools.some(({ rule }) => rule.reason === WAY_OUT)) return true;
  const alone = tools.every(({ server }) => server.slug === tools[0]?.server.slug);
  return hasTrifecta(tools) && !(alone && tools.some((tool) => isWayOut(tool) && tool.rule.action === 'allow'));
}

function isBlocked({ action }: Rule): boolean {
  return action === 'hide' || action === 'deny';
}

/** `tools` is undefined when no source lists them. Set `trifecta` when other servers of the agent complete one. */
export function buildPolicy(
  tools: readonly ToolRecord[] | undefined,
  preset: Preset,
  { pin = false, trifecta = trifectaOf(tools ?? []) }: { pin?: boolean; trifecta?: boolean } = {},
): Policy {
  const ruleOf = (tool: ToolRecord): GuardedRule => {
    const rule = presetRule(tool, preset, trifecta);
    // With no pin to hold it to, the tool could be anything by the time it is called.
    return pin && !hasFullDefinition(tool) ? { ...rule, rules: undefined, ...askInstead(rule, rule.reason) } : rule;
  };
  const policy = recommendPolicy(tools?.map((tool) => ({ name: tool.name, rule: ruleOf(tool) })));
  if (!pin || !policy.tools) return policy;
  const digests = new Map(tools?.filter(hasFullDefinition).map(({ name, digest }) => [name, digest]));
  const pinned = Object.entries(policy.tools).map(([name, entry]) => [
    name,
    digests.has(name) ? { ...entry, digest: digests.get(name) } : entry,
  ]);
  return { ...policy, tools: Object.fromEntries(pinned) };
}

/** As `buildPolicy`, for a catalogued server. Malice outranks the preset, even where the tools are unknown. */
export function serverPolicy(
  server: ServerSummary,
  ...[tools, preset, options]: Parameters<typeof buildPolicy>
): Policy {
  if (isMalicious(server)) return recommendPolicy(tools, true);
  return buildPolicy(tools, preset, { ...options, trifecta: options?.trifecta || namesTrifecta(server.risk) });
}
