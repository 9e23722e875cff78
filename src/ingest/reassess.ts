import type { Db } from '../db/database.js';
import { ENGINE_VERSION } from '../risk/version.js';
import { writeCatalogue } from './ingest.js';
import { refreshNames } from './refresh.js';

/** On the embedded engine, requests wait while a batch is written. */
const BATCH = { servers: 25, tools: 100 };

interface ReassessOptions {
  signal?: AbortSignal;
  onProgress?: (done: number) => void;
}

/**
 * Assesses again the servers stored by an earlier engine, and returns how many. Each batch commits on its own, so a
 * run that is stopped or killed loses nothing, and the next one carries on.
 */
export async function reassess(db: Db, { signal, onProgress }: ReassessOptions = {}): Promise<number> {
  let done = 0;
  while (!signal?.aborted) {
    const count = await writeCatalogue(db, async (trx) => {
      const stale = await trx
        .selectFrom('servers')
        .select(['name', 'tool_count'])
        // Never "not equal": during a rolling upgrade, old and new processes would undo each other's work.
        .where('engine_version', '<', ENGINE_VERSION)
        .limit(BATCH.servers)
        .execute();
      const names: string[] = [];
      let tools = 0;
      for (const { name, tool_count } of stale) {
        tools += tool_count;
        if (names.length > 0 && tools > BATCH.tools) break;
        names.push(name);
      }
      await refreshNames(trx, names, 'engine');
      return names.length;
    });
    if (count === 0) break;
    done += count;
    onProgress?.(done);
  }
  return done;
}
