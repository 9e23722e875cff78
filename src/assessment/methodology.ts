import { CATEGORIES, SEVERITY_OF } from '../model/vocabulary.js';
import { recommendRule } from '../policy/recommend.js';
import { ATTACK_PATTERNS } from '../risk/attacks/link.js';
import { CAPABILITY_RULES } from '../risk/capabilities/rules.js';
import { CATEGORY_RULES } from '../risk/category/rules.js';
import { FINDING_RULES } from '../risk/findings/rules.js';
import { GRADE_OF } from '../risk/grade.js';
import { SERVER_FINDINGS } from '../risk/server-findings.js';

export interface MethodSection {
  title: string;
  text: string;
  /** A header, then rows. Each row starts with an id. */
  table?: [string[], ...string[][]];
}

export const METHOD_LEAD =
  'The engine reads a tool\'s definition and nothing else. It is deterministic, and uses no network or LLM. It describes what a tool declares: Read tools have had command-injection flaws, so no verdict means "safe".';

const categories = CATEGORIES.toReversed().map((category) => {
  const { action, reason, rate_limit: limit } = recommendRule({ category, undecidable: false, findings: [] });
  const rule = limit ? `${action}, ${limit.max} calls in ${limit.window} s` : action;
  return [category, reason, `${SEVERITY_OF[category]}, ${GRADE_OF[category]}`, rule];
});

/** The method as the rules state it. The website and the manual both show this. */
export const METHOD: readonly MethodSection[] = [
  {
    title: 'Categories',
    text: 'A tool takes the worst thing that a call can do, in the order of this table. A dry run, a confirmation or a narrow scope is listed as a mitigation and lowers nothing. A definition that gives nothing to go on is Write with low confidence, needs approval, and is graded as Execute.',
    table: [['Category', 'Meaning', 'Severity, grade', 'Recommended rule'], ...categories],
  },
  {
    title: 'Evidence',
    text: "Each quote in a tool's evidence names the rule that read it.",
    table: [['Rule', 'What it reads'], ...CATEGORY_RULES.map(({ id, description }) => [id, description])],
  },
  {
    title: 'Grade',
    text: "The worst tool sets a server's grade, so adding a tool never improves it. A and B drop one letter for the finding lethal-trifecta. F is kept for bad faith, which is any critical finding. A server whose tools no source lists has no grade.",
  },
  {
    title: 'Capabilities',
    text: 'These say what a tool can reach, apart from its category.',
    table: [['Capability', 'Meaning'], ...CAPABILITY_RULES.map(({ id, description }) => [id, description])],
  },
  {
    title: 'Findings',
    text: "The poisoning rules miss much new wording, so the lack of a finding clears nobody. A tool with a critical finding is hidden in every policy. The catalogue's operator can dismiss a finding or correct a category, and the record then shows why.",
    table: [
      ['Rule', 'Severity', 'Meaning'],
      ...[...FINDING_RULES, ...Object.values(SERVER_FINDINGS)].map(({ id, severity, description }) => [
        id,
        severity,
        description,
      ]),
    ],
  },
  {
    title: 'Attack patterns',
    text: 'The route /v1/attacks describes each, with defences. The references are to the OWASP MCP, LLM and Agentic Top 10s, SAFE-MCP and MITRE ATLAS.',
    table: [
      ['Pattern', 'Open to it', 'References'],
      ...ATTACK_PATTERNS.map(({ id, exposure, references }) => [
        id,
        exposure,
        references.map((reference) => reference.id).join(', '),
      ]),
    ],
  },
];
