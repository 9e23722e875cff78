import { setTimeout } from 'node:timers/promises';
import type PgBoss from 'pg-boss';
import { type Logger, pino } from 'pino';
import type { Settings } from '../model/settings.js';
import type { Session } from './with-database.js';

const STOP_MS = 10_000;

export function createLog(settings: Settings): Logger {
  return pino({ level: settings.TOOLGRADE_LOG_LEVEL }, pino.destination(2));
}

export interface Jobs {
  boss: PgBoss;
  stop(): Promise<void>;
}

export async function startJobs(
  { database, settings }: Session,
  log: Logger,
  role: 'worker' | 'sender',
  signal: AbortSignal,
): Promise<Jobs> {
  const { openQueue } = await import('../jobs/queue.js');
  const boss = await openQueue(database.pool, log, role);
  const stop = (): Promise<void> => boss.stop({ wait: true, close: false, timeout: STOP_MS });
  try {
    if (role === 'worker')
      await (await import('../jobs/worker.js')).startWorker({ boss, db: database.db, settings, log, signal });
  } catch (error) {
    await stop();
    throw error;
  }
  return { boss, stop };
}

/** Runs `task` now and after each pause, until the process stops. A failure is logged and tried again next time. */
export async function repeat(
  log: Logger,
  signal: AbortSignal,
  pauseMs: number,
  task: () => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    await task().catch((error: Error) => log.warn({ cause: error.message }, 'background task failed'));
    await setTimeout(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}
