// The loops here run for every letter of every text. They use no export, since V8 reads one anew at each use.

const SHARED = new Uint16Array(1 << 16);
const SHARED_BYTES = Buffer.from(SHARED.buffer);
/** The text that `SHARED` holds. A sentence is scanned twice in a row. */
let shared = '';

/** A text's code units and then a 0, good until the next call. Scanning them is twice as quick as scanning the string. */
export function codesOf(text: string): Uint16Array {
  if (text === shared) return SHARED;
  const codes = text.length < SHARED.length ? SHARED : new Uint16Array(text.length + 1);
  if (text.length < 24) for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
  else (codes === SHARED ? SHARED_BYTES : Buffer.from(codes.buffer)).write(text, 'utf16le');
  codes[text.length] = 0;
  if (codes === SHARED) shared = text;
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

export const isLower = (code: number | undefined): boolean => KINDS[code as number] === LOWER;
export const isEastAsian = (code: number | undefined): boolean => KINDS[code as number] === EAST_ASIAN;

/** Where the next letter of any script is, or else `end`. */
export function nextLetter(text: Uint16Array, from: number, end: number): number {
  let at = from;
  while (at < end && kindAt(text, at) === 0) at++;
  return at;
}

/** The hashes of the last word up to each of its last letters, since a stem lacks a few of them. */
const HASHES = new Int32Array(8);

/**
 * Where the word that starts here ends: `deleteFile`, `DELETE_FILE` and `HTTPDelete` each hold two, and an East Asian
 * character is one. It hashes the word on the way, so that reading a text makes few strings.
 */
export function readWord(text: Uint16Array, start: number): number {
  let hash = 0x811c9dc5 | 0;
  let end = start;
  if (kindAt(text, end) === EAST_ASIAN) HASHES[++end & 7] = Math.imul(hash ^ (text[start] as number), 0x01000193);
  if (end > start) return end;
  for (; kindAt(text, end) === UPPER; HASHES[++end & 7] = hash)
    hash = Math.imul(hash ^ ((text[end] as number) | UPPER), 0x01000193);
  const isPlural = text[end] === 115 && kindAt(text, end + 1) !== LOWER;
  if (end - start > 1 && kindAt(text, end) === LOWER && !isPlural) return end - 1;
  for (; kindAt(text, end) === LOWER; HASHES[++end & 7] = hash)
    hash = Math.imul(hash ^ (text[end] as number), 0x01000193);
  return end;
}

/** The 30-bit hash of the word last read, up to its end or at most six letters before. It ignores the case of A to Z. */
export const hashUpTo = (end: number): number => (HASHES[end & 7] as number) >> 2;
