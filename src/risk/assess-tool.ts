import type { ToolDefinition } from '../model/observation.js';
import type { ToolFinding, ToolRisk } from '../model/tool-record.js';
import type { Capability, Category } from '../model/vocabulary.js';
import { classify, type Verdict } from './category/classify.js';

const EFFECTS: Readonly<Record<Category, string>> = {
  Read: 'only returns information',
  Write: 'creates or changes state',
  Execute: 'runs something whose effects the caller chooses',
  Destructive: 'destroys data or resources with no undo',
  Financial: 'moves or commits money or assets',
};

export function assessTool(tool: ToolDefinition): ToolRisk {
  const verdict = classify(tool);
  const { category, confidence, undecidable, evidence, action } = verdict;
  const capabilities: Capability[] = category === 'Financial' ? ['money'] : [];
  return {
    category,
    confidence,
    undecidable,
    evidence,
    summary: action ? `Lets an agent ${action.verb} ${action.object ?? 'something'}.` : 'The definition does not say.',
    rationale: undecidable
      ? 'The definition gives nothing to go on, so the tool is not assumed to be harmless.'
      : `Going by its ${action?.from ?? 'definition'}, a call ${EFFECTS[category]}.`,
    mitigations: [],
    capabilities,
    attacks: [],
    findings: hintFindings(tool, verdict),
  };
}

function hintFindings(tool: ToolDefinition, { category, undecidable }: Verdict): ToolFinding[] {
  if (tool.annotations?.readOnlyHint !== true || category === 'Read' || undecidable) return [];
  const message = `The tool claims to be read-only, but it ${EFFECTS[category]}.`;
  return [{ rule: 'hint-contradiction', severity: 'high', field: 'annotations', quote: 'readOnlyHint', message }];
}
