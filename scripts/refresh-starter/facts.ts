import { assessObservation } from '../../src/assessment/assess-server.js';
import { groupBy } from '../../src/model/collections.js';
import type { ToolDefinition } from '../../src/model/observation.js';
import type { ToolRisk } from '../../src/model/tool-record.js';
import { assessEach, rankOf } from '../../src/risk/assess-tool.js';
import { ENGINE_VERSION } from '../../src/risk/version.js';
import type { StarterFacts, StarterServer, StarterTool } from '../../src/sources/starter/seeds.js';
import { starterObservation } from '../../src/sources/starter.js';
import { toolFacts } from './tool-facts.js';

/** A server's full definitions, from one place. */
export interface FullDefinitions extends Pick<StarterFacts, 'version' | 'observedAt' | 'gaps'> {
  tools: ToolDefinition[];
}

export interface Gathered {
  npm?: FullDefinitions;
  lists?: FullDefinitions;
  source?: FullDefinitions;
}

/** A few show that the list is incomplete as well as hundreds do. */
const GAPS_KEPT = 3;

/** The union of what was gathered, with a real list's definition before one read from source. Undefined if empty. */
export function factsOf(
  name: string,
  { npm, lists, source }: Gathered,
  needsCredentials = false,
): StarterFacts | undefined {
  const parts = [npm, lists, source].flatMap((part) => (part?.tools.length ? part : []));
  const [best] = parts;
  if (!best) return undefined;
  const all = parts.flatMap(({ tools }) => tools);
  // Together, since a server's other tools and its credentials inform capabilities.
  const risks = assessEach(all, [], needsCredentials);
  const judged = all.map((tool, index) => ({
    ...toolFacts(tool),
    verdict: tool.description?.trim() ? verdictOf(risks[index] as ToolRisk) : undefined,
  }));
  const tools = [...groupBy(judged, (tool) => tool.name).values()].flatMap((namesakes) => riskiest(namesakes) ?? []);
  // A real list that lacks most of the source's tools is too old or too narrow to make up for its gaps.
  const listed = new Set(parts.flatMap((part) => (part === source ? [] : part.tools.map((tool) => tool.name))));
  const gaps = listed.size * 2 >= tools.length ? [] : (source?.gaps ?? []);
  return {
    name,
    version: npm?.version,
    observedAt: best.observedAt,
    engineVersion: ENGINE_VERSION,
    ...(gaps.length > 0 && { gaps: gaps.slice(0, GAPS_KEPT) }),
    tools,
  };
}

/** A list may have been taken in a read-only mode, so a later definition wins if it is riskier. */
function riskiest(namesakes: readonly StarterTool[]): StarterTool | undefined {
  const rank = ({ verdict }: StarterTool): number => (verdict ? rankOf(verdict) : -1);
  return namesakes.toSorted((a, b) => rank(b) - rank(a))[0];
}

function verdictOf({ category, confidence, undecided, capabilities, findings }: ToolRisk): StarterTool['verdict'] {
  return {
    category,
    confidence,
    ...(undecided && { undecided }),
    ...(capabilities.length > 0 && { capabilities }),
    ...(findings.length > 0 && { findings: findings.map((finding) => ({ ...finding, quote: '' })) }),
  };
}

/** Why a new install would grade the server F, if it would. Of a server that we chose, that is our mistake. */
export function findAccusation(server: StarterServer, facts: StarterFacts): string | undefined {
  const { grade, findings } = assessObservation(starterObservation(server, facts), facts.observedAt).risk;
  if (grade !== 'F') return undefined;
  const critical = findings.filter(({ severity }) => severity === 'critical');
  return `${server.name} would be graded F: ${critical.map(({ rule, tools }) => `${rule} (${tools.join(', ')})`).join('; ')}`;
}
