import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** A digest that ignores the order of object keys. */
export function digestOf(value: object): string {
  return sha256(stringify(value));
}
