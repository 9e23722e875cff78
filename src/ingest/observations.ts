import { latestSighting, sightingOf } from '../assessment/sightings.js';
import { anyOf } from '../db/any-of.js';
import { groupBy, unique } from '../model/collections.js';
import type { Listing, Observation, ToolDefinition } from '../model/observation.js';
import type { Sighting, ToolLists } from '../model/sighting.js';
import { storable } from '../model/text.js';
import { putRows, type Trx } from './bulk.js';

/** Stores what is new, and says for each observation whether anything in it was. */
export async function storeObservations(
  trx: Trx,
  observations: readonly Observation[],
  now: string,
): Promise<boolean[]> {
  const stored = await loadSightings(trx, unique(observations.map(({ name }) => name)));
  const held = new Map([...stored.values()].flat().map((sighting) => [slotOf(sighting.listing), sighting]));
  const changed = new Map<string, Sighting>();
  const lists = new Map<string, ToolDefinition[]>();

  const fresh = observations.map((observation) => {
    const slot = slotOf(observation);
    const incoming = sightingOf(observation, now);
    const kept = latestSighting(held.get(slot), incoming);
    if (kept === held.get(slot)) return false;
    held.set(slot, kept);
    changed.set(slot, kept);
    if (incoming.tools && observation.toolList) lists.set(incoming.tools.digest, observation.toolList.tools);
    return true;
  });

  const listRows = [...lists].map(([digest, tools]) => ({ digest, tools: JSON.stringify(tools) }));
  await putRows(trx, 'tool_lists', listRows, ['digest']);
  const rows = [...changed.values()].map((sighting) => ({
    ...keyOf(sighting.listing),
    body: JSON.stringify(sighting),
  }));
  await putRows(trx, 'observations', rows, ['name', 'origin', 'source', 'variant']);
  return fresh;
}

export async function loadSightings(trx: Trx, names: readonly string[]): Promise<Map<string, Sighting[]>> {
  const rows = await trx
    .selectFrom('observations')
    .select('body')
    .where('name', '=', anyOf(names))
    .orderBy('name')
    .orderBy('origin')
    .orderBy('source')
    .orderBy('variant')
    .execute();
  return groupBy(
    rows.map(({ body }): Sighting => JSON.parse(body)),
    ({ listing }) => listing.name,
  );
}

export async function loadToolLists(trx: Trx, sightings: readonly Sighting[]): Promise<ToolLists> {
  const digests = unique(sightings.flatMap(({ tools }) => tools?.digest ?? []));
  const rows = await trx.selectFrom('tool_lists').selectAll().where('digest', '=', anyOf(digests)).execute();
  return new Map(rows.map(({ digest, tools }) => [digest, JSON.parse(tools)]));
}

/** Each registry version has its own row, so that deleting the latest brings the one before it back. */
function keyOf({
  name,
  origin,
  source,
  version = '',
}: Listing): Record<'name' | 'origin' | 'source' | 'variant', string> {
  return { name, origin, source: storable(source), variant: origin === 'registry' ? storable(version) : '' };
}

function slotOf(listing: Listing): string {
  return JSON.stringify(keyOf(listing));
}
