import { isObject } from '../../model/json.js';
import type { JsonObject, Listing, SourceItem } from '../../model/observation.js';
import { stripCredentials } from '../../model/urls.js';
import { camelCaseKeys } from '../fields/camel-case.js';
import { readListing } from '../fields/listing.js';
import { readRecord } from '../fields/record.js';
import { readToolList } from '../fields/tool-list.js';
import { hasAny, type Warn } from '../fields/values.js';

/** `$schema` is optional, so without it a reverse-DNS name and the schema's required fields decide. */
export function isServerJson(value: JsonObject): boolean {
  if (hasAny(value, ['source', 'observedAt', 'observed_at'])) return false;
  if (typeof value.$schema === 'string' && /modelcontextprotocol|\bserver\.schema\.json/i.test(value.$schema)) {
    return true;
  }
  if (hasAny(value, ['version_detail', 'versionDetail'])) return true;
  const reverseDns = typeof value.name === 'string' && /^[a-z\d-]+\.[a-z\d.-]+\/[\w.-]+$/i.test(value.name.trim());
  return reverseDns && 'description' in value && 'version' in value && !('tools' in value);
}

function stripUrls(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(/:\/\/[^\s"]+/g, (rest) => stripCredentials(`x${rest}`).slice(1));
  if (Array.isArray(value)) return value.map(stripUrls);
  return isObject(value) ? stripUrlsWithin(value) : value;
}

function stripUrlsWithin(object: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, stripUrls(value)]));
}

/** The listing in a server.json of any schema version. */
export function readServerJsonListing(published: JsonObject, warn: Warn): Omit<Listing, 'origin' | 'source'> {
  const { tools: _tools, ...server } = camelCaseKeys(published);
  const listing = readListing(server, 'no-secrets', warn);
  return { ...listing, serverJson: { ...stripUrlsWithin(server), name: listing.name } };
}

/** A server.json that no registry vouches for. The schema has no `tools`, but some authors add them. */
export function readServerJson(value: unknown, where: string): SourceItem[] {
  return readRecord(value, where, (server, warn) => ({
    origin: 'manifest',
    source: 'manifest',
    ...readServerJsonListing(server, warn),
    toolList: readToolList(server.tools, 'declared', warn),
  }));
}
