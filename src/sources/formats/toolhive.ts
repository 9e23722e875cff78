import { isObject } from '../../model/json.js';
import type { JsonObject, ListedPackage, ListedRemote, SourceItem, ToolList } from '../../model/observation.js';
import { readEndpoint, readRepository, readTransport } from '../fields/addresses.js';
import { readRecord, readServerName, rejected } from '../fields/record.js';
import { distinct, secretInputs } from '../fields/secrets.js';
import { readToolList } from '../fields/tool-list.js';
import { isAbsent, readDate, readStatus, readText, type Warn, withoutUndefined } from '../fields/values.js';

/** What ToolHive lists for a server whose tools depend on how it is set up. */
const STAND_IN = /^(?:set_during_runtime$|dynamic_tools|example_)/i;

/** A client's configuration has a `servers` map too, but no date, schema or images. */
export function isToolhiveRegistry(value: JsonObject): boolean {
  if (isObject(value.remote_servers)) return true;
  if (!isObject(value.servers)) return false;
  return 'last_updated' in value || Object.values(value.servers).some((entry) => isObject(entry) && 'image' in entry);
}

function readNames(value: unknown, warn: Warn): ToolList | undefined {
  const list = readToolList(value, 'names', warn);
  return list?.tools.some((tool) => !STAND_IN.test(tool.name)) ? list : undefined;
}

function readTargets(entry: JsonObject, warn: Warn): { packages: ListedPackage[]; remotes: ListedRemote[] } {
  const auth = {
    secrets: distinct(secretInputs(entry.env_vars, 'env_vars', warn), secretInputs(entry.headers, 'headers', warn)),
    ...(isObject(entry.oauth_config) && { oauth: true }),
  };
  const identifier = readText(entry.image, 'image', warn);
  const transport = identifier ? readTransport(entry.transport, 'transport', warn) : undefined;
  const endpoint = isAbsent(entry.url) ? undefined : readEndpoint(entry.url, entry.transport, 'endpoint', warn);
  return {
    packages: identifier ? [withoutUndefined({ registryType: 'oci', identifier, transport, ...auth })] : [],
    remotes: endpoint ? [{ ...endpoint, ...auth }] : [],
  };
}

function readEntry(name: string, value: unknown, fileDate: unknown, where: string): SourceItem[] {
  return readRecord(value, where, (entry, warn) => {
    const date = isObject(entry.metadata) ? entry.metadata.last_updated : undefined;
    return {
      origin: 'toolhive',
      source: 'toolhive',
      name: readServerName(name, 'toolhive/'),
      observedAt: readDate(date, 'metadata.last_updated', warn) ?? readDate(fileDate, 'last_updated', warn),
      title: readText(entry.title, 'title', warn),
      description: readText(entry.description, 'description', warn),
      status: readStatus(entry.status, warn),
      repository: readRepository(entry.repository_url, 'repository_url', warn),
      ...readTargets(entry, warn),
      toolList: readNames(entry.tools, warn),
    };
  });
}

function readSections(holder: unknown, fileDate: unknown, where: string): SourceItem[] {
  if (!isObject(holder)) return [rejected(where, 'a ToolHive registry or group must be a JSON object')];
  return ['servers', 'remote_servers'].flatMap((key) => {
    const section = holder[key] ?? {};
    if (!isObject(section)) return [rejected(`${where}#${key}`, `${key} is not an object`)];
    // Places use the index, because a name is hostile text until it has been read.
    return Object.entries(section).flatMap(([name, entry], index) =>
      readEntry(name, entry, fileDate, `${where}#${key}[${index}]`),
    );
  });
}

/** ToolHive's registry file: containers, remote servers, and groups of both. */
export function readToolhiveRegistry(value: unknown, where: string): SourceItem[] {
  const { groups, last_updated: date } = isObject(value) ? value : ({} as JsonObject);
  const grouped = Array.isArray(groups) ? groups : [];
  return [
    ...readSections(value, date, where),
    ...grouped.flatMap((group, index) => readSections(group, date, `${where}#groups[${index}]`)),
  ];
}
