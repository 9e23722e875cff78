import { HashIndex } from '../hash-index.js';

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
  /** Each unit's bias. Their number is a multiple of eight. */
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
  let top = -Infinity;
  let total = 0;
  for (let at = 0; at < CHOICES; at++) top = Math.max(top, sums[at] as number);
  for (let at = 0; at < CHOICES; at++) total += sums[at] = Math.exp((sums[at] as number) - top);
  for (let at = 0; at < sums.length; at++)
    sums[at] = at < CHOICES ? (sums[at] as number) / total : 1 / (1 + Math.exp(-(sums[at] as number)));
  return sums;
}

const int32s = (base64: string): Int32Array => new Int32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);

/** Lists the rows of the known features in `found`, each once, and counts them. `met` is all zeros before and after. */
function findRows(index: HashIndex, features: readonly number[], found: Int32Array, met: Uint8Array): number {
  let count = 0;
  index.placesOf(features, found);
  for (let at = 0; at < features.length; at++) {
    const row = found[at] as number;
    if (row < 0 || met[row]) continue;
    met[row] = 1;
    found[count++] = row;
  }
  for (let at = 0; at < count; at++) met[found[at] as number] = 0;
  return count;
}

/** So many bytes add up within 16 bits. */
const ROWS_AT_ONCE = 256;
const EVERY_OTHER_BYTE = 0x00ff00ff;

/** Adds up rows of bytes, which is most of the work. Eight units are read at once, and each sum holds two of them. */
function addRows(bytes: Int32Array, found: Int32Array, count: number, totals: Int32Array): void {
  const stride = totals.length / 4;
  totals.fill(-128 * count);
  for (let from = 0; from < count; from += ROWS_AT_ONCE) {
    const to = Math.min(count, from + ROWS_AT_ONCE);
    for (let word = 0; word < stride; word += 2) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let at = from; at < to; at++) {
        const start = (found[at] as number) * stride + word;
        const first = bytes[start] as number;
        const second = bytes[start + 1] as number;
        a = (a + (first & EVERY_OTHER_BYTE)) | 0;
        b = (b + ((first >> 8) & EVERY_OTHER_BYTE)) | 0;
        c = (c + (second & EVERY_OTHER_BYTE)) | 0;
        d = (d + ((second >> 8) & EVERY_OTHER_BYTE)) | 0;
      }
      addPair(totals, 4 * word, a);
      addPair(totals, 4 * word + 1, b);
      addPair(totals, 4 * word + 4, c);
      addPair(totals, 4 * word + 5, d);
    }
  }
}

function addPair(totals: Int32Array, unit: number, pair: number): void {
  totals[unit] = (totals[unit] as number) + (pair & 0xffff);
  totals[unit + 2] = (totals[unit + 2] as number) + (pair >>> 16);
}

/** A feature counts once, however often it is listed. Whole numbers add up to the same in any order. */
export function loadModel({ features, rows, step, biases, outputs }: StoredModel): Model {
  const hashes = int32s(features);
  const [index, met, room] = [new HashIndex(hashes), new Uint8Array(hashes.length), new Int32Array(1024)];
  // Each byte is raised by 128, so that no sum borrows from its neighbour.
  const bytes = int32s(rows).map((four) => four ^ 0x80808080);
  const width = biases.length;
  const totals = new Int32Array(width);
  const weights = Float64Array.from(biases.flatMap((_, unit) => outputs.map((output) => output[unit] as number)));
  const starts = outputs.map((output) => output[width] as number);
  return (shown) => {
    const found = shown.length > room.length ? new Int32Array(shown.length) : room;
    const count = findRows(index, shown, found, met);
    addRows(bytes, found, count, totals);
    const scale = step * scaleFor(count);
    const sums = starts.slice();
    for (let unit = 0; unit < width; unit++) {
      const value = (totals[unit] as number) * scale + (biases[unit] as number);
      for (let output = 0; value > 0 && output < sums.length; output++)
        sums[output] = (sums[output] as number) + value * (weights[unit * sums.length + output] as number);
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
