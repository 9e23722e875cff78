import { assessTools, toolRecords } from '../assessment/assess-tools.js';
import type { ToolDefinition } from '../model/observation.js';
import type { Policy } from '../model/policy.js';
import { buildPolicy, type Preset } from '../policy/presets.js';

/** The first list fixes the policy for the whole process, so a new session cannot bless a changed tool. */
export function autoPolicy(preset: Preset): (tools: ToolDefinition[]) => Policy {
  let policy: Policy | undefined;
  return (tools) => {
    policy ??= buildPolicy(toolRecords(assessTools(tools, []), { slug: 'upstream', name: 'upstream' }), preset, {
      pin: true,
    });
    return policy;
  };
}
