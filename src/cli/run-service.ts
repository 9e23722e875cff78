import { setTimeout } from 'node:timers/promises';
import { type Logger, pino } from 'pino';
import { isCatalogueEmpty } from '../catalogue/servers.js';
import type { Db } from '../db/database.js';
import { startServer } from '../http/server.js';
import { ingestAll } from '../ingest/ingest-all.js';
import { reassess } from '../ingest/reassess.js';
import { createContext } from '../service/context.js';
import { noteProblem, print } from './output.js';
import { stopped } from './signals.js';
import type { Session } from './with-database.js';

export async function runService(
  { database, settings }: Session,
  options: { seed: boolean },
  signal: AbortSignal,
): Promise<void> {
  const { db } = database;
  if (options.seed && (await isCatalogueEmpty(db))) {
    const { readStarter } = await import('../sources/starter.js');
    for (const problem of (await ingestAll(db, await readStarter())).rejected) noteProblem('rejected', problem);
  }
  const log = pino({ level: settings.TOOLGRADE_LOG_LEVEL }, pino.destination(2));
  const { url, close } = await startServer(createContext(db, settings, log));
  print(
    `Toolgrade is listening on ${url} (${database.engine === 'embedded' ? 'embedded database' : 'PostgreSQL'})`,
    `Try: curl ${url}/v1/servers${options.seed ? '/server-filesystem' : ''}`,
  );
  const upkeep = reassessInBackground(db, log, signal);
  await stopped(signal);
  await Promise.all([close(), upkeep]);
}

const RETRY_MS = 30_000;

/** After an upgrade the old records are served while the new ones are worked out. */
async function reassessInBackground(db: Db, log: Logger, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      const servers = await reassess(db, { signal });
      if (servers > 0) log.info({ servers }, 'reassessed after an upgrade');
      return;
    } catch (error) {
      log.warn({ err: error }, 'reassessment failed and will be tried again');
      await setTimeout(RETRY_MS, undefined, { signal }).catch(() => undefined);
    }
  }
}
