import type { Db } from '../db/database.js';

export async function countSlugs(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('servers')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('status', '<>', 'deleted')
    .executeTakeFirstOrThrow();
  return Number(count);
}

/** The slugs of servers that are not withdrawn, in order. */
export async function listSlugs(db: Db, offset: number, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('servers')
    .select('slug')
    .where('status', '<>', 'deleted')
    .orderBy('slug')
    .offset(offset)
    .limit(limit)
    .execute();
  return rows.map(({ slug }) => slug);
}
