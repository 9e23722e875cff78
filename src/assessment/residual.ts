import { objectOf } from '../model/json.js';
import { type ArgumentRule, isNameable } from '../model/policy.js';
import { byPreset, type Residual, type ResidualRisk } from '../model/residual.js';
import type { Risk } from '../model/server-record.js';
import type { ToolRecord } from '../model/tool-record.js';
import { namesTrifecta } from '../model/trifecta.js';
import { presetRule } from '../policy/presets.js';
import type { GuardedRule } from '../policy/recommend.js';
import { type ScoredTool, scoreTools } from '../risk/score.js';

type Published = Pick<Risk, 'grade' | 'score'>;

/** The tool as it can run with nobody asked, if it can at all. One that a preset limits to read-only SQL is a Read. */
export function unattended(tool: ToolRecord, { action, rules = [] }: GuardedRule): ScoredTool | undefined {
  const allowing = rules.filter((rule) => rule.action === 'allow');
  if (action !== 'allow' && allowing.length === 0) return undefined;
  // An allowed tool may act through its other arguments, as one that saves a query under a name does.
  const onlyReads =
    action === 'allow'
      ? rules.some(checksSql) && Object.keys(objectOf(tool.inputSchema?.properties)).length === 1
      : allowing.every(checksSql);
  return onlyReads ? { name: tool.name, capabilities: tool.capabilities, category: 'Read', undecided: false } : tool;
}

function checksSql({ when }: ArgumentRule): boolean {
  return !when.startsWith('sensitivePath(') && when.includes('readOnlySql(');
}

/** No policy cures bad faith, or says anything of tools that nobody has seen. */
export function residualRisk(published: Published, running: readonly ScoredTool[], standing: boolean): ResidualRisk {
  const left = scoreTools(running, { trifectaDismissed: !standing });
  const { grade, score } = published.grade === null || published.grade === 'F' ? published : left;
  return { grade, score, trifecta: left.trifecta };
}

/** Gaps in the tool list leave it exact, since a policy denies each tool that it does not name. */
export function residualOf(risk: Omit<Risk, 'residual'>, tools: readonly ToolRecord[] = []): Residual {
  const trifecta = namesTrifecta(risk);
  const named = tools.filter(({ name }) => isNameable(name));
  return byPreset((preset) => {
    // Rules on paths only ask about some calls. A tool with too many paths for a rule asks about all, and still counts here.
    const running = named.map((tool) => unattended(tool, presetRule(tool, preset, trifecta, { paths: false })));
    return residualRisk(
      risk,
      running.filter((tool) => tool !== undefined),
      trifecta,
    );
  });
}
