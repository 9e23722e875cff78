import { groupBy } from '../model/collections.js';
import type { ListedPackage, ListedRemote } from '../model/observation.js';
import type { Auth, AuthEvidence } from '../model/server-record.js';
import { type DatedListing, dateOf } from '../model/sighting.js';
import { listed } from '../model/text.js';
import type { AuthType } from '../model/vocabulary.js';
import { findEndpoint, findPackageKey } from './locators.js';

/** What any source says is needed outweighs silence, and "unknown" on one route outweighs "none" on another. */
const FOR_TARGET: readonly AuthType[] = ['oauth', 'api_key', 'none', 'unknown'];
const FOR_SERVER: readonly AuthType[] = ['oauth', 'api_key', 'unknown', 'none'];

/** One piece of evidence for each endpoint and package, summed up for the server. */
export function authOf(listings: readonly DatedListing[]): Auth {
  const claims = listings.flatMap((listing) => [
    ...listing.remotes.map((remote) => ({
      key: findEndpoint(remote.url)?.key ?? remote.url,
      ...ofRemote(remote, listing),
    })),
    ...listing.packages.map((item) => ({ key: findPackageKey(item) ?? item.identifier, ...ofPackage(item, listing) })),
  ]);
  const evidence = [...groupBy(claims, ({ key }) => key).values()]
    .flatMap((group) => strongest(group, FOR_TARGET) ?? [])
    .map(({ key: _key, ...claim }) => claim);
  const decisive = strongest(evidence, FOR_SERVER);
  return { type: decisive?.type ?? 'unknown', basis: decisive?.basis ?? 'none', evidence };
}

function strongest<Claim extends AuthEvidence>(claims: Claim[], order: readonly AuthType[]): Claim | undefined {
  return claims.toSorted((a, b) => order.indexOf(a.type) - order.indexOf(b.type))[0];
}

type Posture = Pick<AuthEvidence, 'type' | 'basis' | 'detail'>;

function ofRemote(remote: ListedRemote, listing: DatedListing): AuthEvidence {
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

function declared({ oauth, secrets = [] }: ListedPackage | ListedRemote): Posture | undefined {
  if (oauth) return { type: 'oauth', basis: 'declared', detail: 'The listing declares sign-in through OAuth.' };
  if (secrets.length === 0) return undefined;
  return { type: 'api_key', basis: 'declared', detail: `The listing declares a secret in ${listed(secrets)}.` };
}

function unknown(detail: string): Posture {
  return { type: 'unknown', basis: 'none', detail };
}

function provenance(
  { secrets = [] }: ListedPackage | ListedRemote,
  listing: DatedListing,
): Pick<AuthEvidence, 'secrets' | 'source' | 'observedAt'> {
  return { secrets, source: listing.source, observedAt: dateOf(listing) };
}
