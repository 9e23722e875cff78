import { digestOf } from '../model/digest.js';
import type { Observation } from '../model/observation.js';
import { type Dated, dateOf, type StoredObservation } from '../model/stored-observation.js';

export function toStoredObservation(
  { toolList, ...listing }: Observation,
  now: string,
  listDigest?: string,
): StoredObservation {
  if (!toolList) return { listing: Object.assign(listing, { recordedAt: now }) };
  // Texts go with the list, so that a later scan that fails cannot erase them.
  const { texts, ...rest } = listing;
  const { tools, version = listing.version, ...list } = toolList;
  const digest = listDigest ?? digestOf(tools);
  const dates = { observedAt: listing.observedAt, recordedAt: now };
  return {
    listing: Object.assign(rest, { recordedAt: now }),
    tools: Object.assign(list, { digest, count: tools.length, version, texts }, dates),
  };
}

/** What to keep when a source speaks again. Returns `held` itself when nothing is new. Known tools are never erased. */
export function latestObservation(held: StoredObservation | undefined, incoming: StoredObservation): StoredObservation {
  if (!held) return incoming;
  const listing = later(held.listing, incoming.listing);
  const tools = held.tools && incoming.tools ? later(held.tools, incoming.tools) : (held.tools ?? incoming.tools);
  return listing === held.listing && tools === held.tools ? held : { listing, tools };
}

function later<Part extends Dated>(held: Part, incoming: Part): Part {
  const [heldDigest = '', incomingDigest = ''] = [held, incoming].map(({ recordedAt: _when, ...content }) =>
    digestOf(content),
  );
  if (heldDigest === incomingDigest) return held;
  // Two accounts with one date cannot be told apart by age, and arrival order must not decide.
  if (held.observedAt && held.observedAt === incoming.observedAt) return incomingDigest > heldDigest ? incoming : held;
  return dateOf(incoming) >= dateOf(held) ? incoming : held;
}
