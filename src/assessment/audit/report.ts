import type { Audit, AuditedServer, AuditedTool } from '../../model/audit.js';
import { groupBy, unique, uniqueBy } from '../../model/collections.js';
import { compareText } from '../../model/text.js';
import { isPoisoned, type ToolRecord } from '../../model/tool-record.js';
import { GRADES, type Grade } from '../../model/vocabulary.js';
import { findTrifecta, GRADE_OF } from '../../risk/grade.js';
import { type Member, rankOf } from './member.js';
import { mergedPolicy, type PolicyChoice } from './merged-policy.js';
import { warningsOf } from './warnings.js';

/** A disabled server counts like any other, since not every client honours the flag. */
export function auditStack(members: readonly Member[], choice: PolicyChoice, now: Date): Audit {
  const offered = members.flatMap((member) => toolsOf(member).map((tool) => ({ alias: member.alias, tool })));
  const collisions = [...groupBy(offered, ({ tool }) => tool.name)]
    .map(([tool, offers]) => ({ tool, aliases: unique(offers.map(({ alias }) => alias)) }))
    .filter(({ aliases }) => aliases.length > 1)
    .sort((a, b) => compareText(a.tool, b.tool));

  const qualified = offered.map(({ alias, tool }) => ({
    alias,
    name: `${alias}/${tool.name}`,
    capabilities: tool.capabilities,
  }));
  const found = findTrifecta(qualified);
  const involved = new Set(found?.tools);
  const aliases = unique(qualified.filter(({ name }) => involved.has(name)).map(({ alias }) => alias));
  return {
    servers: members.map((member) => auditServer(member, now)),
    collisions,
    trifecta: found ? { message: found.message, aliases } : null,
    policy: mergedPolicy(members, choice),
  };
}

function toolsOf({ matches }: Member): ToolRecord[] {
  return matches.flatMap(({ tools = [] }) => tools);
}

function auditServer(member: Member, now: Date): AuditedServer {
  const slugs = member.matches.map(({ server }) => server.slug);
  const [slug, rival] = slugs;
  const riskiestFirst = toolsOf(member)
    .map(auditTool)
    .sort((a, b) => rankOf(b.grade) - rankOf(a.grade));
  const tools = uniqueBy(riskiestFirst, ({ digest, name }) => `${digest} ${name}`);
  return {
    alias: member.alias,
    target: member.target,
    disabled: member.disabled ?? false,
    status: rival ? 'ambiguous' : slug ? 'found' : 'unknown',
    slug: rival ? null : (slug ?? null),
    grade: worstGrade(member),
    candidates: rival ? slugs : [],
    criticalTools: unique(tools.filter(({ severity }) => severity === 'critical').map(({ name }) => name)),
    tools,
    warnings: warningsOf(member, now),
  };
}

/** An ungraded candidate could be anything, so no mild grade stands beside it. */
function worstGrade({ matches, truncated }: Member): Grade | null {
  const grades = matches.map(({ server }) => server.risk.grade);
  const worst = Math.max(-1, ...grades.map(rankOf));
  return (truncated || grades.includes(null)) && worst < rankOf('D') ? null : (GRADES[worst] ?? null);
}

function auditTool({ name, category, severity, digest, findings, rule }: ToolRecord): AuditedTool {
  const poisoned = isPoisoned({ findings });
  // Of Write tools, only the undecidable need approval, and those count as Execute.
  const undecidable = category === 'Write' && rule.action === 'require_approval';
  return { name, category, severity, grade: poisoned ? 'F' : GRADE_OF[undecidable ? 'Execute' : category], digest };
}
