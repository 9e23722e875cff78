import { pino } from 'pino';
import { isCatalogueEmpty } from '../catalogue/servers.js';
import { startServer } from '../http/server.js';
import { ingestAll } from '../ingest/ingest-all.js';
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
  await stopped(signal);
  await close();
}
