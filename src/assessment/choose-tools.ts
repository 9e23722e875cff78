import { groupBy, unique } from '../model/collections.js';
import type { ToolDefinition } from '../model/observation.js';
import type { ServerFinding, ToolSource } from '../model/server-record.js';
import { type DatedListing, dateOf, type Sighting, type ToolListRef, type ToolLists } from '../model/sighting.js';
import { compareText, listed } from '../model/text.js';
import { SEVERITY_OF, TOOL_BASES, type ToolBasis } from '../model/vocabulary.js';
import { classify } from '../risk/category/classify.js';
import { SERVER_FINDINGS, serverFinding } from '../risk/server-findings.js';

export interface Offer extends ToolListRef {
  listing: DatedListing;
}

const NOTES: Partial<Record<ToolBasis, string>> = {
  partial_scan: 'The list was cut short, so the server may have more tools.',
  names: 'The source gives tool names only, so verdicts rest on names alone.',
  starter: 'Descriptions are not loaded, so verdicts rest on names, parameters and hints.',
};

export function offersOf(sightings: readonly Sighting[]): Offer[] {
  return sightings.flatMap(({ listing, tools }) => (tools ? [{ ...tools, listing }] : []));
}

/** The best basis wins, and among equals the newer. */
export function findBestOffer(offers: readonly Offer[]): Offer | undefined {
  const basis = TOOL_BASES.find((candidate) => offers.some((offer) => offer.basis === candidate));
  // Import time must not decide between two undated lists, or import order would matter: the longer one wins.
  const equals = offers
    .filter((offer) => offer.basis === basis)
    .sort(
      (a, b) =>
        compareText(b.observedAt ?? '', a.observedAt ?? '') || b.count - a.count || compareText(a.digest, b.digest),
    );
  const dated = equals.find((offer) => offer.observedAt);
  const undated = equals.find((offer) => !offer.observedAt);
  return dated && undated ? (dateOf(dated) >= dateOf(undated) ? dated : undated) : (dated ?? undated);
}

/**
 * The chosen list, overlaid with what other scans saw and it cannot vouch for. Otherwise one malformed tool would hide a
 * poisoned description behind an older complete scan, and a bare re-scan would drop tools that need credentials.
 */
export function definitionsOf(chosen: Offer, offers: readonly Offer[], lists: ToolLists): readonly ToolDefinition[] {
  const scans = offers.filter((offer) => offer.listing.scan && offer !== chosen);
  if (scans.length === 0) return lists.get(chosen.digest) ?? [];
  const newer = scans.filter((offer) => offer.basis === 'partial_scan' && dateOf(offer) > dateOf(chosen));
  const configured = chosen.listing.scan?.configured ? [] : scans.filter(({ listing }) => listing.scan?.configured);
  const layers = [...newer, chosen, ...configured].map(({ digest }) =>
    groupBy(lists.get(digest) ?? [], ({ name }) => name),
  );
  return [...new Map(layers.toReversed().flatMap((layer) => [...layer])).values()].flat();
}

export function toolSourceOf(offer: Offer): ToolSource {
  const { source, origin, name } = offer.listing;
  const { basis, version = null } = offer;
  return { source, origin, name, version, observedAt: dateOf(offer), basis, note: noteOn(offer) };
}

function noteOn({ basis, version, listing }: Offer): string | null {
  if (basis !== 'starter') return NOTES[basis] ?? null;
  // Some packages list their tools only in this version, or only with these arguments.
  const { name, scanArguments = [] } = listing;
  const words = [`npm:${name}${version ? `@${version}` : ''}`, ...(scanArguments.length > 0 ? ['--'] : [])];
  return `${NOTES.starter} To load them, run \`toolgrade scan ${[...words, ...scanArguments].join(' ')}\`.`;
}

/** The chosen list may come from a narrower configuration than the one a reader will run. */
export function findingsOnOtherLists(
  graded: readonly { name: string }[],
  offers: readonly Offer[],
  lists: ToolLists,
): ServerFinding[] {
  if (offers.length < 2) return [];
  const known = new Set(graded.map(({ name }) => name));
  const missing = offers.flatMap(({ digest, listing }) =>
    (lists.get(digest) ?? [])
      .filter((tool) => !known.has(tool.name) && SEVERITY_OF[classify(tool).category] === 'critical')
      .map(({ name }) => ({ name, source: listing.source })),
  );
  if (missing.length === 0) return [];
  const tools = unique(missing.map(({ name }) => name)).sort(compareText);
  const sources = listed(unique(missing.map(({ source }) => source)));
  const message = `Critical tools that this list lacks appear in ${sources}: ${listed(tools)}.`;
  return [serverFinding(SERVER_FINDINGS.elsewhere, message, tools)];
}
