import { gradeLabel } from '../model/grade-label.js';
import { listed } from '../model/text.js';
import { isSteering } from '../model/tool-record.js';
import { REASONS } from './config/server.js';
import { probableNote, riskierRelated } from './related-warnings.js';
import type { AuditedServer, AuditWarningRule } from './schema.js';
import type { CatalogueMatch, StackServer } from './stack.js';

const STALE_AFTER_DAYS = 90;
const DAY_MS = 86_400_000;

const UNRESOLVED: Record<string, string> = {
  github:
    'No catalogued server is known to own that repository and folder. Launch its published package, or add it with `toolgrade scan`.',
  smithery:
    "Smithery launches it, by an id that is no package's name. Configure the server's own package or URL to have it graded.",
};

type Check = [rule: AuditWarningRule, message: string | false | undefined];

export function warningsOf(entry: StackServer, now: Date): AuditedServer['warnings'] {
  const { matches, unidentified, package: ref } = entry;
  const unknown = unidentified ?? UNRESOLVED[ref?.registryType ?? ''] ?? 'The catalogue has no record of it.';
  if (unidentified === REASONS.unread) return [{ rule: 'unread-section', message: unidentified }];
  const slugs = matches.map(({ server }) => server.slug);
  const checks: Check[] = [
    ['unknown-server', matches.length === 0 && unknown + probableNote(entry)],
    ['ambiguous-server', matches.length > 1 && `It may be any of ${listed(slugs)}. The worst counts.`],
    ['unpinned', ref && !ref.pinned && 'No exact version is pinned, so the next start may run other code.'],
    ...matches.flatMap((match) => checkRecord(entry, match, now)),
  ];
  return [...(entry.advised ?? []), ...checks.flatMap(([rule, message]) => (message ? { rule, message } : []))];
}

function checkRecord({ package: ref }: StackServer, { server, tools }: CatalogueMatch, now: Date): Check[] {
  const { slug, status, risk, toolSource } = server;
  const { observedAt } = toolSource ?? server;
  const stale = now.getTime() - Date.parse(observedAt) > STALE_AFTER_DAYS * DAY_MS;
  const doubt = risk.grade !== 'F' && risk.findings.find(isSteering);
  const assessed = server.assessedVersion;
  const differs = tools && ref?.pinned && (!assessed || plain(assessed) !== plain(ref.version ?? ''));
  return [
    ['ungraded-server', !tools && `No source lists the tools of ${slug}. That is not a sign of low risk.`],
    ['source-gaps', risk.atLeast && `${slug} is graded ${gradeLabel(risk)}: part of its source could not be read.`],
    ['riskier-related', riskierRelated(server)],
    ['bad-faith', risk.grade === 'F' && `${slug} has grade F. ${risk.reasons[0] ?? ''}`],
    ['doubtful-wording', doubt && `${slug} has wording that may be meant to steer an agent. ${doubt.message}`],
    ['deprecated', status === 'deprecated' && `${slug} is deprecated or archived, so expect no fixes.`],
    ['withdrawn', status === 'deleted' && `${slug} was withdrawn from its source.`],
    [
      'version-differs',
      differs && `It is pinned to ${ref.version}, but ${slug} was assessed at ${assessed ?? 'an unknown version'}.`,
    ],
    ['stale-record', stale && `The record of ${slug} dates from ${observedAt.slice(0, 10)}.`],
  ];
}

function plain(version: string): string {
  return version.replace(/^v(?=\d)/i, '');
}
