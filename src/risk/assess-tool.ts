import { uniqueBy } from '../model/collections.js';
import type { RecordedVerdict, ToolDefinition } from '../model/observation.js';
import type { Override } from '../model/override.js';
import { isPoisoned, type ToolRisk } from '../model/tool-record.js';
import { CAPABILITIES, CATEGORIES, type Category } from '../model/vocabulary.js';
import { attacksFor } from './attacks/link.js';
import { findCapabilities } from './capabilities/find.js';
import { classify } from './category/classify.js';
import type { Verdict } from './category/verdict.js';
import { explain } from './explanation/explain.js';
import { findFindings } from './findings/find.js';

/** What is known of a tool beyond its definition: the operator's word, and an earlier verdict. */
export interface Correction {
  category?: Category;
  capabilities?: readonly Pick<Override, 'capability' | 'present'>[];
  dismissed?: readonly string[];
  recorded?: RecordedVerdict;
}

const RECORDED = 'This verdict was recorded from the full definition, which this catalogue does not hold.';
const POISONED = 'Its definition is poisoned, so that may not be all it does.';

/** The verdict on one definition alone. Other tools can add to its capabilities, but none can make it look milder. */
export function assessTool(tool: ToolDefinition, correction: Correction = {}): ToolRisk {
  return assessEach([tool], [correction])[0] as ToolRisk;
}

/** The verdicts on one server's tools. One stage runs over all tools before the next, which keeps its code in the processor's cache. */
export function assessEach(
  tools: readonly ToolDefinition[],
  corrections: readonly Correction[],
  needsCredentials = false,
): ToolRisk[] {
  const classified = tools.map((tool, index) => correct(tool, classify(tool), corrections[index] ?? {}));
  const verdicts = classified.map(({ verdict }) => verdict);
  const capabilities = findCapabilities(verdicts, needsCredentials).map((found, index) =>
    capabilitiesOf(classified[index] as ClassifiedTool, found),
  );
  const clean = new Set<string>();
  const flaws = classified.map((item) => findingsOf(item, clean));
  return classified.map((item, index) => riskOf(item, capabilities[index] ?? [], flaws[index] ?? []));
}

interface ClassifiedTool {
  tool: ToolDefinition;
  correction: Correction;
  /** The engine's own verdict. */
  found: Verdict;
  verdict: Verdict;
  /** Why `verdict` is not the engine's own. */
  reason: string | undefined;
}

function correct(tool: ToolDefinition, found: Verdict, correction: Correction): ClassifiedTool {
  const { category, recorded } = correction;
  const earlier = recorded && prevails(recorded, found) ? recorded : undefined;
  const set = category ? { category, confidence: 1, undecided: false } : earlier;
  const verdict = set
    ? { ...found, category: set.category, confidence: set.confidence, undecided: set.undecided }
    : found;
  const reason = category
    ? `The catalogue's operator set this category. The engine alone says ${found.category}.`
    : earlier && RECORDED;
  return { tool, correction, found, verdict, reason };
}

function capabilitiesOf(
  { verdict, correction }: ClassifiedTool,
  found: ToolRisk['capabilities'],
): ToolRisk['capabilities'] {
  const earlier = correction.recorded?.capabilities;
  const own = earlier && verdict.description === 'missing' ? [] : found;
  if (!earlier && !correction.capabilities?.length) return own;
  return CAPABILITIES.filter(
    (name) =>
      correction.capabilities?.find(({ capability }) => capability === name)?.present ??
      (own.includes(name) || earlier?.includes(name)),
  );
}

function findingsOf({ tool, found, verdict, correction }: ClassifiedTool, clean: Set<string>): ToolRisk['findings'] {
  const { dismissed = [], recorded } = correction;
  const own = findFindings(tool, verdict.category === 'Read' ? verdict : found, clean);
  const all = recorded?.findings
    ? uniqueBy([...own, ...recorded.findings], ({ rule, severity }) => rule + severity)
    : own;
  return all.filter(({ rule }) => !dismissed.includes(rule));
}

function riskOf(
  { tool, found, verdict, reason }: ClassifiedTool,
  capabilities: ToolRisk['capabilities'],
  findings: ToolRisk['findings'],
): ToolRisk {
  const { summary, rationale, mitigations } = explain(tool, verdict, capabilities);
  return {
    category: verdict.category,
    confidence: verdict.confidence,
    undecided: verdict.undecided,
    evidence: reason === RECORDED && verdict.category !== found.category ? [] : verdict.evidence,
    summary: isPoisoned({ findings }) ? `${summary} ${POISONED}` : summary,
    rationale: reason ?? rationale,
    mitigations,
    capabilities,
    attacks: attacksFor({ category: verdict.category, capabilities, findings }),
    findings,
  };
}

/** Higher is riskier. An undecided tool stands between Write and Execute. */
export function rankOf({ category, undecided }: { category: Category; undecided?: boolean }): number {
  return CATEGORIES.indexOf(category) + (undecided ? 0.5 : 0);
}

/** A recorded verdict beats a guess from a name. Against a description it can only raise the category. */
function prevails(recorded: RecordedVerdict, found: Verdict): boolean {
  return found.description === 'missing'
    ? rankOf(recorded) !== rankOf(found) || recorded.confidence !== found.confidence
    : rankOf(recorded) > rankOf(found);
}
