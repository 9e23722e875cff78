import { groupBy, unique, uniqueBy } from '../model/collections.js';
import { digestOf } from '../model/digest.js';
import type { RecordedVerdict, ToolDefinition } from '../model/observation.js';
import type { Override, PinnedOverride } from '../model/override.js';
import { BASIS_TRAITS } from '../model/sources.js';
import type { ToolLists } from '../model/stored-observation.js';
import { compareText } from '../model/text.js';
import { isPoisoned, type SeenIn, type ToolRecord, type ToolRisk } from '../model/tool-record.js';
import { CAPABILITIES, CATEGORIES } from '../model/vocabulary.js';
import { assessEach, type Correction, rankOf } from '../risk/assess-tool.js';
import type { ObservedList } from './current-lists.js';
import { dismissedRules, overridesInForce, toolPin } from './overrides.js';

/** One list's definition of a tool. */
interface ListedTool {
  definition: ToolDefinition;
  seen: SeenIn;
  list: ObservedList;
  recorded: RecordedVerdict | undefined;
  location: ToolRecord['location'];
}

interface JudgedTool {
  listed: ListedTool;
  risk: ToolRisk;
  overrides: Override[];
}

export interface AssessedTool
  extends ToolRisk,
    Pick<ToolRecord, 'name' | 'digest' | 'seenIn' | 'gradedFrom' | 'location'> {
  definition: ToolDefinition;
  overrides: Override[];
}

/** The union of `observed`, which runs best first. The result runs riskiest first. */
export function assessTools(
  observed: readonly ObservedList[],
  lists: ToolLists,
  pinned: readonly PinnedOverride[],
  needsCredentials: boolean,
): AssessedTool[] {
  const all = observed.flatMap((list) => {
    const { basis, version = null, listing } = list;
    const verdicts = new Map(list.verdicts?.map((verdict) => [verdict.name, verdict]));
    const locations = new Map(list.locations?.map(({ name, path, line }) => [name, { path, line }]));
    return (lists.get(list.digest) ?? []).map((definition): ListedTool => {
      const seen = { source: listing.source, basis, version, digest: digestOf(definition) };
      return {
        definition,
        seen,
        list,
        recorded: verdicts.get(definition.name),
        location: locations.get(definition.name) ?? null,
      };
    });
  });
  const pins = new Map(
    unique(pinned.map(({ tool }) => tool)).map((name) => [
      name,
      toolPin(all.filter(({ definition }) => definition.name === name).map(({ seen }) => seen)),
    ]),
  );
  const overrides = all.map(({ definition: { name }, seen }) => {
    const pin = pins.get(name);
    return pin === undefined ? [] : overridesInForce(pinned, name, [seen.digest, pin]);
  });
  const risks = assessEach(
    all.map(({ definition }) => definition),
    all.map(({ recorded }, index) => correctionOf(overrides[index] ?? [], recorded)),
    needsCredentials,
  );
  const judged = all.map((listed, index) => ({
    listed,
    risk: risks[index] as ToolRisk,
    overrides: overrides[index] ?? [],
  }));
  return [...groupBy(judged, ({ listed }) => listed.definition.name).values()]
    .map(combine)
    .sort((a, b) => riskRank(b) - riskRank(a) || compareText(a.name, b.name));
}

function correctionOf(overrides: readonly Override[], recorded: RecordedVerdict | undefined): Correction {
  const category = overrides.find(({ kind }) => kind === 'category')?.category ?? undefined;
  const capabilities = overrides.filter(({ kind }) => kind === 'capability');
  return { category, capabilities, dismissed: dismissedRules(overrides), recorded };
}

/** A call may reach any of a tool's definitions, so the riskiest is graded and answers for the others too. */
function combine(namesakes: readonly JudgedTool[]): AssessedTool {
  const [first] = namesakes as [JudgedTool];
  if (namesakes.length === 1) return assessedTool(first, first, [first.listed.seen]);
  // A verdict without a description is a guess, which a description replaces, or else our recorded verdict of one.
  const describing = new Set(namesakes.map(({ listed }) => listed.definition.description?.trim() && listed.list));
  const read = namesakes.filter(({ listed }) => describing.has(listed.list));
  const described = read.length > 0 ? read : namesakes.filter(({ listed }) => listed.recorded);
  const counted = (described.length > 0 ? unique([...described, ...namesakes.filter(isNoGuess)]) : [...namesakes]).sort(
    (a, b) => riskRank(b.risk) - riskRank(a.risk) || compareText(a.listed.seen.digest, b.listed.seen.digest),
  );
  const best = (described[0] ?? first).listed.list;
  const shown = counted.find(({ listed }) => listed.list === best) ?? first;
  const graded = riskRank((counted[0] ?? shown).risk) > riskRank(shown.risk) ? (counted[0] ?? shown) : shown;
  const seenIn = uniqueBy(
    [...groupBy(namesakes, ({ listed }) => listed.list).values()].flatMap((ofList) =>
      ofList.map(({ listed }) => listed.seen).sort((a, b) => compareText(a.digest, b.digest)),
    ),
    (seen) => JSON.stringify(seen),
  );
  const risks = [graded, ...counted].map(({ risk }) => risk);
  return {
    ...assessedTool(shown, graded, seenIn),
    location: namesakes.find(({ listed }) => listed.location)?.listed.location ?? null,
    capabilities: CAPABILITIES.filter((name) => risks.some(({ capabilities }) => capabilities.includes(name))),
    attacks: unique(risks.flatMap(({ attacks }) => attacks)),
    findings: uniqueBy(
      risks.flatMap(({ findings }) => findings),
      ({ rule, severity }) => `${rule} ${severity}`,
    ),
  };
}

/** Poison, or a decided verdict on a full definition with parameters, rests on more than a name. */
function isNoGuess({ listed: { definition, list }, risk }: JudgedTool): boolean {
  const hasParameters = Object.keys(definition.inputSchema?.properties ?? {}).length > 0;
  const firstHand = BASIS_TRAITS[list.basis].fullDefinitions || list.basis === 'source';
  return isPoisoned(risk) || (hasParameters && !risk.undecided && firstHand);
}

function assessedTool(shown: JudgedTool, { listed, risk, overrides }: JudgedTool, seenIn: SeenIn[]): AssessedTool {
  const { definition, seen } = shown.listed;
  const own = listed === shown.listed;
  // Field by field, which is several times quicker than a spread.
  return {
    category: risk.category,
    confidence: risk.confidence,
    undecided: risk.undecided,
    evidence: own ? risk.evidence : [],
    summary: risk.summary,
    rationale: own ? risk.rationale : `Another list defines this tool in a riskier way. ${risk.rationale}`,
    mitigations: risk.mitigations,
    capabilities: risk.capabilities,
    attacks: risk.attacks,
    findings: risk.findings,
    name: definition.name,
    digest: seen.digest,
    definition,
    seenIn,
    location: shown.listed.location,
    gradedFrom: own ? null : { source: listed.seen.source, definition: listed.definition, evidence: risk.evidence },
    overrides,
  };
}

/** A poisoned tool outranks all others. */
function riskRank(risk: ToolRisk): number {
  return rankOf(risk) + (isPoisoned(risk) ? CATEGORIES.length : 0);
}
