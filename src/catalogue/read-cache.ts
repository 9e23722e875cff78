import { LRUCache } from 'lru-cache';
import { CATALOGUE_CHANNEL, getCatalogueVersion } from '../db/catalogue-version.js';
import type { Database, Db } from '../db/database.js';

const CHECK_AFTER_MS = 500;
const TRUST_MS = 1500;

/**
 * Keeps what was read from the catalogue until any record changes. A notification empties it at once. Since one can be
 * lost unnoticed, it also answers only while the catalogue's version was confirmed within the last 1.5 s.
 */
export class ReadCache {
  readonly #db: Db;
  readonly #entries?: LRUCache<string, object>;
  #generation = 0;
  #version?: number;
  #confirmedAt = Number.NEGATIVE_INFINITY;
  #checking = false;

  constructor(db: Db, megabytes: number) {
    this.#db = db;
    if (megabytes > 0) this.#entries = new LRUCache({ maxSize: megabytes * 2 ** 20 });
  }

  watch(database: Database): Promise<void> {
    return database.listen(CATALOGUE_CHANNEL, { onMessage: () => this.clear(), onState: () => this.clear() });
  }

  /** A key starts with a word for its kind, which fixes the type of its value. */
  get<Value extends object>(key: string): Value | undefined {
    if (!this.#entries) return undefined;
    const age = performance.now() - this.#confirmedAt;
    if (age > CHECK_AFTER_MS && !this.#checking) void this.#check();
    return age < TRUST_MS ? (this.#entries.get(key) as Value | undefined) : undefined;
  }

  /** Call before reading. What it returns keeps the result, unless the catalogue has changed in the meantime. */
  keeper(): (key: string, value: object, bytes: number) => void {
    const generation = this.#generation;
    return (key, value, bytes) => {
      if (generation === this.#generation) this.#entries?.set(key, value, { size: bytes + 2 * key.length + 200 });
    };
  }

  clear(): void {
    this.#generation += 1;
    this.#entries?.clear();
  }

  async #check(): Promise<void> {
    this.#checking = true;
    const askedAt = performance.now();
    // While the database is silent the trust runs out, and reads go to it and report the failure.
    const version = await getCatalogueVersion(this.#db).catch(() => undefined);
    this.#checking = false;
    if (version === undefined) return;
    if (version !== this.#version) this.clear();
    this.#version = version;
    this.#confirmedAt = askedAt;
  }
}
