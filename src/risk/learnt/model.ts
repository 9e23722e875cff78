/**
 * A network with one hidden layer. Each feature adds its row of small whole numbers to the hidden units, and each output
 * is a weighted sum of the units that are above zero. `npm run train` writes it in this form.
 */
export interface StoredModel {
  /** The features' hashes, as little-endian 32-bit numbers in base64. */
  features: string;
  /** A signed byte for each feature and unit, in base64. */
  rows: string;
  /** What 1 in a row is worth. */
  step: number;
  /** Each unit's bias. Their number is a multiple of four. */
  biases: number[];
  /** For each output, a weight for each unit and then a bias. */
  outputs: number[][];
}

/** The chance of each output. The first `CHOICES` exclude one another, and the others stand alone. */
export type Model = (features: readonly number[]) => number[];

export const CHOICES = 5;
const USUAL_FEATURES = 50;

/** The sum of many features is scaled down, or length alone would make a model sure. */
export const scaleFor = (count: number): number => Math.sqrt(Math.min(1, USUAL_FEATURES / count));

/** Turns the outputs' sums into chances, in place. */
export function toChances(sums: number[]): number[] {
  let [top, total] = [-Infinity, 0];
  for (let at = 0; at < CHOICES; at++) top = Math.max(top, sums[at] as number);
  for (let at = 0; at < CHOICES; at++) total += sums[at] = Math.exp((sums[at] as number) - top);
  for (let at = 0; at < sums.length; at++)
    sums[at] = at < CHOICES ? (sums[at] as number) / total : 1 / (1 + Math.exp(-(sums[at] as number)));
  return sums;
}

const int32s = (base64: string): Int32Array => new Int32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);

/** Builds a search for the known ones among some features, each once. A Map and a Set would take several times as long. */
function featureSearch(hashes: Int32Array): (features: readonly number[]) => number[] {
  const bits = Math.ceil(Math.log2(hashes.length + 1)) + 1;
  // Three numbers to a slot: a feature, its place counted from 1, and the last search that met it.
  const slots = new Int32Array(3 << bits);
  const slotOf = (feature: number): number => {
    let slot = 3 * ((feature << 2) >>> (32 - bits));
    while (slots[slot] !== feature && slots[slot + 1] !== 0) slot = slot + 3 === slots.length ? 0 : slot + 3;
    return slot;
  };
  hashes.forEach((feature, place) => {
    slots.set([feature, place + 1], slotOf(feature));
  });
  let search = 0;
  return (features) => {
    const places: number[] = [];
    search = (search + 1) | 0;
    for (const feature of features) {
      const slot = slotOf(feature);
      if (slots[slot + 1] === 0 || slots[slot + 2] === search) continue;
      slots[slot + 2] = search;
      places.push((slots[slot + 1] as number) - 1);
    }
    return places;
  };
}

/** A feature counts once, however often it is listed. Whole numbers add up to the same in any order. */
export function loadModel({ features, rows, step, biases, outputs }: StoredModel): Model {
  const placesOf = featureSearch(int32s(features));
  // Four units are read at once, since these sums are most of the work.
  const fours = int32s(rows);
  const width = biases.length;
  const stride = width / 4;
  const totals = new Int32Array(width);
  const weights = Float64Array.from(outputs.flat());
  return (found) => {
    const places = placesOf(found);
    for (let four = 0; four < stride; four++) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let at = 0; at < places.length; at++) {
        const bytes = fours[(places[at] as number) * stride + four] as number;
        first += (bytes << 24) >> 24;
        second += (bytes << 16) >> 24;
        third += (bytes << 8) >> 24;
        fourth += bytes >> 24;
      }
      totals[4 * four] = first;
      totals[4 * four + 1] = second;
      totals[4 * four + 2] = third;
      totals[4 * four + 3] = fourth;
    }
    const scale = step * scaleFor(places.length);
    const sums: number[] = [];
    for (let output = 0; output < outputs.length; output++) sums.push(weights[output * (width + 1) + width] as number);
    for (let unit = 0; unit < width; unit++) {
      const value = (totals[unit] as number) * scale + (biases[unit] as number);
      for (let output = 0; value > 0 && output < sums.length; output++)
        sums[output] = (sums[output] as number) + value * (weights[output * (width + 1) + unit] as number);
    }
    return toChances(sums);
  };
}

/** Loads on first use, since most commands assess nothing. */
export function lazyModel(stored: StoredModel): Model {
  let model: Model | undefined;
  return (features) => {
    model ??= loadModel(stored);
    return model(features);
  };
}
