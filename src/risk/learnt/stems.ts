import { codesOf, endOfWord, endsIn, hashBetween, isEastAsian, nextLetter } from '../letters.js';

/** A feature is a 30-bit hash of its parts. */
export const combine = (first: number, second: number): number =>
  Math.imul(Math.imul(first, 0x85ebca6b) ^ (first >>> 13) ^ second, 0x9e3779b1) >> 2;

export function hashOf(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193);
  return hash >> 2;
}

/** Drops an ending, so that "query" meets "queries", and "execute" meets "executes" and "executing". */
function endOfStem(text: Uint16Array, start: number, wordEnd: number): number {
  let end = wordEnd;
  if (end - start > 3 && endsIn(text, end, 's') && !endsIn(text, end, 'ss')) end--;
  if (end - start > 6 && endsIn(text, end, 'ing')) end -= 3;
  if (end - start > 4 && endsIn(text, end, 'e')) end--;
  if (end - start > 4 && (endsIn(text, end, 'y') || endsIn(text, end, 'i'))) end--;
  return end;
}

const [A, AN, THE] = ['a', 'an', 'the'].map((word) => hashBetween(codesOf(word), 0, word.length));

/** The hashes of the first `most` words' stems, without articles. An East Asian character is a word. */
export function stemsOf(text: string, most = Infinity): number[] {
  const stems: number[] = [];
  const codes = codesOf(text);
  for (let start = nextLetter(codes, 0, text.length); start < text.length && stems.length < most; ) {
    const end = isEastAsian(codes[start]) ? start + 1 : endOfWord(codes, start);
    const stem = hashBetween(codes, start, endOfStem(codes, start, end));
    if (stem !== A && stem !== AN && stem !== THE) stems.push(stem);
    start = nextLetter(codes, end, text.length);
  }
  return stems;
}
