import type { Command } from 'commander';
import { counted } from '../../model/text.js';
import { ENGINE_VERSION } from '../../risk/version.js';
import { print, printJson, progress } from '../output.js';
import { withDatabase } from '../with-database.js';

export function reassessCommand(program: Command): void {
  program
    .command('reassess')
    .description('bring servers assessed by an earlier engine up to date; it can be stopped and run again')
    .option('--json', 'print the count as JSON')
    .action(({ json }: { json?: boolean }) =>
      withDatabase(async ({ database }) => {
        const { reassess } = await import('../../ingest/reassess.js');
        const reassessed = await reassess(database.db, { onProgress: (done) => progress(counted(done, 'server')) });
        progress('');
        if (json) await printJson({ reassessed, engineVersion: ENGINE_VERSION });
        else print(`Reassessed ${counted(reassessed, 'server')} with engine ${ENGINE_VERSION}`);
      }),
    );
}
