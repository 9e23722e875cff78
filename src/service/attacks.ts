import type { Attack } from '../model/attack.js';
import { ATTACK_PATTERNS } from '../risk/attacks/link.js';

/** The catalogue of attack patterns. It holds no server's data, so it costs nothing. */
export const ATTACKS: readonly Attack[] = ATTACK_PATTERNS.map(({ exposes: _rule, ...attack }) => attack);
