import { sql } from 'kysely';
import type { Db } from '../db/database.js';

/** Counts lookups in memory and saves them now and then. They only order re-scans, so losing a few costs nothing. */
export class Popularity {
  #counts = new Map<number, number>();

  count(serverId: number): void {
    this.#counts.set(serverId, (this.#counts.get(serverId) ?? 0) + 1);
  }

  async save(db: Db): Promise<void> {
    const counts = this.#counts;
    if (counts.size === 0) return;
    this.#counts = new Map();
    await sql`
      insert into lookup_counts select * from unnest(${[...counts.keys()]}::bigint[], ${[...counts.values()]}::bigint[]) order by 1
      on conflict (server_id) do update set lookups = lookup_counts.lookups + excluded.lookups
    `.execute(db);
  }
}
