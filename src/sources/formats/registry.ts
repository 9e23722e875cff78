import { isObject } from '../../model/json.js';
import type { JsonObject, SourceItem } from '../../model/observation.js';
import { camelCaseKeys } from '../fields/camel-case.js';
import { RecordError, readRecord } from '../fields/record.js';
import { readDate, readStatus, readText } from '../fields/values.js';
import { readServerJson, readServerJsonListing } from './server-json.js';

const OFFICIAL_KEY = 'io.modelcontextprotocol.registry/official';

function findOfficialMeta(entry: unknown): JsonObject | undefined {
  const meta = isObject(entry) && isObject(entry._meta) ? entry._meta[OFFICIAL_KEY] : undefined;
  return isObject(meta) ? meta : undefined;
}

export function isRegistryEntry(value: JsonObject): boolean {
  return !('name' in value) && (isObject(value.server) || findOfficialMeta(value) !== undefined);
}

/**
 * One `{server, _meta}` row, which is one version of one server. Only the `_meta` beside `server` is the
 * registry's word: a publisher writes the one inside it. Without it the row is a plain manifest.
 */
export function readRegistryEntry(value: unknown, where: string): SourceItem[] {
  const meta = findOfficialMeta(value);
  if (!meta) return readServerJson(isObject(value) && 'server' in value ? value.server : value, where);
  return readRecord(value, where, (entry, warn) => {
    if (!isObject(entry.server)) throw new RecordError('the registry entry has no server object');
    const official = camelCaseKeys(meta);
    const listing = readServerJsonListing(entry.server, warn);
    const publishedAt = readDate(official.publishedAt, 'publishedAt', warn);
    return {
      origin: 'registry',
      source: 'official-registry',
      ...listing,
      status: readStatus(official.status, warn) ?? listing.status,
      statusMessage: readText(official.statusMessage, 'statusMessage', warn),
      publishedAt,
      observedAt: readDate(official.updatedAt, 'updatedAt', warn) ?? publishedAt,
    };
  });
}
