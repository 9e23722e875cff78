import { isObject } from '../../model/json.js';
import type { JsonObject, ListedPackage, ListedRemote, Listing } from '../../model/observation.js';
import { stripCredentials } from '../../model/urls.js';
import { readEndpoint, readRepository, readTransport, readUrl } from './addresses.js';
import { readServerName } from './record.js';
import { distinct, secretInputs, secretVariables } from './secrets.js';
import { drop, hasAny, readEach, readStatus, readText, type Warn, withoutUndefined } from './values.js';

/** What it means when a package or endpoint has no field that could declare a secret. */
type Silence = 'no-secrets' | 'unknown';

const PACKAGE_INPUTS = ['environmentVariables', 'runtimeArguments', 'packageArguments'];

function readPackage(entry: JsonObject, field: string, silence: Silence, warn: Warn): ListedPackage | undefined {
  // `registryName` and `name` are the spellings of the earliest server.json drafts.
  const type = readText(entry.registryType ?? entry.registryName, `${field}.registryType`, warn)?.toLowerCase();
  const identifier = readText(entry.identifier ?? entry.name, `${field}.identifier`, warn);
  if (!type || !identifier) return drop(field, 'a package with a registryType and an identifier', warn);
  const transport = isObject(entry.transport) ? entry.transport : {};
  const secrets = distinct(
    ...PACKAGE_INPUTS.map((key) => secretInputs(entry[key], `${field}.${key}`, warn)),
    secretInputs(transport.headers, `${field}.transport.headers`, warn),
  );
  const declares = silence === 'no-secrets' || hasAny(entry, PACKAGE_INPUTS) || hasAny(transport, ['headers']);
  return withoutUndefined({
    registryType: type === 'docker' ? 'oci' : type,
    identifier: identifier.includes('://') ? stripCredentials(identifier) : identifier,
    version: readText(entry.version, `${field}.version`, warn),
    transport: readTransport(entry.transport, `${field}.transport`, warn),
    secrets: declares ? secrets : undefined,
  });
}

function readRemote(entry: JsonObject, field: string, silence: Silence, warn: Warn): ListedRemote | undefined {
  const endpoint = readEndpoint(entry.url, entry.type ?? entry.transportType ?? entry.transport, field, warn);
  if (!endpoint || (silence === 'unknown' && !hasAny(entry, ['headers', 'variables']))) return endpoint;
  const secrets = distinct(secretInputs(entry.headers, `${field}.headers`, warn), secretVariables(entry.variables));
  return { ...endpoint, secrets };
}

/** The fields that server.json and our own format share. `server` has camelCase keys. */
export function readListing(server: JsonObject, silence: Silence, warn: Warn): Omit<Listing, 'origin' | 'source'> {
  const detail = isObject(server.versionDetail) ? server.versionDetail : {};
  return {
    name: readServerName(server.name),
    title: readText(server.title, 'title', warn),
    description: readText(server.description, 'description', warn),
    version: readText(server.version ?? detail.version, 'version', warn),
    status: readStatus(server.status, warn),
    statusMessage: readText(server.statusMessage, 'statusMessage', warn),
    repository: readRepository(server.repository, 'repository', warn),
    websiteUrl: readUrl(server.websiteUrl, 'websiteUrl', warn),
    packages: readEach(server.packages, 'packages', warn, (entry, field) => readPackage(entry, field, silence, warn)),
    remotes: readEach(server.remotes, 'remotes', warn, (entry, field) => readRemote(entry, field, silence, warn)),
  };
}
