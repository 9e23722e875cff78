import { sql } from 'kysely';
import type { Db } from '../db/database.js';

const FIRST_AT = 2000;
const GROWTH = 3;

/**
 * Plans made from the statistics of a small table turn quadratic as it grows. Tell the result how many servers a run
 * has written so far, and it analyses the database whenever that has tripled.
 */
export function statisticsKeeper(db: Db): (written: number) => Promise<void> {
  let due = FIRST_AT;
  return async (written) => {
    if (written < due) return;
    await sql`analyze`.execute(db);
    due = written * GROWTH;
  };
}
