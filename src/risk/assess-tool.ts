import type { ToolDefinition } from '../model/observation.js';
import { isPoisoned, type ToolRisk } from '../model/tool-record.js';
import type { Category } from '../model/vocabulary.js';
import { attacksFor } from './attacks/link.js';
import { findCapabilities } from './capabilities/find.js';
import { classifyEach } from './category/classify.js';
import type { Verdict } from './category/verdict.js';
import { explain } from './explanation/explain.js';
import { findFindings } from './findings/find.js';

/** An operator's word on one tool. */
export interface Correction {
  category?: Category;
  dismissed?: readonly string[];
}

const POISONED = 'Its definition is poisoned, so that may not be all it does.';

/** The verdict on one definition. It depends on nothing else, so no other tool can make this one look milder. */
export function assessTool(tool: ToolDefinition, correction: Correction = {}): ToolRisk {
  return assessEach([tool], [correction])[0] as ToolRisk;
}

/** What `assessTool` gives for each. One stage runs over all tools before the next, which keeps its code in the processor's cache. */
export function assessEach(tools: readonly ToolDefinition[], corrections: readonly Correction[]): ToolRisk[] {
  const verdicts = classifyEach(tools);
  const classified = tools.map((tool, index) => {
    const { category, dismissed = [] } = corrections[index] ?? {};
    const found = verdicts[index] as Verdict;
    const verdict = category ? { ...found, category, confidence: 1, undecidable: false } : found;
    return { tool, found, verdict, dismissed };
  });
  const reach = classified.map(({ tool, verdict }) => findCapabilities(tool, verdict));
  const clean = new Set<string>();
  const flaws = classified.map(({ tool, found, verdict, dismissed }) =>
    findFindings(tool, verdict.category === 'Read' ? verdict : found, clean).filter(
      ({ rule }) => !dismissed.includes(rule),
    ),
  );
  return classified.map(({ tool, found, verdict }, index) => {
    const [capabilities = [], findings = []] = [reach[index], flaws[index]];
    const { summary, rationale, mitigations } = explain(tool, verdict, capabilities);
    return {
      category: verdict.category,
      confidence: verdict.confidence,
      undecidable: verdict.undecidable,
      evidence: verdict.evidence,
      summary: isPoisoned({ findings }) ? `${summary} ${POISONED}` : summary,
      rationale:
        verdict === found
          ? rationale
          : `The catalogue's operator set this category. The engine alone says ${found.category}.`,
      mitigations,
      capabilities,
      attacks: attacksFor({ category: verdict.category, capabilities, findings }),
      findings,
    };
  });
}
