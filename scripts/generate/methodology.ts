import { CATEGORIES, SEVERITY_OF } from '../../src/model/vocabulary.js';
import { recommendRule } from '../../src/policy/recommend.js';
import { ATTACK_PATTERNS } from '../../src/risk/attacks/link.js';
import { CAPABILITY_RULES } from '../../src/risk/capabilities/rules.js';
import { CATEGORY_RULES } from '../../src/risk/category/classify.js';
import { FINDING_RULES } from '../../src/risk/findings/rules.js';
import { GRADE_OF } from '../../src/risk/grade.js';
import { SERVER_FINDINGS } from '../../src/risk/server-findings.js';

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

const code = (id: string): string => `\`${id}\``;

export function renderMethodology(): string {
  const categories = CATEGORIES.toReversed().map((category) => {
    const { action, reason, rate_limit: limit } = recommendRule({ category, undecidable: false, findings: [] });
    return [
      category,
      reason,
      SEVERITY_OF[category],
      code(action) + (limit ? `, ${limit.max} calls in ${limit.window} s` : ''),
      GRADE_OF[category],
    ];
  });
  return `<!-- Generated from the rules by \`npm run generate\`. -->
# Methodology

The engine reads a tool's definition and nothing else. It is deterministic, and uses no network or LLM. It describes
what a tool declares: Read tools have had command-injection flaws, so no verdict means "safe".
[Accuracy](accuracy.md) says how often it is right.

## Categories

A tool takes the worst thing that a call can do, in the order of this table. A dry run, a confirmation or a narrow
scope is listed as a mitigation and lowers nothing. A definition that gives nothing to go on is Write with low
confidence, needs approval, and is graded as Execute.

${table(['Category', 'Meaning', 'Severity', 'Recommended rule', 'Grade'], categories)}

A tool's \`evidence\` names the rules that read each quote:

${table(
  ['Rule', 'What it reads'],
  CATEGORY_RULES.map(({ id, description }) => [code(id), description]),
)}

## Grade

The worst tool sets a server's grade, so adding a tool never improves it. A and B drop one letter for
\`lethal-trifecta\`. F is kept for bad faith, which is any critical finding. A server whose tools no source lists has no grade.

## Capabilities

${table(
  ['Capability', 'Meaning'],
  CAPABILITY_RULES.map(({ id, description }) => [code(id), description]),
)}

## Findings

The poisoning rules know the published styles of attack and miss many free paraphrases, so the lack of a finding
clears nobody. A tool with a critical finding is hidden in every policy. An operator can [dismiss a finding](cli.md#correcting-a-verdict).

${table(
  ['Rule', 'Severity', 'Meaning'],
  [...FINDING_RULES, ...Object.values(SERVER_FINDINGS)].map(({ id, severity, description }) => [
    code(id),
    severity,
    description,
  ]),
)}

## Attack patterns

\`/v1/attacks\` describes each, with defences. The references are to the OWASP MCP, LLM and Agentic Top 10s, SAFE-MCP and MITRE ATLAS.

${table(
  ['Pattern', 'Open to it', 'References'],
  ATTACK_PATTERNS.map(({ id, exposure, references }) => [
    code(id),
    exposure,
    references.map((reference) => reference.id).join(', '),
  ]),
)}
`;
}
