import type { Command } from 'commander';
import { print, printJson } from '../output.js';
import { withDatabase } from '../with-database.js';

export function migrateCommand(program: Command): void {
  program
    .command('migrate')
    .description('bring the database up to date, as every command that opens it does')
    .option('--json', 'print the applied migrations as JSON')
    .action(({ json }: { json?: boolean }) =>
      withDatabase(async ({ applied }) => {
        if (json) await printJson({ applied });
        else print(applied.length > 0 ? `Applied ${applied.join(', ')}` : 'The database is up to date');
      }),
    );
}
