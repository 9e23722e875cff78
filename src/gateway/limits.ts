const MIB = 1024 * 1024;
const MINUTE = 60_000;

/** docs/limits.md states each of these. */
export const LIMITS = {
  messageBytes: 32 * MIB,
  /** Written to one peer, and not yet read by it. */
  backlogBytes: 128 * MIB,
  depth: 256,
  openRequests: 1000,
  listPages: 1000,
  listMs: MINUTE,
  /** Without a subscription, a 2026-07-28 server has no way to announce a change. */
  listAgeMs: MINUTE / 2,
  approvalCharacters: 20_000,
  approvalMs: 5 * MINUTE,
  sessions: 32,
  idleMs: 30 * MINUTE,
} as const;
