import type { Command } from 'commander';
import type { Database } from '../../db/database.js';
import { parseSettings } from '../../model/settings.js';
import { note, print, printJson } from '../output.js';
import { stopSignal } from '../signals.js';

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .description('write the whole database to one file, which either engine can restore')
    .argument('<file>', 'the file to write or replace')
    .option('--json', 'print the counts as JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { writeBackup } = await import('../../db/backup.js');
      const summary = await withUnmigratedDatabase(({ db }) => writeBackup(db, file, stopSignal()));
      if (json) await printJson(summary);
      else print(`Wrote ${summary.rows} rows and ${summary.deliveries} waiting webhook deliveries to ${file}`);
    });
}

/** A backup taken before an upgrade must not perform it, and a restore chooses how far to migrate. */
export async function withUnmigratedDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  const { DATABASE_URL: url, TOOLGRADE_DATA_DIR: dataDir } = parseSettings(process.env);
  const { openDatabase } = await import('../../db/database.js');
  const database = await openDatabase({ url, dataDir, role: 'command', onNotice: note });
  return work(database).finally(() => database.close());
}
