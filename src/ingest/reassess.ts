import type { Db } from '../db/database.js';
import { ENGINE_VERSION } from '../risk/version.js';
import { writeCatalogue } from './ingest.js';
import { refreshNames } from './refresh.js';

const BATCH_SERVERS = 25;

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
        .select('name')
        // Never "not equal": during a rolling upgrade, old and new processes would undo each other's work.
        .where('engine_version', '<', ENGINE_VERSION)
        .limit(BATCH_SERVERS)
        .execute();
      await refreshNames(
        trx,
        stale.map(({ name }) => name),
        'engine',
      );
      return stale.length;
    });
    if (count === 0) break;
    done += count;
    onProgress?.(done);
  }
  return done;
}
