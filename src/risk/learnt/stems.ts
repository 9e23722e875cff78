import { codesOf, EAST_ASIAN, endOfWord, hashBetween, kindOf, lowerOf, NO_LETTER } from '../letters.js';

/** A feature is a 30-bit hash of its parts. */
export const combine = (first: number, second: number): number =>
  Math.imul(Math.imul(first, 0x85ebca6b) ^ (first >>> 13) ^ second, 0x9e3779b1) >> 2;

export function hashOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash >> 2;
}

const [S, G, N, I, E, Y] = Array.from('sgniey', (letter) => letter.charCodeAt(0));
const letterAt = (text: Uint16Array, index: number): number => lowerOf(text[index]);

/** Drops an ending, so that "query" meets "queries", and "execute" meets "executes" and "executing". */
function endOfStem(text: Uint16Array, start: number, wordEnd: number): number {
  let end = wordEnd;
  if (end - start > 3 && letterAt(text, end - 1) === S && letterAt(text, end - 2) !== S) end--;
  const gerund = end - start > 6 && letterAt(text, end - 1) === G;
  if (gerund && letterAt(text, end - 2) === N && letterAt(text, end - 3) === I) end -= 3;
  if (end - start > 4 && letterAt(text, end - 1) === E) end--;
  if (end - start > 4 && (letterAt(text, end - 1) === Y || letterAt(text, end - 1) === I)) end--;
  return end;
}

const [A, AN, THE] = ['a', 'an', 'the'].map((word) => hashBetween(codesOf(word), 0, word.length));

/** The hashes of the first `most` words' stems, without articles. An East Asian character is a word. */
export function stemsOf(text: string, most = Infinity): number[] {
  const stems: number[] = [];
  const codes = codesOf(text);
  for (let start = 0; start < text.length && stems.length < most; start++) {
    const kind = kindOf(codes[start]);
    if (kind === NO_LETTER) continue;
    const end = kind === EAST_ASIAN ? start + 1 : endOfWord(codes, start);
    const stem = hashBetween(codes, start, endOfStem(codes, start, end));
    if (stem !== A && stem !== AN && stem !== THE) stems.push(stem);
    start = end - 1;
  }
  return stems;
}
