import type { Command } from 'commander';
import { print } from '../output.js';
import { stopped, stopSignal } from '../signals.js';
import { withDatabase } from '../with-database.js';

export function workerCommand(program: Command): void {
  program
    .command('worker')
    .description('run scheduled syncs, scans and other jobs; any number may share a database')
    .action(async () => {
      const signal = stopSignal();
      const { createLog, startJobs, startMetrics } = await import('../background.js');
      await withDatabase(async (session) => {
        const jobs = await startJobs(session, createLog(session.settings), 'worker', signal);
        try {
          const stopMetrics = await startMetrics(session);
          print('Toolgrade worker is ready');
          await stopped(signal);
          await stopMetrics?.();
        } finally {
          await jobs.stop();
        }
      }, 'service');
    });
}
