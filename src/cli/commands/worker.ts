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
        const log = createLog(session.settings);
        const jobs = await startJobs(session, log, 'worker', signal);
        try {
          const stopMetrics = await startMetrics(session);
          print('Toolgrade worker is ready');
          log.info('started');
          await stopped(signal);
          log.info('stopping');
          await stopMetrics?.();
        } finally {
          await jobs.stop();
        }
        log.info('stopped');
      }, 'service');
    });
}
