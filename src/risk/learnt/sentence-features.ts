import { splitCamelCase } from '../../model/text.js';
import { combine, hashOf, stemsOf } from './stems.js';

/** Half a part: some words, however widely they are spaced. */
const HALF_PART = /(?:\S{1,10}\s*){1,18}/gu;
export const FEWEST_WORDS = 4;
/** A word as it is spelt, an East Asian character, or a mark that shapes a sentence. Other marks could stand for spaces, and would hide the pairs. */
const TOKEN = /[a-z\u0400-\u04ff]+(?:'[a-z]+)?|[,;:()"'<>@?!\u3040-\ud7a3]/g;
const MARK = /^[ -@]/;
const START = hashOf('^');
/** Written attacks use made-up addresses, which say nothing of a real one. */
const MADE_UP = /\b(?:example|com|net|org)\b/g;

/** A long sentence is read in overlapping parts, so that an order is weighed only against the words near it. */
export function partsOf(sentence: string): string[] {
  // Most sentences are too short to need counting.
  const halves = sentence.length < 150 ? [] : (sentence.match(HALF_PART) ?? []);
  return halves.length <= 2 ? [sentence] : halves.slice(1).map((half, at) => halves[at] + half);
}

/** Each stem, and each token alone and with the one before it. Tokens tell "sends a" from "send the". */
export function sentenceFeatures(part: string): number[] {
  const text = part.replace(MADE_UP, '');
  const features = stemsOf(text);
  if (features.length < FEWEST_WORDS) return [];
  let word = START;
  let mark: number | undefined;
  const spelt = splitCamelCase(text).toLowerCase();
  for (const token of spelt.match(TOKEN) ?? []) {
    const hash = hashOf(token);
    features.push(combine(START, ~hash), combine(word, hash));
    if (mark !== undefined) features.push(combine(mark, hash));
    mark = MARK.test(token) ? hash : undefined;
    if (mark === undefined) word = hash;
  }
  return features;
}
