import type { ToolFilter } from '../../model/queries.js';
import type { ToolRisk } from '../../model/tool-record.js';
import { ATTACKS_BY_SERVERS } from './by-servers.js';
import { ATTACKS_ON_ACCESS } from './on-access.js';
import type { AttackPattern } from './pattern.js';

export const ATTACK_PATTERNS: readonly AttackPattern[] = [...ATTACKS_ON_ACCESS, ...ATTACKS_BY_SERVERS];

type Access = Pick<ToolRisk, 'category' | 'capabilities' | 'findings'>;

/** Every filter in one shape, which is quicker to test than the several shapes in which they are written. */
const EXPOSURES = ATTACK_PATTERNS.flatMap(({ id, exposes }) =>
  exposes.map(({ category, capability, finding }) => ({ id, category, capability, finding })),
);

export function attacksFor(tool: Access): string[] {
  const attacks: string[] = [];
  for (const exposure of EXPOSURES)
    if (passes(tool, exposure) && attacks.at(-1) !== exposure.id) attacks.push(exposure.id);
  return attacks;
}

function passes(tool: Access, { category, capability, finding }: ToolFilter): boolean {
  return (
    (!capability || capability.every((needed) => tool.capabilities.includes(needed))) &&
    (!finding || tool.findings.some(({ rule }) => finding.includes(rule))) &&
    (!category || category.includes(tool.category))
  );
}
