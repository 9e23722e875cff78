/** Documents and queries are split here, so that they agree and Postgres sees only letters and digits. */

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
const RUN = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}]\\p{M}*)+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const CAMEL_BOUNDARY = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;

export interface SearchWord {
  whole: string;
  /** The humps of a camelCase word, or the characters of a script written without spaces. */
  parts: string[];
  unspaced: boolean;
}

export function searchWords(text: string): SearchWord[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  return (plain.match(RUN) ?? []).map((run) => {
    const unspaced = STARTS_UNSPACED.test(run);
    const parts = unspaced ? [...run] : run.split(CAMEL_BOUNDARY);
    return { whole: run.toLowerCase(), parts: parts.map((part) => part.toLowerCase()), unspaced };
  });
}

/** The words of the first `most` characters. A camelCase word is kept whole too, so that "github" finds "GitHub". */
export function indexedText(text: string, most: number): string {
  return searchWords(text.slice(0, most))
    .flatMap(({ whole, parts, unspaced }) => (unspaced || parts.length === 1 ? parts : [whole, ...parts]))
    .join(' ');
}
