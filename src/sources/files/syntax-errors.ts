/** How saved or pasted JSON usually goes wrong, where the parser's own message would not say. */
const COMMON_SLIPS: readonly [RegExp, string][] = [
  [/^[ \t]*```/m, 'remove the Markdown code fence'],
  [/^[ \t]*(?:\/\/|\/\*)/m, 'JSON has no comments'],
  [/\}\r\{/, 'end lines with LF or CRLF, not CR alone'],
  [/^\}\r?\n\{/m, 'put each record on one line, or all of them in an array'],
  [/^(?:event|data): /m, 'keep only the JSON after "data:"'],
];

export function describeSyntaxError(error: unknown, text: string): string {
  const slip = COMMON_SLIPS.find(([pattern]) => pattern.test(text))?.[1];
  // The engine's message quotes the input, which may hold a secret or a terminal escape.
  const message = error instanceof Error ? error.message : '';
  const cause = /^[\w ',:}\]-]+?(?= in JSON| at position|, (?:\.{3})?"|$)/.exec(message)?.[0] ?? 'Unexpected character';
  const position = /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1];
  const before = text.slice(0, Number(position ?? 0)).split('\n');
  const place = `${before.length > 1 ? `line ${before.length}, ` : ''}column ${(before.at(-1)?.length ?? 0) + 1}`;
  return `not valid JSON: ${cause}${position ? ` at ${place}` : ''}${slip ? ` (${slip})` : ''}`;
}
