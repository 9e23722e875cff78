import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../db/database.js';

const GAP_MS = 2000;

/** Spaces out the scans of one host, across every worker. */
export async function waitForTurn(db: Db, host: string, signal?: AbortSignal): Promise<void> {
  const gap = sql`${GAP_MS}::int * interval '1 millisecond'`;
  const { rows } = await sql<{ wait: number }>`
    insert into host_turns values (${host}, now() + ${gap})
    on conflict (host) do update set next_at = greatest(host_turns.next_at, now()) + ${gap}
    returning (extract(epoch from next_at - now()) * 1000)::int - ${GAP_MS} as wait
  `.execute(db);
  await setTimeout(Math.max(0, rows[0]?.wait ?? 0), undefined, { signal });
}
