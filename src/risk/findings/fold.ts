/** Cyrillic and Greek letters that pass for Latin ones, and typographic quotes. */
const LOOKALIKES = 'аеорсухіѕјԁοαινρ‘’“”';
const PLAIN = 'aeopcyxisjdoaivp\'\'""';
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/u;
/** Common Chinese, Japanese and Korean characters fold to themselves, so they are passed over. */
const FOLDABLE =
  /[\s_*`][\s_*`\p{Cf}]{1,100000}|[^ -)+-^a-~\u3041-\u30fe\u4e00-\u9fff\uac00-\ud7a3]|[A-Z](?<=[a-z]{2}[A-Z])(?=[a-z])/gu;

function foldPiece(piece: string, unseen: string): string {
  if (piece === '\n' || piece === '_' || /^[\t-\r\p{Z}_*`]/u.test(piece)) return ' ';
  if (piece >= 'A' && piece <= 'Z') return ` ${piece}`;
  if (UNSEEN.test(piece)) return unseen;
  const bare = piece.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  return PLAIN[LOOKALIKES.indexOf(bare.toLowerCase())] ?? (bare.length > 3 ? piece : bare);
}

/** Text as a model reads it: lower case, single spaces, plain letters, and `unseen` for each invisible character. */
export function fold(text: string, unseen: string): string {
  return text.replace(FOLDABLE, (piece) => foldPiece(piece, unseen)).toLowerCase();
}

/** Anything but printable ASCII and the dashes, bullets, arrows and rules that need no folding. */
const UNUSUAL = /[^ -~\t\n\r\u2013\u2014\u2022\u2190-\u2193\u2264\u2265\u2500-\u257f]/;

export const isPlain = (text: string): boolean => !UNUSUAL.test(text);

/** A cheaper fold for plain prose: good for deciding whether to look closer, not for finding a quote. */
export function foldRoughly(text: string): string {
  return text.toLowerCase().replace(/[\s_*`]{2,100000}|[\t\n\r_*`]/g, ' ');
}

/** Where an index into the folded text falls in the original. */
export function unfoldIndex(text: string, unseen: string, index: number): number {
  let shift = 0;
  for (const match of text.matchAll(FOLDABLE)) {
    if (match.index + shift >= index) break;
    shift += foldPiece(match[0], unseen).length - match[0].length;
  }
  return Math.max(0, index - shift);
}
