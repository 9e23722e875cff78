// The loops here run for every letter of every text. They use no export, since V8 reads one anew at each use.

const SHARED = new Uint16Array(1 << 16);
const SHARED_BYTES = Buffer.from(SHARED.buffer);

/** A text's code units and then a 0, good until the next call. Scanning them is twice as quick as scanning the string. */
export function codesOf(text: string): Uint16Array {
  const codes = text.length < SHARED.length ? SHARED : new Uint16Array(text.length + 1);
  (codes === SHARED ? SHARED_BYTES : Buffer.from(codes.buffer)).write(text, 'utf16le');
  codes[text.length] = 0;
  return codes;
}

/** Only A to Z count as capitals, so other alphabets are never split by case. A capital's kind is the bit that lowers it. */
const LOWER = 1;
const EAST_ASIAN = 2;
const UPPER = 32;
const KINDS = new Uint8Array(0x10000)
  .fill(UPPER, 65, 91)
  .fill(LOWER, 97, 123)
  .fill(LOWER, 0xdf, 0x250)
  .fill(LOWER, 0x400, 0x460)
  .fill(EAST_ASIAN, 0x3040, 0xd7a4);

const kindAt = (text: Uint16Array, index: number): number => KINDS[text[index] as number] as number;
const lowerAt = (text: Uint16Array, index: number): number => (text[index] as number) | (kindAt(text, index) & UPPER);

export const isLower = (code: number | undefined): boolean => KINDS[code as number] === LOWER;
export const isEastAsian = (code: number | undefined): boolean => KINDS[code as number] === EAST_ASIAN;

/** Where the next letter of any script is, or else `end`. */
export function nextLetter(text: Uint16Array, from: number, end: number): number {
  let at = from;
  while (at < end && kindAt(text, at) === 0) at++;
  return at;
}

/** Where the word that starts here ends: `deleteFile`, `DELETE_FILE` and `HTTPDelete` each hold two. */
export function endOfWord(text: Uint16Array, start: number): number {
  let end = start;
  while (kindAt(text, end) === UPPER) end++;
  if (end - start > 1 && kindAt(text, end) === LOWER) {
    const isPlural = text[end] === 115 && kindAt(text, end + 1) !== LOWER;
    return isPlural ? end + 1 : end - 1;
  }
  while (kindAt(text, end) === LOWER) end++;
  return end;
}

/** Words are known by 30-bit hashes, so that reading a text makes few strings. It ignores the case of A to Z. */
export function hashBetween(text: Uint16Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ lowerAt(text, at), 0x01000193);
  return hash >> 2;
}

/** Whether these lower-case letters stand just before `end`, in either case. */
export function endsIn(text: Uint16Array, end: number, letters: string): boolean {
  for (let at = 1; at <= letters.length; at++)
    if (lowerAt(text, end - at) !== letters.charCodeAt(letters.length - at)) return false;
  return true;
}
