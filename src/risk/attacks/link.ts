import type { ToolFilter } from '../../model/queries.js';
import type { ToolRisk } from '../../model/tool-record.js';
import { ATTACKS_BY_SERVERS } from './by-servers.js';
import { ATTACKS_ON_ACCESS } from './on-access.js';
import type { AttackPattern } from './pattern.js';

export const ATTACK_PATTERNS: readonly AttackPattern[] = [...ATTACKS_ON_ACCESS, ...ATTACKS_BY_SERVERS];

type Access = Pick<ToolRisk, 'category' | 'capabilities' | 'findings'>;

export function attacksFor(tool: Access): string[] {
  return ATTACK_PATTERNS.filter(({ exposes }) => exposes.some((filter) => passes(tool, filter))).map(({ id }) => id);
}

function passes(tool: Access, { category, capability, finding }: ToolFilter): boolean {
  return (
    (!category || category.includes(tool.category)) &&
    (!capability || capability.every((needed) => tool.capabilities.includes(needed))) &&
    (!finding || tool.findings.some(({ rule }) => finding.includes(rule)))
  );
}
