import { randomBytes } from 'node:crypto';
import { sha256 } from '../model/digest.js';

/** Distinct types, so that a plain key cannot be stored where its hash belongs. */
export type PlainKey = string & { readonly brand: 'plain key' };
export type KeyHash = string & { readonly brand: 'key hash' };

const KEY_SHAPE = /^tg_[sp]k_[0-9a-f]{48}$/;

export function newKey(kind: 'sk' | 'pk'): PlainKey {
  return `tg_${kind}_${randomBytes(24).toString('hex')}` as PlainKey;
}

export function isKeyShaped(text: string): text is PlainKey {
  return KEY_SHAPE.test(text);
}

/** A key has 192 random bits, so a fast hash is enough. */
export function hashKey(key: PlainKey): KeyHash {
  return sha256(key) as KeyHash;
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(8).toString('hex')}`;
}
