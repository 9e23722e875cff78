import { CHOICES, type StoredModel, scaleFor, toChances } from '../../src/risk/learnt/model.js';

export interface Example {
  /** Our own examples have none. */
  publisher: string | undefined;
  features: readonly number[];
  /** The right chance for each output, where it is known. */
  targets: readonly (number | undefined)[];
  weight: number;
}

/** These were chosen by cross-validation. */
export interface FitSettings {
  width: number;
  epochs: number;
  rate: number;
  /** The share of an example's features that each step hides, so that no verdict comes to rest on one word. */
  dropout: number;
  /** A feature is learnt once it has this many votes: one from each publisher, and one from each example of ours. */
  fewestVotes: number;
  /** Halfway through, only this many features are kept, since a small model is a quick one. */
  mostFeatures: number;
}

const OUTPUT_RATE = 0.02;
/** A step with less error than this is skipped. */
const NEGLIGIBLE = 0.003;

/** Seeded, so that the same examples always give the same model. */
export function randomNumbers(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The commonest come first, so that the rows that are read most lie together in memory. */
function commonFeatures(examples: readonly Example[], fewestVotes: number): number[] {
  const found = new Map<number, { uses: number; voters: (string | undefined)[] }>();
  for (const { publisher, features } of examples) {
    for (const feature of new Set(features)) {
      const tally = found.get(feature) ?? { uses: 0, voters: [] };
      if (tally.uses++ === 0) found.set(feature, tally);
      if (tally.voters.length < fewestVotes && !(publisher && tally.voters.includes(publisher)))
        tally.voters.push(publisher);
    }
  }
  return [...found]
    .filter(([, { voters }]) => voters.length === fewestVotes)
    .sort(([, a], [, b]) => b.uses - a.uses)
    .map(([feature]) => feature);
}

/** Weights in rows of one length. Each row has one AdaGrad rate, which falls as its errors add up. */
class Layer {
  readonly weights: Float32Array;
  private readonly squares: Float64Array;
  private readonly width: number;

  constructor(rows: number, width: number, initial: () => number) {
    this.weights = Float32Array.from({ length: rows * width }, initial);
    this.squares = new Float64Array(rows).fill(0.1);
    this.width = width;
  }

  row(row: number): Float32Array {
    return this.weights.subarray(row * this.width, (row + 1) * this.width);
  }

  /** Adds a multiple of one row to `sums`. */
  addTo(sums: Float64Array, row: number, factor: number): void {
    for (let unit = 0, at = row * this.width; unit < this.width; unit++, at++)
      sums[unit] = (sums[unit] as number) + factor * (this.weights[at] as number);
  }

  dot(values: Float64Array, row: number): number {
    let sum = 0;
    for (let unit = 0, at = row * this.width; unit < this.width; unit++, at++)
      sum += (values[unit] as number) * (this.weights[at] as number);
    return sum;
  }

  /** Moves one row against `slopes`. `square` is their mean square. */
  descend(row: number, slopes: Float64Array, square: number, rate: number): void {
    this.squares[row] = (this.squares[row] as number) + square;
    const step = rate / Math.sqrt(this.squares[row] as number);
    for (let unit = 0, at = row * this.width; unit < this.width; unit++, at++)
      this.weights[at] = (this.weights[at] as number) - step * (slopes[unit] as number);
  }
}

function meanSquare(values: Float32Array | Float64Array): number {
  let sum = 0;
  for (const value of values) sum += value * value;
  return sum / values.length;
}

/** The rows that matter most, by their weights and by how often they are used. */
function weightiest(rows: Layer, known: readonly number[][], most: number): Set<number> {
  const uses = new Map<number, number>();
  for (const each of known) for (const row of each) uses.set(row, (uses.get(row) ?? 0) + 1);
  const ranked = Array.from(uses, ([row, count]) => ({ row, worth: meanSquare(rows.row(row)) * count ** 0.3 }));
  return new Set(
    ranked
      .sort((a, b) => b.worth - a.worth)
      .slice(0, most)
      .map(({ row }) => row),
  );
}

/** Fits a model by stochastic gradient descent on cross-entropy. */
export function fitModel(examples: readonly Example[], settings: FitSettings): StoredModel {
  const { width, epochs, rate, dropout, fewestVotes, mostFeatures } = settings;
  const random = randomNumbers();
  const features = commonFeatures(examples, fewestVotes);
  const rowOf = new Map(features.map((feature, row) => [feature, row]));
  let known = examples.map((example) => [...new Set(example.features)].flatMap((each) => rowOf.get(each) ?? []));
  const heads = examples[0]?.targets.length ?? CHOICES;
  const rows = new Layer(features.length, width, () => 0);
  const biases = new Layer(1, width, () => 0.1);
  const outputs = new Layer(heads, width + 1, () => 0.8 * random() - 0.4);
  // The last unit is always 1, and carries the outputs' biases.
  const [units, slopes] = [new Float64Array(width + 1), new Float64Array(width + 1)];

  const learn = (index: number, pace: number): void => {
    const { targets, weight } = examples[index] as Example;
    const shown = (known[index] as number[]).filter(() => random() >= dropout);
    const scale = scaleFor(shown.length / (1 - dropout)) / (1 - dropout);
    units.fill(0)[width] = 1;
    biases.addTo(units, 0, 1);
    for (const row of shown) rows.addTo(units, row, scale);
    for (let unit = 0; unit < width; unit++) units[unit] = Math.max(0, units[unit] as number);
    const chances = toChances(targets.map((_, head) => outputs.dot(units, head)));
    const errors = chances.map((chance, head) => weight * (chance - (targets[head] ?? chance)));
    if (errors.every((error) => Math.abs(error) < NEGLIGIBLE)) return;

    slopes.fill(0);
    const activity = meanSquare(units);
    for (const [head, error] of errors.entries()) {
      outputs.addTo(slopes, head, error);
      outputs.descend(head, units, activity * error * error, pace * OUTPUT_RATE * error);
    }
    for (let unit = 0; unit <= width; unit++) if (units[unit] === 0 || unit === width) slopes[unit] = 0;
    const square = meanSquare(slopes);
    biases.descend(0, slopes, square, pace * rate);
    for (const row of shown) rows.descend(row, slopes, square, pace * rate * scale);
  };
  let kept = new Set<number>();
  for (let epoch = 0; epoch < epochs; epoch++) {
    if (epoch === epochs >> 1) {
      kept = weightiest(rows, known, mostFeatures);
      known = known.map((each) => each.filter((row) => kept.has(row)));
    }
    const order = examples.map((_, index) => ({ index, key: random() })).sort((a, b) => a.key - b.key);
    for (const { index } of order) learn(index, 1 - (0.8 * epoch) / epochs);
  }
  return store(
    features.filter((_, row) => kept.has(row)),
    rows.weights.filter((_, at) => kept.has(Math.floor(at / width))),
    biases.weights,
    outputs.weights,
  );
}

function store(
  features: readonly number[],
  rows: Float32Array,
  biases: Float32Array,
  outputs: Float32Array,
): StoredModel {
  const rounded = (values: Float32Array): number[] => Array.from(values, (value) => Number(value.toFixed(4)));
  const step = rows.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const hashes = Buffer.alloc(4 * features.length);
  for (const [row, feature] of features.entries()) hashes.writeInt32LE(feature, 4 * row);
  const length = biases.length + 1;
  return {
    features: hashes.toString('base64'),
    rows: Buffer.from(Int8Array.from(rows, (weight) => Math.round(weight / step)).buffer).toString('base64'),
    step,
    biases: rounded(biases),
    outputs: Array.from({ length: outputs.length / length }, (_, head) =>
      rounded(outputs.subarray(head * length, (head + 1) * length)),
    ),
  };
}
