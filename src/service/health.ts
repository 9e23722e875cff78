import { sql } from 'kysely';
import type { Context } from './context.js';

export async function checkReady({ db }: Context): Promise<void> {
  await sql`select 1`.execute(db);
}
