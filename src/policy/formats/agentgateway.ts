import { stringify } from 'yaml';
import { type Exporter, keepWritable, named, withoutAsking } from '../plan.js';
import { isPrintable } from '../quote.js';

/** Only allow rules are written, because a deny rule that fails to evaluate does not deny. */
export const agentgateway: Exporter = (plans, lose) => {
  const expressions = plans.flatMap((whole) => {
    const plan = keepWritable(withoutAsking(whole, lose), lose, isPrintable);
    lose(plan.alias, 'Prompts, resources and other targets are denied until you add rules for them');
    const target = `mcp.tool.target == ${JSON.stringify(plan.alias)}`;
    if (plan.fallback === 'allow') return [`${target} && !(mcp.tool.name in ${JSON.stringify(named(plan, 'deny'))})`];
    const allowed = named(plan, 'allow');
    return allowed.length > 0 ? [`${target} && mcp.tool.name in ${JSON.stringify(allowed)}`] : [];
  });
  // No rules at all would allow everything.
  const rules = (expressions.length > 0 ? expressions : ['false']).map((allow) => ({ allow }));
  return stringify(
    { mcpAuthorization: { rules } },
    { defaultStringType: 'QUOTE_SINGLE', defaultKeyType: 'PLAIN', lineWidth: 0 },
  );
};
