import { groupBy } from '../../model/collections.js';
import type { LineOfSource } from '../../model/location.js';
import type { AssessedServer } from '../../model/server-record.js';
import type { ToolRecord } from '../../model/tool-record.js';
import type { Severity } from '../../model/vocabulary.js';
import type { GateFailure } from '../gate.js';
import { auditRule } from './rules.js';
import type { SarifResult, SarifRule } from './sarif-log.js';

/** Where things stand in the publisher's files. */
export interface SarifPlaces {
  server: SarifResult['place'];
  source(location: LineOfSource): SarifResult['place'];
  /** For a tool that was not read from source. */
  tool?(name: string): SarifResult['place'];
}

const LEVELS = { low: 'note', medium: 'warning', high: 'warning', critical: 'error' } as const;

const GAP: SarifRule = {
  id: 'source-gap',
  level: 'warning',
  description: 'The source may register tools here that could not be read.',
  help: 'Give each tool a literal name, or grade the running server with `toolgrade scan -- COMMAND`.',
};

/** One server's findings, its tools that set a grade of C or worse, its gaps and the gate's failures. */
export function serverResults(
  server: AssessedServer,
  failures: readonly GateFailure[],
  places: SarifPlaces,
): SarifResult[] {
  const placeOf = (tool: ToolRecord | undefined): SarifResult['place'] =>
    (tool?.location ? places.source(tool.location) : tool && places.tool?.(tool.name)) ?? places.server;
  const byName = groupBy(server.tools, ({ name }) => name);
  const ofTools = new Set(server.tools.flatMap(({ findings }) => findings.map(({ rule }) => rule)));
  const results: SarifResult[] = [
    ...failures.map(({ rule, message }) => ({
      rule: auditRule(rule),
      message: `${server.name}: ${message}`,
      place: placeOf(rule === 'grade' ? server.tools[0] : undefined),
    })),
    ...server.tools.flatMap((tool) => toolResults(tool).map((result) => ({ ...result, place: placeOf(tool) }))),
    ...server.risk.findings
      .filter(({ rule, tools }) => tools.length === 0 || !ofTools.has(rule))
      .map(({ rule, severity, message, tools: [name = ''] }) => ({
        rule: findingRule(rule, severity),
        message,
        place: placeOf(byName.get(name)?.[0]),
      })),
    ...server.toolSources.flatMap(({ gaps }) =>
      gaps.map((gap) => ({ rule: GAP, message: gap.reason, place: places.source(gap) })),
    ),
  ];
  return results.map((result) => ({ ...result, properties: { assessedVersion: server.assessedVersion } }));
}

function toolResults({
  name,
  category,
  severity,
  undecided,
  rationale,
  findings,
}: ToolRecord): Omit<SarifResult, 'place'>[] {
  const results = findings.map((finding) => ({
    rule: findingRule(finding.rule, finding.severity),
    message: `${name}: ${finding.message}`,
  }));
  if (!undecided && (category === 'Read' || category === 'Write')) return results;
  const rule: SarifRule = {
    id: `${undecided ? 'undecided' : category.toLowerCase()}-tool`,
    level: LEVELS[severity],
    severity,
    description: undecided
      ? "A tool's definition does not make clear what it does."
      : `A tool is in the category ${category}.`,
    help: 'The riskiest tool sets the grade. Make its description say exactly what it does, narrow what it can do, or offer it from a separate server.',
  };
  return [...results, { rule, message: `${name}${undecided ? ' (undecided)' : ''}: ${rationale}` }];
}

function findingRule(id: string, severity: Severity): SarifRule {
  return {
    id,
    level: LEVELS[severity],
    severity,
    description: `A definition or server has the finding ${id}.`,
    help: "A definition should say what its own tool does and nothing else, and its hints should agree. Toolgrade's methodology explains each finding.",
  };
}
