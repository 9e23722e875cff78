import { INPUT_LIMITS } from '../../model/input-limits.js';
import { isObject } from '../../model/json.js';
import type { ListedRemote } from '../../model/observation.js';
import { stripCredentials } from '../../model/urls.js';
import { TRANSPORTS, type Transport } from '../../model/vocabulary.js';
import { drop, isAbsent, readText, type Warn } from './values.js';

const TRANSPORT_SPELLINGS = new Map<string, Transport>([
  ['stdio', 'stdio'],
  ['sse', 'sse'],
  ['httpsse', 'sse'],
  ['http', 'streamable-http'],
  ['https', 'streamable-http'],
  ['streamable', 'streamable-http'],
  ['streamablehttp', 'streamable-http'],
  ['httpstream', 'streamable-http'],
]);

/** Takes a spelling, or server.json's `{type}`. */
export function readTransport(value: unknown, field: string, warn: Warn): Transport | undefined {
  const text = readText(isObject(value) ? value.type : value, field, warn);
  if (text === undefined) return undefined;
  const transport = TRANSPORT_SPELLINGS.get(text.toLowerCase().replace(/[^a-z]/g, ''));
  return transport ?? drop(field, `one of ${TRANSPORTS.join(', ')}`, warn);
}

function isWebUrl(url: string): boolean {
  // A placeholder may stand for a port, or for part of the host or path.
  const filled = url.replace(/:\$?\{{1,2}[^{}]*\}{1,2}/g, ':1').replace(/\$?\{{1,2}[^{}]*\}{1,2}/g, 'x');
  return /^https?:\/\/[^\s\p{Cc}]+$/iu.test(filled) && !/\p{Cc}/u.test(url) && URL.canParse(filled);
}

export function readUrl(value: unknown, field: string, warn: Warn): string | undefined {
  const text = readText(value, field, warn);
  if (text === undefined) return undefined;
  if (text.length > INPUT_LIMITS.urlLength) return drop(field, `within ${INPUT_LIMITS.urlLength} characters`, warn);
  const url = stripCredentials(text);
  return isWebUrl(url) ? url : drop(field, 'an http(s) URL', warn);
}

/** Takes a URL or `{url}`, and the spellings that `git remote` and package.json use. */
export function readRepository(value: unknown, field: string, warn: Warn): string | undefined {
  const url = readText(isObject(value) ? value.url : value, field, warn)
    ?.replace(/^git\+/i, '')
    .replace(/^(?:git|ssh):\/\//i, 'https://')
    .replace(/^git@([\w.-]+):/i, 'https://$1/')
    .replace(/^(?:www\.)?(?:github\.com|gitlab\.com|bitbucket\.org)\//i, 'https://$&');
  return readUrl(url, field, warn);
}

/** An endpoint without a usable transport is kept, since its URL identifies the server. */
export function readEndpoint(url: unknown, transport: unknown, field: string, warn: Warn): ListedRemote | undefined {
  const address = isAbsent(url) ? drop(field, 'an endpoint with a url', warn) : readUrl(url, `${field}.url`, warn);
  if (address === undefined) return undefined;
  const stated = readTransport(transport, `${field}.type`, warn);
  const type = stated === 'stdio' ? drop(`${field}.type`, 'a remote transport', warn) : stated;
  return { type: type ?? (/\/sse\/?(?:\?|$)/i.test(address) ? 'sse' : 'streamable-http'), url: address };
}
