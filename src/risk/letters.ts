const SHARED = new Uint16Array(1 << 16);
const SHARED_BYTES = Buffer.from(SHARED.buffer);

/** A text's code units and then a 0, good until the next call. Scanning them is twice as quick as scanning the string. */
export function codesOf(text: string): Uint16Array {
  const codes = text.length < SHARED.length ? SHARED : new Uint16Array(text.length + 1);
  (codes === SHARED ? SHARED_BYTES : Buffer.from(codes.buffer)).write(text, 'utf16le');
  codes[text.length] = 0;
  return codes;
}

/** Only A to Z count as capitals, so other alphabets are never split by case. */
export const [NO_LETTER, LOWER, UPPER, EAST_ASIAN] = [0, 1, 2, 3];
const KINDS = new Uint8Array(0x10000)
  .fill(UPPER, 65, 91)
  .fill(LOWER, 97, 123)
  .fill(LOWER, 0xdf, 0x250)
  .fill(LOWER, 0x400, 0x460)
  .fill(EAST_ASIAN, 0x3040, 0xd7a4);

export const kindOf = (code: number | undefined): number => KINDS[code as number] as number;
export const lowerOf = (code: number | undefined): number => (code as number) | (kindOf(code) === UPPER ? 32 : 0);

/** Where the word that starts here ends: `deleteFile`, `DELETE_FILE` and `HTTPDelete` each hold two. */
export function endOfWord(text: Uint16Array, start: number): number {
  let end = start;
  while (kindOf(text[end]) === UPPER) end++;
  if (end - start > 1 && kindOf(text[end]) === LOWER) {
    const isPlural = text[end] === 115 && kindOf(text[end + 1]) !== LOWER;
    return isPlural ? end + 1 : end - 1;
  }
  while (kindOf(text[end]) === LOWER) end++;
  return end;
}

/** Words are known by 30-bit hashes, so that reading a text makes few strings. It ignores the case of A to Z. */
export function hashBetween(text: Uint16Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ lowerOf(text[at]), 0x01000193);
  return hash >> 2;
}
