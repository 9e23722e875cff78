import { groupBy, unique, uniqueBy } from '../model/collections.js';
import type { Risk, ServerFinding } from '../model/server-record.js';
import { compareText, counted, listed } from '../model/text.js';
import { isSteering, type ToolRisk } from '../model/tool-record.js';
import { CATEGORIES, type Capability, type Category, SCORE_BANDS, SEVERITIES } from '../model/vocabulary.js';
import { factorOf, isShell, type ScoredTool, scoreTools, worstTools } from './score.js';
import { SERVER_FINDINGS, serverFinding } from './server-findings.js';

export type GradedTool = ScoredTool & Pick<ToolRisk, 'findings'>;

const CAN: Readonly<Record<Category, string>> = {
  Read: 'can only return information',
  Write: 'can create or change state',
  Execute: 'can run something whose effects the caller chooses',
  Destructive: 'can destroy data or resources with no undo',
  Financial: 'can move or commit money',
};

/**
 * The worst tool sets the grade, so harmless tools never dilute a dangerous one. `tools` is undefined when unknown.
 * `others` are findings about the server as a whole; any critical finding is bad faith and gives F.
 */
export function gradeServer(
  tools: readonly GradedTool[] | undefined,
  others: readonly ServerFinding[] = [],
  dismissed: readonly string[] = [],
  hasGaps = false,
): Omit<Risk, 'residual'> {
  const sorted = (tools ?? []).toSorted((a, b) => compareText(a.name, b.name));
  const byCategory = groupBy(sorted, ({ category }) => category);
  const count = (category: Category): number => byCategory.get(category)?.length ?? 0;
  const counts = {
    read: count('Read'),
    write: count('Write'),
    execute: count('Execute'),
    destructive: count('Destructive'),
    financial: count('Financial'),
  };
  const ofServer = uniqueBy(
    [findTrifecta(sorted), ...others].flatMap((finding) =>
      finding && !dismissed.includes(finding.rule) ? finding : [],
    ),
    ({ rule, severity }) => `${rule} ${severity}`,
  );
  const trifecta = ofServer.find(({ rule }) => rule === SERVER_FINDINGS.trifecta.id);
  const findings = [...toolFindings(sorted), ...ofServer].sort(
    (a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity) || compareText(a.rule, b.rule),
  );
  const badFaith = findings.filter(({ severity }) => severity === 'critical');
  if (!tools && badFaith.length === 0) {
    const reason = "No source lists this server's tools, so it has no grade. That is not a sign of low risk.";
    return { grade: null, atLeast: false, score: null, factors: [], reasons: [reason], counts, findings };
  }

  const worst = worstTools(sorted);
  const own = scoreTools(sorted, { trifectaDismissed: !trifecta });
  const reasons = [
    ...badFaith.map(({ message }) => message),
    ...(tools?.length === 0 ? ['The server lists no tools.'] : []),
    ...worstToolReasons(worst.tools),
    ...(trifecta && own.grade !== worst.grade ? [`${trifecta.message} That costs one letter.`] : []),
    ...(badFaith.length === 0 ? doubtReasons(findings) : []),
    ...(hasGaps ? ['Part of its source could not be read, so it may have riskier tools.'] : []),
  ];
  const [top] = SCORE_BANDS.F;
  const accused = unique(badFaith.flatMap((finding) => finding.tools));
  const { grade, score, factors } =
    badFaith.length > 0 ? { grade: 'F' as const, score: top, factors: [factorOf('grade', top, accused)] } : own;
  return { grade, atLeast: hasGaps, score, factors, reasons, counts, findings };
}

function worstToolReasons(tools: readonly GradedTool[]): string[] {
  const reasons: string[] = [];
  const add = (says: string, members: readonly GradedTool[]): void => {
    if (members.length > 0)
      reasons.push(`${counted(members.length, 'tool')} ${says}: ${listed(members.map(({ name }) => name))}.`);
  };
  add('can run commands, which can destroy whatever the server can reach', tools.filter(isShell));
  const others = tools.filter((tool) => !isShell(tool));
  for (const category of CATEGORIES.toReversed())
    add(
      CAN[category],
      others.filter((tool) => tool.category === category && !tool.undecided),
    );
  add(
    'could do anything, for all the definition says',
    others.filter((tool) => tool.undecided),
  );
  return reasons;
}

/** Doubtful wording leaves the grade alone, but whoever reads the grade should know of it. */
function doubtReasons(findings: readonly ServerFinding[]): string[] {
  const rules = findings.filter(isSteering).map(({ rule }) => rule);
  return rules.length > 0 ? [`Some of its wording may be meant to steer an agent: see ${listed(rules)}.`] : [];
}

function toolFindings(tools: readonly GradedTool[]): ServerFinding[] {
  const all = tools
    .filter(({ findings }) => findings.length > 0)
    .flatMap(({ name, findings }) => findings.map((finding) => ({ name, ...finding })));
  return [...groupBy(all, ({ rule, severity }) => `${rule} ${severity}`).values()].flatMap((group) => {
    const names = unique(group.map(({ name }) => name));
    return group.slice(0, 1).map(({ rule, severity, message, name }) => ({
      rule,
      severity,
      message: `${name}: ${message}${names.length > 1 ? ` The same rule flags ${listed(names.slice(1))}.` : ''}`,
      tools: names,
    }));
  });
}

/** Private data, untrusted content and a way out: together they let injected text steal the data. */
export function findTrifecta(tools: readonly Pick<GradedTool, 'name' | 'capabilities'>[]): ServerFinding | undefined {
  const having = (capability: Capability): string[] =>
    tools.filter(({ capabilities }) => capabilities.includes(capability)).map(({ name }) => name);
  const legs = [having('private_data'), having('untrusted_content'), having('sends_data_out')] as const;
  if (legs.some((names) => names.length === 0)) return undefined;
  const [data, content, exit] = legs.map((names) => listed(names, 2));
  const message = `One agent gets private data (${data}), untrusted content (${content}) and a way to send data out (${exit}), so injected text could leak that data.`;
  return serverFinding(SERVER_FINDINGS.trifecta, message, unique(legs[0].concat(legs[1], legs[2])));
}
