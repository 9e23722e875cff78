import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** A digest that ignores the order of object keys. */
export function digestOf(value: object): string {
  return sha256(stringify(value));
}

/** What `digestOf` gives for a list and for each of its items, with every item written out only once. */
export function digestsOf<Item extends object>(items: readonly Item[]): { list: string; each: Map<Item, string> } {
  const each = new Map<Item, string>();
  const texts = items.map((item) => {
    const text = stringify(item);
    each.set(item, sha256(text));
    return text;
  });
  return { list: sha256(`[${texts.join(',')}]`), each };
}
