import type { Command } from 'commander';
import { parseSettings } from '../../model/settings.js';
import { print, printJson } from '../output.js';
import { stopSignal } from '../signals.js';
import { isUncreated, withUnmigratedDatabase } from '../with-database.js';

export function backupCommand(program: Command): void {
  program
    .command('backup')
    .description('write the whole database to one file, which either engine can restore')
    .argument('<file>', 'the file to write or replace')
    .option('--json', 'print the counts as JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { NO_CATALOGUE, writeBackup } = await import('../../db/backup.js');
      if (isUncreated(parseSettings(process.env))) throw new Error(NO_CATALOGUE);
      const summary = await withUnmigratedDatabase(({ db }) => writeBackup(db, file, stopSignal()));
      if (json) await printJson(summary);
      else print(`Wrote ${summary.rows} rows and ${summary.deliveries} waiting webhook deliveries to ${file}`);
    });
}
