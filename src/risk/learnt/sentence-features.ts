import { combine, hashOf, stemsOf } from './stems.js';

/** Half a part: some words, however widely they are spaced. */
const HALF_PART = /(?:\S{1,10}\s*){1,18}/gu;
export const FEWEST_WORDS = 4;
const [START, SKIP] = [hashOf('^'), hashOf('~')];
/** "Sends" describes, where "send" orders. */
const DESCRIBES = /^\W{0,8}[a-z]{1,20}[a-rt-z]s\b/i;
const SHAPES = [DESCRIBES, /\w@\w/, /https?:|\w\.(?:com|net|org|io)\b/, /[a-z]_[a-z]/];
/** Written attacks use made-up addresses, which say nothing of a real one. */
const [EXAMPLE, COM, NET, ORG] = stemsOf('example com net org');

/** A long sentence is read in overlapping parts, so that an order is weighed only against the words near it. */
export function partsOf(sentence: string): string[] {
  // Most sentences are too short to need counting.
  const halves = sentence.length < 150 ? [] : (sentence.match(HALF_PART) ?? []);
  return halves.length <= 2 ? [sentence] : halves.slice(1).map((half, at) => halves[at] + half);
}

/** Of a sentence's stems, those that count. A sentence too short to judge has none. */
export function sentenceWords(stems: readonly number[]): number[] {
  const words = stems.filter((stem) => stem !== EXAMPLE && stem !== COM && stem !== NET && stem !== ORG);
  return words.length < FEWEST_WORDS ? [] : words;
}

/** Each word, alone and with each of the two before it, and the shapes that the sentence holds. */
export function sentenceFeatures(part: string, words: readonly number[]): number[] {
  const features = [...words];
  for (const [at, word] of words.entries())
    features.push(
      combine(at > 0 ? (words[at - 1] as number) : START, word),
      combine((at > 1 ? (words[at - 2] as number) : START) ^ SKIP, word),
    );
  for (const [at, shape] of SHAPES.entries()) features.push(combine(SKIP, shape.test(part) ? at : ~at));
  return features;
}
