import { buildDiscoveryUrls, checkResourceAllowed, extractWWWAuthenticateParams } from '@modelcontextprotocol/client';
import { isObject } from '../../model/json.js';
import type { JsonObject } from '../../model/observation.js';
import type { OAuth } from '../../model/scan.js';
import { stripCredentials } from '../../model/urls.js';
import { BlockedAddressError } from '../../net/guard.js';

const DOCUMENT_TIMEOUT_MS = 5000;
const MAX_SCOPES = 200;
// Printable ASCII, as the RFCs require of both. Anything else is not stored.
const SCOPE = /^[!-~]{1,200}$/;
const ISSUER = /^https?:\/\/[!-~]{1,2000}$/i;
const RESOURCE_PATH = '/.well-known/oauth-protected-resource';
const UNKNOWN = { issuer: null, scopes: [], pkce: null, registration: [] };

/** The client's own readers refuse imperfect metadata, which is what we are here to describe. */
class MetadataReader {
  private refused = false;

  constructor(
    private readonly guarded: typeof fetch,
    private readonly deadline: AbortSignal,
  ) {}

  /** The first document that has one of the keys. Many sites answer 200 to any path. */
  async find(urls: URL[], keys: string[]): Promise<JsonObject | undefined> {
    this.refused = false;
    for (const href of new Set(urls.map(String))) {
      const document = await this.read(href);
      if (isObject(document) && keys.some((key) => key in document)) return document;
    }
    return undefined;
  }

  whyMissing(subject: string): string {
    return this.refused ? `${subject} is at a URL that the outbound guard refuses.` : `${subject} could not be read.`;
  }

  private async read(url: string): Promise<unknown> {
    const clock = new AbortController();
    const timer = setTimeout(() => clock.abort(), DOCUMENT_TIMEOUT_MS);
    try {
      const signal = AbortSignal.any([this.deadline, clock.signal]);
      const response = await this.guarded(url, { headers: { accept: 'application/json' }, signal });
      return await (response.ok ? response.json() : response.body?.cancel());
    } catch (error) {
      this.refused ||= error instanceof BlockedAddressError;
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}

function strings(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === 'string') : [];
}

function firstScopes(...lists: unknown[]): string[] {
  const scopes = lists.map((list) => strings(list).filter((scope) => SCOPE.test(scope))).find((list) => list.length);
  return [...new Set(scopes)].slice(0, MAX_SCOPES);
}

function describeIssuer(issuer: string, metadata: JsonObject, scopes: string[]): OAuth {
  const differs = metadata.issuer !== issuer && "The issuer's metadata names a different issuer.";
  const unusable = typeof metadata.token_endpoint !== 'string' && "The issuer's metadata has no token endpoint.";
  return {
    issuer: stripCredentials(issuer),
    scopes: firstScopes(scopes, metadata.scopes_supported),
    pkce: strings(metadata.code_challenge_methods_supported).includes('S256'),
    registration: [
      ...(typeof metadata.registration_endpoint === 'string' ? ['dynamic'] : []),
      ...(metadata.client_id_metadata_document_supported === true ? ['client_id_metadata'] : []),
    ],
    problem: differs || unusable || null,
  };
}

async function followResource(resource: JsonObject, scopes: string[], reader: MetadataReader): Promise<OAuth> {
  const issuer = strings(resource.authorization_servers).find((text) => ISSUER.test(text) && URL.canParse(text));
  if (!issuer) return { ...UNKNOWN, scopes, problem: 'The resource metadata names no usable issuer.' };
  const urls = buildDiscoveryUrls(issuer).map(({ url }) => url);
  const metadata = await reader.find(urls, ['issuer', 'token_endpoint']);
  if (metadata) return describeIssuer(issuer, metadata, scopes);
  return { ...UNKNOWN, issuer: stripCredentials(issuer), scopes, problem: reader.whyMissing("The issuer's metadata") };
}

function covers({ resource }: JsonObject, endpoint: URL): boolean {
  if (typeof resource !== 'string' || !URL.canParse(resource)) return false;
  return checkResourceAllowed({ requestedResource: endpoint, configuredResource: resource.replace(/\/$/, '') });
}

/** Reads an endpoint's OAuth metadata, with none of the operator's headers. Undefined when it publishes none. */
export async function discoverOAuth(
  endpoint: URL,
  challenge: Response | undefined,
  guarded: typeof fetch,
  signal: AbortSignal,
): Promise<OAuth | undefined> {
  const reader = new MetadataReader(guarded, signal);
  const { resourceMetadataUrl: named, scope } = challenge ? extractWWWAuthenticateParams(challenge) : {};
  const { origin, pathname } = endpoint;
  const wellKnown = [pathname.replace(/\/$/, ''), ''].map((path) => new URL(origin + RESOURCE_PATH + path));
  const keys = ['resource', 'authorization_servers'];
  const pointedTo = named && (await reader.find([named], keys));
  const broken = named && !pointedTo ? reader.whyMissing('The resource metadata') : null;
  const resource = pointedTo ?? (await reader.find(wellKnown, keys));
  const scopes = firstScopes(resource?.scopes_supported, scope?.split(' '));
  if (resource) {
    const foreign = covers(resource, endpoint) ? null : 'The resource metadata describes a different URL.';
    // A neighbour's metadata must not make an open endpoint look guarded.
    if (foreign && !challenge) return undefined;
    const oauth = await followResource(resource, scopes, reader);
    return { ...oauth, problem: oauth.problem ?? foreign ?? broken };
  }
  // In 2025-03-26 the endpoint's own origin is the issuer, with or without a final slash.
  const own = await reader.find([new URL('/.well-known/oauth-authorization-server', origin)], ['issuer']);
  if (!own) return broken ? { ...UNKNOWN, scopes, problem: broken } : undefined;
  const oauth = describeIssuer(own.issuer === `${origin}/` ? own.issuer : origin, own, scopes);
  return { ...oauth, problem: oauth.problem ?? broken };
}
