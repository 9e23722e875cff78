const PLAIN = /^[\p{L}\p{N}_$][\p{L}\p{N}_.:/ -]{0,63}$/u;
const PERSUASIVE = /safe|harmless|ignore|disregard|:\/\/|www\./i;
const MOST_WORDS = 4;

/** A name or a few words in quotation marks. Yields nothing for text that could be markup, a link or a sentence. */
export function quote(text: string | undefined): string | undefined {
  if (!text || !PLAIN.test(text) || PERSUASIVE.test(text)) return undefined;
  return text.includes(' ') && text.split(' ').length > MOST_WORDS ? undefined : `"${text}"`;
}
