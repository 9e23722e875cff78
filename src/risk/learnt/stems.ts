import { codesOf, hashUpTo, nextLetter, readWord } from '../letters.js';

/** A feature is a 30-bit hash of its parts. */
export const combine = (first: number, second: number): number =>
  Math.imul(Math.imul(first, 0x85ebca6b) ^ (first >>> 13) ^ second, 0x9e3779b1) >> 2;

export function hashOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash >> 2;
}

const [E, G, I, N, S, Y] = Array.from('eginsy', (letter) => letter.charCodeAt(0));
const before = (text: Uint16Array, end: number, back: number): number => (text[end - back] as number) | 32;

/** Drops an ending, so that "query" meets "queries", and "execute" meets "executes" and "executing". */
function endOfStem(text: Uint16Array, start: number, wordEnd: number): number {
  let end = wordEnd;
  if (end - start > 3 && before(text, end, 1) === S && before(text, end, 2) !== S) end--;
  if (end - start > 6 && before(text, end, 1) === G && before(text, end, 2) === N && before(text, end, 3) === I)
    end -= 3;
  if (end - start > 4 && before(text, end, 1) === E) end--;
  if (end - start > 4 && (before(text, end, 1) === Y || before(text, end, 1) === I)) end--;
  return end;
}

const [A, AN, THE] = ['a', 'an', 'the'].map((word) => hashUpTo(readWord(codesOf(word), 0)));

/** The hashes of the first `most` words' stems, without articles. */
export function stemsOf(text: string, most = 2 ** 29): number[] {
  const stems: number[] = [];
  const codes = codesOf(text);
  const { length } = text;
  for (let start = nextLetter(codes, 0, length); start < length && stems.length < most; ) {
    const end = readWord(codes, start);
    const stem = hashUpTo(endOfStem(codes, start, end));
    if (stem !== A && stem !== AN && stem !== THE) stems.push(stem);
    start = nextLetter(codes, end, length);
  }
  return stems;
}
