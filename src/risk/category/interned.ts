/** V8's own copy of a string, as it keeps for property names. Two such copies compare by address alone. */
export function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}
