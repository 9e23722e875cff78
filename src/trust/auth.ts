import { groupBy } from '../model/collections.js';
import type { ListedPackage, ListedRemote } from '../model/observation.js';
import type { Auth, AuthEvidence } from '../model/server-record.js';
import { type DatedListing, dateOf } from '../model/stored-observation.js';
import { listed } from '../model/text.js';
import type { AuthType } from '../model/vocabulary.js';
import { newestScans, routeKey, withProbe } from './auth-probe.js';
import { findPackageKey } from './locators.js';

/** What any source says is needed outweighs silence, and "unknown" on one route outweighs "none" on another. */
const FOR_TARGET: readonly AuthType[] = ['oauth', 'api_key', 'none', 'unknown'];
const FOR_SERVER: readonly AuthType[] = ['oauth', 'api_key', 'unknown', 'none'];
const BASES: readonly AuthEvidence['basis'][] = ['probed', 'declared', 'none'];

type Remote = Omit<ListedRemote, 'type'>;

/** One piece of evidence for each endpoint and package, summed up for the server. */
export function authOf(listings: readonly DatedListing[]): Auth {
  const scans = newestScans(listings, 'endpoint');
  const claims = listings.flatMap((listing) => [
    ...remotesOf(listing).map((remote) => ({ key: routeKey(remote.url), claim: ofRemote(remote, listing) })),
    ...listing.packages.map((item) => ({
      key: findPackageKey(item) ?? item.identifier,
      claim: ofPackage(item, listing),
    })),
  ]);
  const evidence = [...groupBy(claims, ({ key }) => key)].flatMap(([key, group]) => {
    const said = group.map(({ claim }) => claim);
    const claim = strongest(said, FOR_TARGET);
    return claim ? withProbe(claim, scans.get(key)) : [];
  });
  const decisive = strongest(evidence, FOR_SERVER);
  return { type: decisive?.type ?? 'unknown', basis: decisive?.basis ?? 'none', evidence };
}

/** Whether any source says so. A probe that finds an endpoint open does not unsay a listing's word. */
export function needsCredentials({ type }: Auth, listings: readonly DatedListing[]): boolean {
  if (type === 'oauth' || type === 'api_key') return true;
  return listings.some(declaresCredentials);
}

export function declaresCredentials({ remotes, packages }: Pick<DatedListing, 'remotes' | 'packages'>): boolean {
  return [...remotes, ...packages].some(declared);
}

function strongest(claims: AuthEvidence[], order: readonly AuthType[]): AuthEvidence | undefined {
  return claims.toSorted(
    (a, b) => order.indexOf(a.type) - order.indexOf(b.type) || BASES.indexOf(a.basis) - BASES.indexOf(b.basis),
  )[0];
}

/** A scan speaks for its target even when it learnt too little to list it. */
function remotesOf({ remotes, scan }: DatedListing): Remote[] {
  return scan?.kind === 'endpoint' ? [...remotes, { url: scan.target }] : remotes;
}

type Posture = Pick<AuthEvidence, 'type' | 'basis' | 'detail'>;

function ofRemote(remote: Remote, listing: DatedListing): AuthEvidence {
  const posture = declared(remote) ?? unknown('The listing does not say whether this endpoint needs credentials.');
  const plainHttp = /^http:/i.test(remote.url);
  return { kind: 'endpoint', target: remote.url, ...posture, plainHttp, ...provenance(remote, listing) };
}

function ofPackage(item: ListedPackage, listing: DatedListing): AuthEvidence {
  const posture: Posture =
    declared(item) ??
    (item.secrets
      ? {
          type: 'none',
          basis: 'declared',
          detail: "The listing declares no secret. The package runs with its user's own access.",
        }
      : unknown('The listing does not say whether this package needs a secret.'));
  const target = `${item.registryType}:${item.identifier}`;
  return { kind: 'package', target, ...posture, plainHttp: false, ...provenance(item, listing) };
}

function declared({ oauth, secrets = [] }: ListedPackage | Remote): Posture | undefined {
  if (oauth) return { type: 'oauth', basis: 'declared', detail: 'The listing declares sign-in through OAuth.' };
  if (secrets.length === 0) return undefined;
  return { type: 'api_key', basis: 'declared', detail: `The listing declares a secret in ${listed(secrets)}.` };
}

function unknown(detail: string): Posture {
  return { type: 'unknown', basis: 'none', detail };
}

function provenance(
  { secrets = [] }: ListedPackage | Remote,
  listing: DatedListing,
): Pick<AuthEvidence, 'secrets' | 'toolListOpen' | 'oauth' | 'source' | 'observedAt'> {
  return { secrets, toolListOpen: null, oauth: null, source: listing.source, observedAt: dateOf(listing) };
}
