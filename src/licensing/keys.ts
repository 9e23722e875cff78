import { sql } from 'kysely';
import type { Db } from '../db/database.js';
import { AppError } from '../model/errors.js';
import { DEFAULT_PLAN, getPlan, type Plan } from './plans.js';
import { hashKey, newId, newKey, type PlainKey } from './tokens.js';

export interface KeyRequest {
  licensee: string;
  plan?: string;
  quota?: number;
  rateLimit?: number;
}

export interface IssuedKey {
  id: string;
  key: PlainKey;
  licence: string;
}

export interface KeyListing {
  id: string;
  hint: string;
  licence: string;
  licensee: string;
  plan: string;
  createdAt: Date;
  revokedAt: Date | null;
}

/** Creates a licence and its first key. Only the hash is kept, so the key cannot be shown again. */
export function createKey(db: Db, plans: readonly Plan[], request: KeyRequest): Promise<IssuedKey> {
  const plan = getPlan(plans, request.plan ?? DEFAULT_PLAN).id;
  const issued = { id: newId('key'), key: newKey(), licence: newId('lic') };
  return db.transaction().execute(async (trx) => {
    await trx
      .insertInto('licences')
      .values({
        id: issued.licence,
        licensee: request.licensee,
        plan,
        quota: request.quota,
        rate_limit: request.rateLimit,
      })
      .execute();
    await trx
      .insertInto('api_keys')
      .values({ id: issued.id, licence_id: issued.licence, hash: hashKey(issued.key), hint: issued.key.slice(0, 10) })
      .execute();
    return issued;
  });
}

export function listKeys(db: Db): Promise<KeyListing[]> {
  return db
    .selectFrom('api_keys')
    .innerJoin('licences', 'licences.id', 'api_keys.licence_id')
    .select([
      'api_keys.id',
      'hint',
      'licence_id as licence',
      'licensee',
      'plan',
      'api_keys.created_at as createdAt',
      'revoked_at as revokedAt',
    ])
    .orderBy('api_keys.created_at')
    .execute();
}

export async function revokeKey(db: Db, id: string): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('api_keys')
    .set({ revoked_at: sql`coalesce(revoked_at, now())` })
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n)
    throw new AppError('not-found', 'No key has that id. `toolgrade keys list` shows the ids.');
}
