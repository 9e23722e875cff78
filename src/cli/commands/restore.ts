import type { Command } from 'commander';
import type { BackupSummary } from '../../db/backup-format.js';
import type { Database } from '../../db/database.js';
import { print, printJson } from '../output.js';
import { withUnmigratedDatabase } from '../with-database.js';

export function restoreCommand(program: Command): void {
  program
    .command('restore')
    .description('load a backup into an empty database, all or nothing')
    .argument('<file>', 'a file that "toolgrade backup" wrote')
    .option('--json', 'print the counts as JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const summary = await withUnmigratedDatabase((database) => restoreFile(database, file));
      if (json) await printJson(summary);
      else print(`Restored ${summary.rows} rows and ${summary.deliveries} waiting webhook deliveries`);
    });
}

export async function restoreFile({ pool }: Database, file: string): Promise<BackupSummary> {
  const [{ pino }, { restoreBackup }, { openQueue }, { WEBHOOK_QUEUE, within }] = await Promise.all([
    import('pino'),
    import('../../db/backup-restore.js'),
    import('../../jobs/queue.js'),
    import('../../jobs/webhook-queue.js'),
  ]);
  // The queue commits as it installs itself, so it goes first.
  const boss = await openQueue(pool, pino({ level: 'silent' }), 'sender');
  try {
    return await restoreBackup(pool, file, (trx, data, due) => {
      // The queue discards a job that has long been due.
      const startAfter = new Date(Math.max(due.getTime(), Date.now())).toISOString();
      return boss.insert([{ name: WEBHOOK_QUEUE, data, startAfter }], within(trx));
    });
  } finally {
    await boss.stop({ graceful: false });
  }
}
