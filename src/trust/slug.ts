import { sha256 } from '../model/digest.js';

/** A name with no ASCII letter or digit has no plain slug to speak of, so its hash stands in. */
export function plainSlug(name: string): string {
  return (name.toLowerCase().match(/[a-z0-9]+/g) ?? [shortHash(name)]).join('-');
}

/** For clashes. A plain slug never holds two dashes in a row, so no name can be crafted to take this one. */
export function suffixedSlug(name: string): string {
  return `${plainSlug(name)}--${shortHash(name)}`;
}

function shortHash(name: string): string {
  return sha256(JSON.stringify(name)).slice(0, 10);
}
