import { stringify } from 'smol-toml';
import { type Exporter, keepWritable, named, type Plan } from '../plan.js';
import { isPrintable } from '../quote.js';

function tableOf(plan: Plan): object {
  const approved = named(plan, 'allow').map((name) => [name, { approval_mode: 'approve' }]);
  const prompted = named(plan, 'ask').map((name) => [name, { approval_mode: 'prompt' }]);
  const exceptions = plan.fallback === 'allow' ? prompted : approved;
  return {
    ...(plan.fallback === 'deny' && { enabled_tools: named(plan, 'allow', 'ask') }),
    disabled_tools: named(plan, 'deny'),
    default_tools_approval_mode: plan.fallback === 'allow' ? 'approve' : 'prompt',
    ...(exceptions.length > 0 && { tools: Object.fromEntries(exceptions) }),
  };
}

export const codex: Exporter = (plans, lose) =>
  stringify({
    mcp_servers: Object.fromEntries(plans.map((plan) => [plan.alias, tableOf(keepWritable(plan, lose, isPrintable))])),
  });
