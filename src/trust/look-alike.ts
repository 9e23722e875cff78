import { unique, uniqueBy } from '../model/collections.js';
import type { Listing } from '../model/observation.js';
import { visible } from '../model/text.js';
import { packageName } from './locators.js';
import { misspellingFinder } from './look-alike-spelling.js';
import { findNamespace, lastSegment, type Namespace } from './namespace.js';
import { PUBLISHERS, type Publisher } from './well-known.js';

export interface LookAlike {
  publisher: Publisher;
  detail: string;
}

const brandOf = ({ name }: Publisher): string => name.toLowerCase().replaceAll(' ', '');
/** Last to first, so that a word which two publishers share ends up with the earlier. */
const entries = (wordsOf: (publisher: Publisher) => string[]): [string, Publisher][] =>
  PUBLISHERS.toReversed().flatMap((publisher) =>
    wordsOf(publisher).map((word): [string, Publisher] => [word, publisher]),
  );
const labelsOf = (publisher: Publisher): string[] => [brandOf(publisher), ...publisher.github, ...publisher.scopes];

const ACCOUNTS = new Set(PUBLISHERS.flatMap(({ github }) => github));
const SCOPES = new Set(PUBLISHERS.flatMap(({ scopes }) => scopes));
const PACKAGES = new Set(PUBLISHERS.flatMap(({ packages }) => packages));
const LABELS = new Map(entries(labelsOf));
const findByLabel = misspellingFinder(
  entries((publisher) => labelsOf(publisher).filter((label) => !publisher.everyday || label !== brandOf(publisher))),
);
/** `@stripe/mcp` has the twin `stripe-mcp`. */
const findByPackage = misspellingFinder(
  entries(({ packages }) => packages).map(([real, publisher]): [string, { real: string; publisher: Publisher }] => [
    real.replace('@', '').replace('/', '-'),
    { real, publisher },
  ]),
);
const SCOPE = /^@([^/]+)\//;
const ENDORSEMENTS = new Set(['official', 'verified']);
const COMPANY_WORDS = new Set([...ENDORSEMENTS, 'inc', 'corp', 'hq', 'team']);
const FILLER = new Set(['mcp', 'server', 'the']);

/** The well-known publishers that a server's name or packages imitate. Naming the product it works with is not that. */
export function lookAlikesOf(name: string, listings: readonly Listing[]): LookAlike[] {
  const namespace = findNamespace(name);
  const packages = listings.flatMap((listing) => listing.packages).filter(({ registryType }) => registryType === 'npm');
  const found = [
    namespace && ofNamespace(namespace),
    ...unique(packages.map(packageName)).map((item) => ofPackage(item, 'npm package')),
    ofName(name, namespace),
  ];
  const proven = listings.some((listing) => listing.origin === 'registry' && listing.name === name);
  return uniqueBy(
    found.flatMap((match) => (!match || (proven && namespace && isOwn(match.publisher, namespace)) ? [] : match)),
    ({ publisher }) => publisher,
  );
}

export function hasHost({ domains }: Publisher, host: string): boolean {
  return domains.some((domain) => host === domain || host.endsWith(`.${domain}`));
}

/** `repository` is a repository key, such as `github.com/acme/orders`. */
export function hasRepository({ github }: Publisher, repository: string): boolean {
  return github.some((account) => repository.startsWith(`github.com/${account}/`));
}

function isOwn(publisher: Publisher, { kind, owner }: Namespace): boolean {
  return kind === 'github' ? publisher.github.includes(owner) : hasHost(publisher, owner);
}

function ofNamespace(namespace: Namespace): LookAlike | undefined {
  const { kind, owner, label } = namespace;
  if (kind === 'github' && ACCOUNTS.has(owner)) return undefined;
  const publisher = findImitated(label);
  if (!publisher || isOwn(publisher, namespace)) return undefined;
  return kind === 'github'
    ? resembles(`The GitHub account ${owner}`, publisher, publisher.github[0])
    : resembles(`The domain ${owner}`, publisher, publisher.domains[0]);
}

function ofPackage(name: string, noun: string): LookAlike | undefined {
  const scope = SCOPE.exec(name)?.[1];
  if (scope ? SCOPES.has(scope) : PACKAGES.has(name)) return undefined;
  const twin = scope ? undefined : findByPackage(name);
  const publisher = (scope ? findImitated(scope) : twin?.publisher) ?? findEndorsing(lastSegment(name));
  if (!publisher) return undefined;
  const real = twin?.real ?? (publisher.scopes[0] ? `@${publisher.scopes[0]}` : publisher.packages[0]);
  return resembles(`The ${noun} ${name}`, publisher, real);
}

function ofName(name: string, namespace: Namespace | undefined): LookAlike | undefined {
  // In a server's name, `@owner/` may be a GitHub account as well as an npm scope.
  const owner = SCOPE.exec(name)?.[1]?.toLowerCase();
  if (owner) return ACCOUNTS.has(owner) ? undefined : ofPackage(name.toLowerCase(), 'name');
  const publisher = findEndorsing(lastSegment(name).toLowerCase());
  // Other catalogues name entries themselves, and `official` there is the curator's word.
  if (!publisher || !namespace || isOwn(publisher, namespace)) return undefined;
  return resembles(`The name ${name}`, publisher, publisher.domains[0]);
}

function findImitated(label: string): Publisher | undefined {
  const publisher = findByLabel(label) ?? findEndorsing(label) ?? findBeside(label, COMPANY_WORDS);
  if (publisher) return publisher;
  // Names too short for the spelling rules still count when they are exact.
  const exact = LABELS.get(label);
  return exact?.everyday ? undefined : exact;
}

function findEndorsing(text: string): Publisher | undefined {
  if (!/official|verified/.test(text)) return undefined;
  return findBeside(text.replace(/(?<!un)(official|verified)/g, '-$1-'), ENDORSEMENTS);
}

/** A publisher's label with one of `marks` and nothing else that tells, such as `stripe-official-mcp`. */
function findBeside(text: string, marks: ReadonlySet<string>): Publisher | undefined {
  const words = text.split(/[._-]+/);
  if (!words.some((word) => marks.has(word))) return undefined;
  const rest = words.filter((word) => word && !marks.has(word) && !FILLER.has(word)).join('-');
  return LABELS.get(rest) ?? findByLabel(rest);
}

function resembles(subject: string, publisher: Publisher, real: string | undefined): LookAlike {
  const detail = `${visible(subject)} looks like ${publisher.name}'s (${real}), but is not known to be theirs.`;
  return { publisher, detail };
}
