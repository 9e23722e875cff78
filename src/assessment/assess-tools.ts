import { groupBy, unique } from '../model/collections.js';
import { digestOf } from '../model/digest.js';
import type { ToolDefinition } from '../model/observation.js';
import type { Override, PinnedOverride } from '../model/override.js';
import { compareText } from '../model/text.js';
import type { ToolRecord, ToolRisk } from '../model/tool-record.js';
import { CAPABILITIES, CATEGORIES, SEVERITY_OF } from '../model/vocabulary.js';
import { recommendRule } from '../policy/recommend.js';
import { assessTool } from '../risk/assess-tool.js';
import { plainSlug, suffixedSlug } from '../trust/slug.js';
import { dismissedRules, overridesInForce } from './overrides.js';

export interface AssessedTool extends ToolRisk {
  name: string;
  digest: string;
  definition: ToolDefinition;
  overrides: Override[];
}

/** Riskiest first. Of tools that share a name, the riskiest counts. */
export function assessTools(definitions: readonly ToolDefinition[], pinned: readonly PinnedOverride[]): AssessedTool[] {
  const tools = definitions.map((definition) => {
    const { name } = definition;
    const digest = digestOf(definition);
    const overrides = overridesInForce(pinned, name, digest);
    const category = overrides.find(({ kind }) => kind === 'category')?.category ?? undefined;
    const risk = assessTool(definition, { category, dismissed: dismissedRules(overrides) });
    return Object.assign(risk, { name, digest, definition, overrides });
  });
  tools.sort((a, b) => riskRank(b) - riskRank(a) || compareText(a.name, b.name) || compareText(a.digest, b.digest));
  return [...groupBy(tools, ({ name }) => name).values()].map((namesakes) => namesakes.reduce(absorb));
}

/** A call may reach either of two namesakes, so the one that is kept answers for both. */
function absorb(kept: AssessedTool, other: AssessedTool): AssessedTool {
  const capabilities = CAPABILITIES.filter(
    (name) => kept.capabilities.includes(name) || other.capabilities.includes(name),
  );
  return { ...kept, capabilities, attacks: unique([...kept.attacks, ...other.attacks]) };
}

/** A poisoned tool outranks all others, and an undecidable one stands between Write and Execute. */
function riskRank({ category, undecidable, findings }: ToolRisk): number {
  const poisoned = findings.some(({ severity }) => severity === 'critical');
  return CATEGORIES.indexOf(category) + (undecidable ? 0.5 : 0) + (poisoned ? CATEGORIES.length : 0);
}

export function toolRecords(tools: readonly AssessedTool[], server: ToolRecord['server']): ToolRecord[] {
  const bySlug = groupBy(tools, ({ name }) => plainSlug(name));
  return tools.map((tool) => {
    const { name, definition } = tool;
    const plain = plainSlug(name);
    return {
      name,
      slug: bySlug.get(plain)?.length === 1 || name === plain ? plain : suffixedSlug(name),
      category: tool.category,
      severity: SEVERITY_OF[tool.category],
      confidence: tool.confidence,
      server,
      title: definition.title ?? null,
      description: definition.description ?? null,
      inputSchema: definition.inputSchema ?? null,
      outputSchema: definition.outputSchema ?? null,
      annotations: definition.annotations ?? null,
      digest: tool.digest,
      summary: tool.summary,
      rationale: tool.rationale,
      evidence: tool.evidence,
      mitigations: tool.mitigations,
      capabilities: tool.capabilities,
      attacks: tool.attacks,
      findings: tool.findings,
      rule: recommendRule(tool),
      overrides: tool.overrides,
    };
  });
}
