import type { OsvRecord } from '../model/advisory.js';
import { uniqueBy } from '../model/collections.js';
import type { Listing, Observation } from '../model/observation.js';
import type { PinnedOverride } from '../model/override.js';
import { type AssessedServer, isMalicious, type ServerSummary } from '../model/server-record.js';
import { type DatedListing, dateOf, type StoredObservation, type ToolLists } from '../model/stored-observation.js';
import { compareText } from '../model/text.js';
import { namesTrifecta } from '../model/trifecta.js';
import { CAPABILITIES } from '../model/vocabulary.js';
import { recommendPolicy } from '../policy/recommend.js';
import { gradeServer } from '../risk/grade.js';
import { ENGINE_VERSION } from '../risk/version.js';
import { authOf, needsCredentials } from '../trust/auth.js';
import { correctPackages } from '../trust/corrections.js';
import { currentObservations, strayVersions } from '../trust/current.js';
import { identityOf } from '../trust/identity.js';
import { findEndpoint, findPackageKey } from '../trust/locators.js';
import { lookAlikesOf } from '../trust/look-alike.js';
import { plainSlug } from '../trust/slug.js';
import { assessTools } from './assess-tools.js';
import { assessedVersionOf, currentLists, hasOpenGaps, tellsOfTools, toolSourceOf } from './current-lists.js';
import { toStoredObservation } from './observations.js';
import { dismissedRules, maliceFindings, overridesInForce, serverPin } from './overrides.js';
import { residualOf } from './residual.js';
import { malwareFindings, serverAdvisories } from './server-advisories.js';
import { currentTexts, showTexts, textFindings } from './server-texts.js';
import { toolRecords } from './tool-records.js';
import { type TrustFacts, trustFindings } from './trust-findings.js';

export interface ServerFacts {
  name: string;
  slug: string;
  observations: readonly StoredObservation[];
  lists: ToolLists;
  overrides?: readonly PinnedOverride[];
  /** Those of other packages are passed over. */
  osvRecords?: readonly OsvRecord[];
}

/** Derives the whole record from what the sources said. The same facts give the same record, in any order. */
export function assessServer({
  name,
  slug,
  observations: all,
  lists,
  overrides: pinned = [],
  osvRecords = [],
}: ServerFacts): AssessedServer {
  const observations = currentObservations(name, all);
  const listings = observations.map(({ listing }) => listing);
  const first = <Field extends keyof Listing>(field: Field): NonNullable<Listing[Field]> | null =>
    listings.find((listing) => listing[field] !== undefined)?.[field] ?? null;

  const observed = currentLists(observations, strayVersions(all));
  const auth = authOf(listings);
  const assessed = observed.some(tellsOfTools)
    ? assessTools(observed, lists, pinned, needsCredentials(auth, listings))
    : undefined;
  const texts = currentTexts(observed, listings);
  const shownTexts = showTexts(texts);
  const overrides = pinned.length > 0 ? overridesInForce(pinned, null, [serverPin(assessed ?? [], shownTexts)]) : [];
  const lookAlikes = lookAlikesOf(name, listings);
  const toolsOf: TrustFacts['toolsOf'] = (digest) => {
    const names = new Set(lists.get(digest)?.map((tool) => tool.name));
    return assessed?.filter((tool) => names.has(tool.name)) ?? [];
  };
  const release = {
    version: first('version'),
    assessedVersion: assessedVersionOf(observed.filter(tellsOfTools)),
    repository: first('repository'),
    packages: packagesOf(correctPackages(listings, overrides)),
  };
  const advisories = serverAdvisories(osvRecords, release);
  const findings = [
    ...trustFindings({ auth, lookAlikes, observations, toolsOf }),
    ...textFindings(texts),
    ...maliceFindings(overrides),
    ...malwareFindings(advisories),
    ...observed.flatMap((list) => list.findings ?? []),
  ];
  const risk = gradeServer(assessed, findings, dismissedRules(overrides), hasOpenGaps(observed));
  const malicious = isMalicious({ overrides, risk });
  const tools = assessed && toolRecords(assessed, { slug, name }, malicious, first('title'), namesTrifecta(risk));
  const sources = uniqueBy(listings, ({ name, origin, source }) => `${name} ${origin} ${source}`).map((listing) => ({
    source: listing.source,
    origin: listing.origin,
    name: listing.name,
    version: listing.version ?? null,
    observedAt: dateOf(listing),
  }));
  const toolSources = uniqueBy(observed.map(toolSourceOf), (source) => JSON.stringify(source));
  const self = `/v1/servers/${slug}`;

  return {
    slug,
    name,
    title: first('title'),
    description: first('description'),
    version: release.version,
    assessedVersion: release.assessedVersion,
    releasedAt: first('publishedAt'),
    status: listings[0]?.status ?? 'active',
    repository: release.repository,
    packages: release.packages,
    remotes: remotesOf(listings),
    readOnlyWhen: first('readOnlyWhen') ?? [],
    identity: identityOf(name, listings, lookAlikes),
    auth,
    risk: Object.assign(risk, { residual: residualOf(risk, tools) }),
    capabilities: CAPABILITIES.filter((capability) => tools?.some((tool) => tool.capabilities.includes(capability))),
    toolCount: tools?.length ?? 0,
    toolSource: toolSources[0] ?? null,
    toolSources,
    ...shownTexts,
    overrides: pinned.length === 0 ? [] : [...overrides, ...(assessed ?? []).flatMap((tool) => tool.overrides)],
    everydayNames: listings.flatMap(({ origin, everydayNames = [] }) => (origin === 'starter' ? everydayNames : [])),
    advisories,
    // Only a catalogue knows the neighbours, and fills them in on write.
    related: [],
    sources,
    scans: scansOf(listings),
    observedAt: new Date(Math.max(...sources.map(({ observedAt }) => Date.parse(observedAt)))).toISOString(),
    engineVersion: ENGINE_VERSION,
    links: { self, tools: `${self}/tools`, policy: `${self}/policy` },
    tools: tools ?? [],
    recommendedPolicy: recommendPolicy(tools, malicious),
  };
}

/** Assesses one observation on its own, as if it were all that a catalogue held. */
export function assessObservation(observation: Observation, now: string): AssessedServer {
  const { name, toolList: { tools = [] } = {} } = observation;
  // A digest tells lists apart, and there is only one.
  const observations = [toStoredObservation(observation, now, name)];
  return assessServer({ name, slug: plainSlug(name), observations, lists: new Map([[name, tools]]) });
}

function packagesOf(listings: readonly Listing[]): ServerSummary['packages'] {
  const all = listings
    .flatMap(({ packages }) => packages)
    .map((item) => ({ item, key: findPackageKey(item) ?? item.identifier }));
  const withTransport = new Set(all.filter(({ item }) => item.transport).map(({ key }) => key));
  const telling = all.filter(({ item, key }) => item.transport || !withTransport.has(key));
  return uniqueBy(telling, ({ item, key }) => `${item.transport} ${key}`).map(({ item }) => ({
    registryType: item.registryType,
    identifier: item.identifier,
    version: item.version ?? null,
    transport: item.transport ?? null,
  }));
}

function scansOf(listings: readonly DatedListing[]): ServerSummary['scans'] {
  const scans = listings.flatMap((listing) => {
    if (!listing.scan) return [];
    const { kind, target, outcome, detail, protocolVersion } = listing.scan;
    return { kind, target, outcome, detail, protocolVersion, observedAt: dateOf(listing) };
  });
  return uniqueBy(
    scans.sort((a, b) => compareText(b.observedAt, a.observedAt)),
    ({ target }) => target,
  );
}

function remotesOf(listings: readonly Listing[]): ServerSummary['remotes'] {
  const all = listings.flatMap(({ remotes }) => remotes).map(({ type, url }) => ({ type, url }));
  return uniqueBy(all, ({ type, url }) => `${type} ${findEndpoint(url)?.key ?? url}`);
}
