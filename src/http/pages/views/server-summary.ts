import { isHostile, isMalicious, knowsTools, type ServerRecord } from '../../../model/server-record.js';
import { counted } from '../../../model/text.js';
import { CATEGORIES, type Category, type IdentityLevel } from '../../../model/vocabulary.js';
import { type Block, type Blocks, cards, link, name, paragraph, type Span, section, tag } from '../view.js';
import { authTag, CATEGORY_TONES, identityTag } from './labels.js';
import { capabilityTags } from './parts.js';

const IDENTITY_ANSWERS: Record<IdentityLevel, string> = {
  verified: 'is its proven publisher.',
  unverified: 'Nothing confirms who publishes it.',
  disputed: 'Evidence contradicts who it says publishes it.',
};

/** The three answers that a reader came for. */
export function serverSummary(server: ServerRecord): Block {
  const { identity, auth } = server;
  return cards(
    section(
      'Can I trust who made it?',
      paragraph(
        identityTag(identity.level),
        ' ',
        authTag(auth.type),
        ...(identity.publisher ? [' ', name(identity.publisher)] : []),
        ` ${IDENTITY_ANSWERS[identity.level]} `,
        link('Evidence', '#identity'),
      ),
    ),
    section('What can it do to me?', ...reach(server)),
    section('What should I do?', paragraph(...advice(server))),
  );
}

export function categoryCounts({ risk }: ServerRecord): { label: Category; count: number; path: string }[] {
  return CATEGORIES.toReversed().map((label) => ({
    label,
    count: risk.counts[label.toLowerCase() as Lowercase<Category>],
    path: `/tools?category=${label}`,
  }));
}

function reach(server: ServerRecord): Blocks {
  if (!knowsTools(server)) return [paragraph('We cannot tell, because its tools are unknown.')];
  const counts = categoryCounts(server)
    .filter(({ count }) => count > 0)
    .flatMap(({ label, count }) => [
      link(tag(`${count} ${label}`, CATEGORY_TONES[label]), '#tools-riskiest-first'),
      ' ',
    ]);
  const undecided = server.tools.filter((tool) => tool.undecided).length;
  const { length } = server.advisories;
  return [
    paragraph(
      ...(counts.length > 0 ? counts : ['It lists no tools. ']),
      ...(undecided > 0 ? [`Of these, ${undecided} undecided. `] : []),
      ...(length > 0 ? [link(counted(length, 'advisory record'), '#advisories')] : []),
    ),
    capabilityTags(server.capabilities),
  ];
}

function advice(server: ServerRecord): Span[] {
  const policy = (label: string): Span => link(label, '#recommended-policy');
  if (isMalicious(server))
    return ['Do not install it. If it has run, remove it and replace the secrets within its reach.'];
  if (isHostile(server)) return ['Do not connect it. Its grade is F, for the reasons below.'];
  const doubts = [
    server.identity.level === 'disputed' && 'Make sure that it is the server you meant. ',
    server.status !== 'active' && `It is ${server.status}, so look for a replacement. `,
    server.advisories.length > 0 && 'Check your version against the advisories. ',
  ].filter((doubt) => doubt !== false);
  if (!server.risk.grade)
    return [...doubts, 'Approve each call yourself until you have ', link('scanned it', '/guides/scanning'), '.'];
  return [
    ...doubts,
    'Run it under ',
    policy('the recommended policy'),
    ', and ',
    link('check it with your other servers', `/stack?names=${encodeURIComponent(server.slug)}`),
    '.',
  ];
}
