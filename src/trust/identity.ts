import { unique } from '../model/collections.js';
import type { Identity, IdentityEvidence } from '../model/server-record.js';
import { type DatedListing, dateOf } from '../model/sighting.js';
import { listed } from '../model/text.js';
import { findEndpoint, findRepositoryKey } from './locators.js';
import { findNamespace, type Namespace, ownsHost, ownsRepository } from './namespace.js';

type Check = Pick<IdentityEvidence, 'status' | 'detail'>;
const KINDS = ['namespace', 'package', 'repository', 'endpoint'] as const;

/** Only the registry's word verifies a name. It proves the namespace and the package, and we compare the other two. */
export function identityOf(name: string, listings: readonly DatedListing[]): Identity {
  const entry = listings.find((listing) => listing.origin === 'registry' && listing.name === name);
  const namespace = findNamespace(name);
  if (!entry || !namespace) {
    const evidence = KINDS.map((kind) => ({ kind, ...unproven(kind, namespace), source: null, observedAt: null }));
    return { level: 'unverified', publisher: null, evidence };
  }
  const checks = {
    namespace: checkNamespace(namespace),
    package: checkPackages(entry),
    repository: checkRepository(namespace, entry),
    endpoint: checkEndpoints(namespace, entry),
  };
  const evidence = KINDS.map((kind) => ({ kind, ...checks[kind], source: entry.source, observedAt: dateOf(entry) }));
  return { level: 'verified', publisher: namespace.owner, evidence };
}

function unproven(kind: IdentityEvidence['kind'], namespace: Namespace | undefined): Check {
  if (kind !== 'namespace') return unchecked(`There is no proven publisher to compare the ${kind} with.`);
  return unchecked(
    namespace
      ? 'The name looks like a registry name, but this catalogue holds no entry for it from the official registry.'
      : 'This catalogue holds no entry for the server from the official registry, so nothing proves who publishes it.',
  );
}

function checkNamespace({ kind, owner }: Namespace): Check {
  const proof = kind === 'github' ? `the GitHub account ${owner}` : `the domain ${owner}`;
  return { status: 'matched', detail: `The official registry confirmed that the publisher controls ${proof}.` };
}

function checkPackages({ packages }: DatedListing): Check {
  if (packages.length === 0) return unchecked('The registry entry lists no package.');
  const proved = unique(
    packages.filter(({ registryType }) => registryType !== 'mcpb').map(({ identifier }) => identifier),
  );
  if (proved.length === 0) return unchecked('The registry does not check who made an MCPB bundle.');
  return { status: 'matched', detail: `The official registry found this server's name declared in ${listed(proved)}.` };
}

function checkRepository(namespace: Namespace, { repository }: DatedListing): Check {
  const key = repository && findRepositoryKey(repository);
  if (!key) return unchecked('The registry entry names no repository.');
  if (ownsRepository(namespace, key)) return { status: 'matched', detail: `The publisher owns the repository ${key}.` };
  if (namespace.kind === 'github' && key.startsWith('github.com/')) {
    const detail = `The repository ${key} belongs to another account than ${namespace.owner}. That is usual when a person publishes for their company.`;
    return { status: 'mismatched', detail };
  }
  return unchecked(`Nothing proves that ${namespace.owner} owns the repository ${key}.`);
}

function checkEndpoints(namespace: Namespace, { remotes }: DatedListing): Check {
  const hosts = unique(remotes.flatMap(({ url }) => findEndpoint(url)?.host ?? []));
  if (hosts.length === 0) return unchecked('The registry entry lists no fixed endpoint.');
  const foreign = hosts.filter((host) => !ownsHost(namespace, host));
  if (foreign.length === 0) return { status: 'matched', detail: `The publisher's own domain covers ${listed(hosts)}.` };
  if (namespace.kind === 'github') return unchecked(`A GitHub account does not show who runs ${listed(foreign)}.`);
  return {
    status: 'mismatched',
    detail: `The publisher's domain ${namespace.owner} does not cover ${listed(foreign)}.`,
  };
}

function unchecked(detail: string): Check {
  return { status: 'unchecked', detail };
}
