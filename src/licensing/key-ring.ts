import { LRUCache } from 'lru-cache';
import type { Db } from '../db/database.js';
import { type Entitlement, getPlan, type Plan } from './plans.js';
import { hashKey, isKeyShaped, type KeyHash } from './tokens.js';

/** What a valid key may do. */
export interface Grant {
  keyId: string;
  licenceId: string;
  licensee: string;
  plan: string;
  quota: number;
  rateLimit: number;
  entitlements: readonly Entitlement[];
}

/** Short enough that a revocation reaches every process within two seconds, with no message to lose. */
const TRUST_MS = 1000;

export class KeyRing {
  readonly #grants: LRUCache<KeyHash, Grant>;

  constructor(db: Db, plans: readonly Plan[]) {
    this.#grants = new LRUCache({
      max: 10_000,
      ttl: TRUST_MS,
      ignoreFetchAbort: true,
      fetchMethod: (hash) => findGrant(db, plans, hash),
    });
  }

  async find(key: string): Promise<Grant | undefined> {
    return isKeyShaped(key) ? this.#grants.fetch(hashKey(key)) : undefined;
  }
}

async function findGrant(db: Db, plans: readonly Plan[], hash: KeyHash): Promise<Grant | undefined> {
  const row = await db
    .selectFrom('api_keys')
    .innerJoin('licences', 'licences.id', 'api_keys.licence_id')
    .select(['api_keys.id', 'licence_id', 'licensee', 'plan', 'quota', 'rate_limit'])
    .where('hash', '=', hash)
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
  if (!row) return undefined;
  const plan = getPlan(plans, row.plan);
  return {
    keyId: row.id,
    licenceId: row.licence_id,
    licensee: row.licensee,
    plan: plan.id,
    quota: row.quota ?? plan.quota,
    rateLimit: row.rate_limit ?? plan.rateLimit,
    entitlements: plan.entitlements,
  };
}
