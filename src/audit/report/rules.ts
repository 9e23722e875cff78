import { SEVERITIES, type Severity } from '../../model/vocabulary.js';
import type { GateRule } from '../gate.js';
import type { AuditWarningRule } from '../schema.js';
import type { SarifRule } from './sarif-log.js';

export type AuditRuleId =
  AuditWarningRule | GateRule | 'configured' | 'critical-tools' | 'tool-collision' | 'lethal-trifecta';

type Row = [level: SarifRule['level'], severity: Severity, description: string, help: string];

const REVIEW = 'Review it, then remove the server or accept it with --update-baseline.';

const RULES: Readonly<Record<AuditRuleId, Row>> = {
  grade: [
    'error',
    'high',
    "A server's grade reaches the threshold.",
    'Narrow it with a read-only switch or a gateway, remove it, or accept it in a baseline.',
  ],
  unassessed: ['error', 'high', 'An unknown, ambiguous or ungraded server was not accepted.', REVIEW],
  incomplete: ['error', 'medium', "A server's tool list has gaps, so its grade may be worse.", REVIEW],
  'alias-moved': ['error', 'high', 'An alias points elsewhere than the baseline says.', REVIEW],
  'new-tool': ['error', 'high', 'A risky tool is not in the baseline.', REVIEW],
  'changed-tool': ['error', 'high', 'A risky tool has changed since it was accepted.', REVIEW],
  'not-approved': [
    'error',
    'medium',
    'The baseline does not name a server.',
    'Remove the server, or have it approved.',
  ],
  'approval-expired': [
    'error',
    'medium',
    "A server's approval has expired.",
    'Review the server, and renew its approval with --expires.',
  ],
  'launch-widened': [
    'error',
    'high',
    'A launch reaches further than was approved.',
    'Narrow the launch, or have it approved.',
  ],
  'unaccepted-advisory': [
    'error',
    'high',
    'A pinned version has a serious flaw that was not accepted.',
    'Pin a version that fixes it.',
  ],
  'new-poisoning': ['error', 'critical', 'A poisoned definition is not in the baseline.', 'Remove the server.'],
  'malicious-package': [
    'warning',
    'critical',
    'A package is known malware.',
    'Remove it, and replace every secret that it could reach.',
  ],
  'unread-section': [
    'warning',
    'high',
    'A section that looks like servers was not read.',
    'Move its servers to a section that the audit reads.',
  ],
  'bad-faith': [
    'warning',
    'critical',
    'A server has a poisoned definition, or was recorded as malicious.',
    'Remove the server.',
  ],
  'doubtful-wording': [
    'warning',
    'high',
    "A server's text may be meant to steer the agent.",
    'Read the quoted text with toolgrade show, and remove the server if it is not honest.',
  ],
  vulnerable: ['warning', 'high', 'A package has a known vulnerability.', 'Pin a version that fixes it.'],
  'host-access': [
    'warning',
    'high',
    'A container can take over its host.',
    "Drop its privileges and its mounts of the host's root or Docker's socket.",
  ],
  'look-alike': [
    'warning',
    'high',
    "A package's name resembles a popular one.",
    "Check the name against the publisher's own instructions.",
  ],
  'literal-secret': [
    'warning',
    'high',
    'A secret is written into the configuration.',
    'Replace the secret, and pass the new one in a variable.',
  ],
  'broad-folder': [
    'warning',
    'high',
    'A server is given the root or a whole home folder.',
    'Give it only the folders that it needs.',
  ],
  'plain-http': ['warning', 'high', 'An endpoint is reached without encryption.', 'Use its HTTPS address.'],
  'lethal-trifecta': [
    'warning',
    'high',
    'The stack combines private data, untrusted content and a way out.',
    'Enforce the merged policy, or take one of the three away from this agent.',
  ],
  'critical-tools': [
    'warning',
    'medium',
    'A server has critical tools.',
    'Enforce the policy from --write-policy, so that they do not run with nobody asked.',
  ],
  'unknown-server': [
    'warning',
    'medium',
    'The catalogue does not know a server.',
    'Grade it with --read-sources or toolgrade scan.',
  ],
  'ambiguous-server': [
    'warning',
    'medium',
    'Several records claim a package or endpoint.',
    'Check which publisher it comes from.',
  ],
  'ungraded-server': [
    'warning',
    'medium',
    "No source lists a server's tools.",
    'Grade it with --read-sources or toolgrade scan.',
  ],
  'source-gaps': [
    'warning',
    'medium',
    "Part of a server's source could not be read.",
    'Grade the running server with toolgrade scan.',
  ],
  'riskier-related': [
    'warning',
    'medium',
    'A record of the same repository folder has a riskier grade.',
    'Compare the two records, and assume the worse until you have.',
  ],
  withdrawn: ['warning', 'medium', 'A server was withdrawn from its source.', 'Replace it with a maintained server.'],
  deprecated: [
    'warning',
    'medium',
    'A server is deprecated or archived.',
    'Its publisher has stopped maintaining it. Move to a maintained server.',
  ],
  unpinned: ['warning', 'low', 'A package has no exact version.', 'Pin an exact version or digest.'],
  'version-differs': [
    'warning',
    'low',
    'The pinned version is not the one that was assessed.',
    'Grade the pinned version with toolgrade scan.',
  ],
  'tool-collision': [
    'note',
    'low',
    'Several servers have tools of the same name.',
    "Check that your client keeps each server's tools apart, or remove one of the servers.",
  ],
  configured: [
    'note',
    'low',
    'A read-only switch or a gateway narrows a server.',
    'Keep that setting, since the milder grade depends on it.',
  ],
  'stale-record': ['note', 'low', "A server's record is old.", 'Scan the server again, or update the catalogue.'],
};

export const AUDIT_RULES = Object.keys(RULES) as AuditRuleId[];

export function auditRule(id: AuditRuleId): Required<SarifRule> {
  const [level, severity, description, help] = RULES[id];
  return { id, level, severity, description, help };
}

interface Rated {
  rule: AuditRuleId;
  advisory?: { severity: Severity | null };
}

/** A vulnerability is as severe as its advisory says. */
export function severityOf({ rule, advisory }: Rated): Severity {
  return (rule === 'vulnerable' && advisory?.severity) || auditRule(rule).severity;
}

export function worstFirst<Item extends Rated>(items: readonly Item[]): Item[] {
  const rank = (item: Item): number => SEVERITIES.indexOf(severityOf(item));
  return items.toSorted((a, b) => rank(b) - rank(a) || AUDIT_RULES.indexOf(a.rule) - AUDIT_RULES.indexOf(b.rule));
}
