import { PackageURL } from 'packageurl-js';
import type { ListedPackage } from '../model/observation.js';

/** Canonical keys for the places where a server can be found, so that different spellings compare equal. */

export type PackageRef = Pick<ListedPackage, 'registryType' | 'identifier' | 'version'>;
type Named = Pick<PackageRef, 'registryType' | 'identifier'>;

/** The keys of packages that relay to whichever server their arguments name. */
export const BRIDGES: ReadonlySet<string> = new Set([
  'npm:mcp-remote',
  'npm:supergateway',
  'npm:mcp-proxy',
  'pypi:mcp-proxy',
  'npm:@smithery/cli',
]);

const PLACEHOLDER = /[{}<>]|%7b/i;

/** The identifier without version, tag or digest. */
export function packageName({ registryType, identifier }: Named): string {
  const name = identifier.trim().toLowerCase();
  switch (registryType) {
    case 'npm':
      return name.slice(0, 1) + before(name.slice(1), /@/);
    case 'pypi':
      return before(name, /[\s[=<>~!@]/).replace(/[-_.]+/g, '-');
    case 'oci':
      return before(name, /@/)
        .replace(/:[^/:]*$/, '')
        .replace(/^((index\.|registry-1\.)?docker\.io\/)?(library\/)?/, '');
    default:
      return name;
  }
}

function before(text: string, mark: RegExp): string {
  return text.split(mark, 1)[0] ?? '';
}

export function findPackageKey(ref: Named): string | undefined {
  const name = packageName(ref);
  return name === '' || PLACEHOLDER.test(name) ? undefined : `${ref.registryType}:${name}`;
}

/** Reads a purl, or the shorthand `npm:name`. */
export function findPackageRef(text: string): PackageRef | undefined {
  const [, type, identifier] = /^(npm|pypi|oci|nuget|mcpb):(.+)$/i.exec(text) ?? [];
  if (type && identifier) return { registryType: type.toLowerCase(), identifier };
  if (!/^pkg:/i.test(text)) return undefined;
  try {
    const purl = PackageURL.fromString(`pkg:${text.slice(4).replace('/@', '/%40')}`);
    const path = [purl.namespace, purl.name].filter(Boolean).join('/');
    const registry = purl.qualifiers?.repository_url?.replace(/^https?:\/\//, '');
    const version = purl.version ?? undefined;
    if (purl.type === 'oci') return { registryType: 'oci', identifier: registry ?? path, version };
    if (purl.type === 'docker')
      return { registryType: 'oci', identifier: registry ? `${registry}/${path}` : path, version };
    return { registryType: purl.type, identifier: path, version };
  } catch {
    return undefined;
  }
}

export interface Endpoint {
  host: string;
  /** Host, port and path. */
  path: string;
  /** With the query too, which on some hosts chooses the server. */
  key: string;
}

export function findEndpoint(text: string): Endpoint | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || PLACEHOLDER.test(url.host + url.pathname)) return undefined;
  const path = [url.host, ...url.pathname.split('/').filter(Boolean)].join('/').toLowerCase();
  if (url.search) url.searchParams.sort();
  return { host: url.hostname, path, key: path + url.search.toLowerCase() };
}

/** `host/owner/repo`, from a web or git URL. Folders inside the repository are dropped. */
export function findRepositoryKey(text: string): string | undefined {
  const address = text.replace(/^git\+/i, '').replace(/^git@([^:/]+):/i, 'https://$1/');
  const url = URL.parse(address.includes('://') ? address : `https://${address}`);
  if (!url) return undefined;
  const host = url.hostname.replace(/^www\./, '').toLowerCase();
  const segments = (url.pathname.toLowerCase().split('/-/')[0] ?? '').split('/').filter(Boolean);
  if (segments.length < 2) return undefined;
  return [host, ...(host === 'github.com' ? segments.slice(0, 2) : segments)].join('/').replace(/\.git$/, '');
}
