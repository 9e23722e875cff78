import { unique } from '../model/collections.js';
import { CATEGORIES, GRADES, SCORE_BANDS, SEVERITY_OF } from '../model/vocabulary.js';
import { recommendRule } from '../policy/recommend.js';
import { ATTACK_PATTERNS } from '../risk/attacks/link.js';
import { CAPABILITY_MEANINGS } from '../risk/capabilities/meanings.js';
import { CATEGORY_RULES } from '../risk/category/rules.js';
import { FINDING_RULES } from '../risk/findings/rules.js';
import { GRADE_OF, SCORE_FACTORS, TOOLS_NAMED } from '../risk/score.js';
import { SERVER_FINDINGS } from '../risk/server-findings.js';

export interface MethodSection {
  title: string;
  text: string;
  /** A header, then rows. Each row starts with an id. */
  table?: [string[], ...string[][]];
}

export const METHOD_LEAD =
  "This page explains how a server gets its grade. Each tool is put in a category, and the worst tool sets the grade. For example, get_order is Read and delete_order is Destructive, so a server with both gets a D. A tool's verdict comes from its definition alone, by fixed rules that use no network or LLM. A good grade does not prove that a server is safe, because its code may do more than it declares: even Read tools have had command-injection flaws.";

const categories = CATEGORIES.toReversed().map((category) => {
  const { action, reason, rate_limit: limit } = recommendRule({ category, undecided: false, findings: [] });
  const rule = limit ? `${action}, ${limit.max} calls in ${limit.window} s` : action;
  return [category, reason, `${SEVERITY_OF[category]}, ${GRADE_OF[category]}`, rule];
});

const bands = GRADES.map((grade) => `${grade} ${unique(SCORE_BANDS[grade]).join(' to ')}`).join(', ');

/** The method as the rules state it. The website and the manual both show this. */
export const METHOD: readonly MethodSection[] = [
  {
    title: 'Categories',
    text: 'A tool is put in the category of the worst thing that a call to it can do. The table runs from worst to mildest. A dry run, a confirmation or a narrow scope is listed as a mitigation, but does not lower the category. If a definition leaves the category in doubt, the tool is shown as Write and marked undecided. Such a tool needs approval, and is graded as if it were Execute.',
    table: [['Category', 'Meaning', 'Severity, grade', 'Recommended rule'], ...categories],
  },
  {
    title: 'Evidence',
    text: "A tool's evidence quotes the words that led to its category. Each quote names one of these rules.",
    table: [['Rule', 'What it reads'], ...CATEGORY_RULES.map(({ id, description }) => [id, description])],
  },
  {
    title: 'Grade',
    text: "The worst tool sets a server's grade, so adding a tool never improves it. Any one list may leave tools out, so the grade is of the union of the server's current lists. A tool that runs commands stays Execute, but gives a D, because a shell can destroy. The finding lethal-trifecta lowers an A to B, or a B to C. Any critical finding is taken as bad faith and gives an F, which nothing else does. If no source lists a server's tools, it has no grade, unless the operator has marked it as malicious, or an advisory reports malware in its listed version.",
  },
  {
    title: 'Score',
    text: `The score ranks servers from 0 to 100, and higher is riskier. For example, a server that deletes notes scores about 50, and one with a shell scores over 70. Each grade has a band: ${bands}. A score starts at the bottom of its band, and each factor that applies adds its points, in the order of the table, until the band is full. So a worse letter never scores lower, and adding a tool never lowers a score. A record lists its factors, each with up to ${TOOLS_NAMED} of the tools that earn it. The points are our judgement of reach, and not a probability of harm. A server with no grade has no score.`,
    table: [
      ['Factor', 'Points', 'When it applies'],
      ['grade', 'The bottom of the band', 'Always. An A starts at 0, so it does not list this factor.'],
      ...SCORE_FACTORS.map(({ id, points, perTool, description }) => [
        id,
        `${perTool ? 'Up to ' : ''}${points}`,
        description,
      ]),
    ],
  },
  {
    title: 'Capabilities',
    text: 'Capabilities say what a tool can reach. They are separate from its category. The model that weighs the category also finds them, in the name, description and parameters. Other tools of the same server, and its need for credentials, can add a capability, but never take one away. A tool that sends messages also sends data out.',
    table: [['Capability', 'Meaning'], ...Object.entries(CAPABILITY_MEANINGS)],
  },
  {
    title: 'Findings',
    text: "A finding is a warning about a tool or a server. A tool with a critical finding is hidden in every policy. Poisoning is critical only when it is unmistakable. Doubtful wording is high, and no policy allows such a tool without approval. The poisoning rules often miss new wording, so a tool with no finding may still be poisoned. The catalogue's operator can dismiss a finding or correct a category, and the record then shows why.",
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
    text: 'These are the known attacks that a tool can be open to. The route /v1/attacks describes each one and its defences. The references are to the OWASP MCP, LLM and Agentic Top 10s, SAFE-MCP and MITRE ATLAS.',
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
