import type { RiskFactor } from '../model/server-record.js';
import { compareText, splitCamelCase } from '../model/text.js';
import type { ToolSummary } from '../model/tool-record.js';
import { hasTrifecta, TRIFECTA_LEGS } from '../model/trifecta.js';
import { type Capability, type Category, GRADES, type Grade, SCORE_BANDS, SEVERITY_OF } from '../model/vocabulary.js';

/** All that an export keeps of a tool, so that a mirror gives the same score. */
export type ScoredTool = Pick<ToolSummary, 'name' | 'category' | 'undecided' | 'capabilities'>;

export interface ToolsScore {
  grade: Grade;
  score: number;
  factors: RiskFactor[];
  trifecta: boolean;
}

interface FactorRule {
  id: string;
  points: number;
  description: string;
  /** Each tool earns one point, up to `points`. */
  perTool?: true;
  /** `onPlatform`: some tool of the server is named for a cloud or for a way to manage one. */
  counts(tool: ScoredTool, onPlatform: boolean): boolean;
}

export const GRADE_OF: Readonly<Record<Category, Grade>> = {
  Read: 'A',
  Write: 'B',
  Execute: 'C',
  Destructive: 'D',
  Financial: 'D',
};

/** Summaries are served in lists, so a factor names only so many tools. */
export const TOOLS_NAMED = 10;

const PLATFORMS = 'kube[a-z]*|k8s|terraform|pulumi|ansible|cloudformation|infrastructure|aws|azure|gcloud|gcp';
const PARTS =
  'helm|pod|cluster|nodepool|docker|container|deploy|deployment|vm|droplet|ec2|ecs|eks|gke|aks|lambda|vpc|subnet|firewall|dns|load.?balancer|virtual.?machine';

/** A test for any of some words in a name of any casing. */
function naming(words: string): (name: string) => boolean {
  const [hint, whole] = [new RegExp(words, 'i'), new RegExp(`(?:^|[^a-z])(?:${words})s?(?![a-z])`)];
  return (name) => hint.test(name) && whole.test(splitCamelCase(name).toLowerCase());
}

/** These words have other senses too, but seldom in a tool that runs or destroys. */
const isLooselyNamed = naming('instance|namespace|manifest');
const isPlatform = naming(PLATFORMS);
export const isInfrastructure = naming(`${PLATFORMS}|${PARTS}`);

const acts = ({ category }: ScoredTool): boolean => category !== 'Read';
const actsOn =
  (...capabilities: Capability[]) =>
  (tool: ScoredTool): boolean =>
    acts(tool) && capabilities.some((capability) => tool.capabilities.includes(capability));

export const isShell = actsOn('shell');

/** In the order in which they fill a band. */
export const SCORE_FACTORS: readonly FactorRule[] = [
  { id: 'shell', points: 22, description: 'A tool runs commands or code on a machine.', counts: isShell },
  {
    id: 'infrastructure',
    points: 16,
    description:
      'A tool that is not Read is named for clusters, containers, cloud machines, deployments or networks. An Execute or Destructive tool also counts when it is named for instances, namespaces or manifests, or another is named for a platform, such as AWS or Terraform.',
    counts: (tool, onPlatform) =>
      (['Execute', 'Destructive'].includes(tool.category) && (onPlatform || isLooselyNamed(tool.name))) ||
      (acts(tool) && isInfrastructure(tool.name)),
  },
  { id: 'money', points: 16, description: 'A tool is Financial.', counts: ({ category }) => category === 'Financial' },
  {
    id: 'trifecta',
    points: 6,
    description: 'The tools combine private data, untrusted content and a way to send data out.',
    counts: ({ capabilities }) => TRIFECTA_LEGS.some((leg) => capabilities.includes(leg)),
  },
  {
    id: 'secrets',
    points: 4,
    description: 'A tool reads or changes secrets.',
    counts: ({ capabilities }) => capabilities.includes('secrets'),
  },
  { id: 'permissions', points: 4, description: 'A tool changes who has access.', counts: actsOn('permissions') },
  {
    id: 'storage',
    points: 3,
    description: 'A tool changes files or a database.',
    counts: actsOn('filesystem', 'database'),
  },
  { id: 'bulk', points: 2, description: 'A tool changes many items in one call.', counts: actsOn('bulk') },
  {
    id: 'breadth',
    points: 5,
    perTool: true,
    description: 'One point for each Destructive or Financial tool.',
    counts: ({ category }) => SEVERITY_OF[category] === 'critical',
  },
];

/** What one tool alone gives a server. A shell stays Execute, but it can destroy. */
export function gradeOfTool(tool: ScoredTool): Grade {
  return isShell(tool) ? 'D' : GRADE_OF[tool.undecided ? 'Execute' : tool.category];
}

export function worstTools<Tool extends ScoredTool>(tools: readonly Tool[]): { grade: Grade; tools: Tool[] } {
  const grades = tools.map(gradeOfTool);
  const grade = GRADES.findLast((letter) => grades.includes(letter)) ?? 'A';
  return { grade, tools: tools.filter((_, index) => grades[index] === grade) };
}

export function factorOf(factor: string, points: number, names: readonly string[]): RiskFactor {
  return { factor, points, tools: names.toSorted(compareText).slice(0, TOOLS_NAMED) };
}

/** The grade and score of any set of tools, bad faith aside. Neither falls when a tool is added. */
export function scoreTools(tools: readonly ScoredTool[], { trifectaDismissed = false } = {}): ToolsScore {
  const trifecta = !trifectaDismissed && hasTrifecta(tools);
  const worst = worstTools(tools);
  const grade = trifecta && worst.grade < 'C' ? (worst.grade === 'A' ? 'B' : 'C') : worst.grade;
  const [floor, ceiling] = SCORE_BANDS[grade];
  const namesOf = (members: readonly ScoredTool[]): string[] => members.map(({ name }) => name);
  const factors = floor > 0 ? [factorOf('grade', floor, namesOf(worst.tools))] : [];
  const onPlatform = grade >= 'C' && tools.some(({ name }) => isPlatform(name));
  let score = floor;
  for (const { id, points, perTool, counts } of SCORE_FACTORS) {
    const members = id === 'trifecta' && !trifecta ? [] : tools.filter((tool) => counts(tool, onPlatform));
    const earned = Math.min(points, perTool ? members.length : points * members.length, ceiling - score);
    if (earned > 0) factors.push(factorOf(id, earned, namesOf(members)));
    score += earned;
  }
  return { grade, score, factors, trifecta };
}
