import { type Exporter, keepWritable, named, strictestOf, withoutAsking } from '../plan.js';
import { isPrintable, jsonFile } from '../quote.js';

function statement(effect: 'permit' | 'forbid', action: string, tool?: string): string {
  const resource = tool === undefined ? 'resource' : `resource == Tool::${JSON.stringify(tool)}`;
  return `${effect}(principal, action == Action::"${action}", ${resource});`;
}

export const toolhive: Exporter = (plans, lose) => {
  const alias = plans.map((plan) => plan.alias).join(', ');
  if (plans.length > 1) lose(alias, 'The file names no server, so it allows only what all allow. Export each alone');
  const plan = keepWritable(withoutAsking(strictestOf(alias, plans), lose), lose, isPrintable);
  const calls =
    plan.fallback === 'allow'
      ? [statement('permit', 'call_tool'), ...named(plan, 'deny').map((name) => statement('forbid', 'call_tool', name))]
      : named(plan, 'allow').map((name) => statement('permit', 'call_tool', name));
  // A policy governs tools alone, and Cedar denies whatever is not permitted.
  if (calls.length === 0)
    lose(alias, 'No tool is allowed, but prompts and resources still are. To shut the server out, remove it');
  const policies = [...calls, statement('permit', 'get_prompt'), statement('permit', 'read_resource')];
  return jsonFile({ version: '1.0', type: 'cedarv1', cedar: { policies, entities_json: '[]' } });
};
