import type { Command } from 'commander';
import { notBlank } from '../arguments.js';
import { describeServer } from '../describe.js';
import { EXIT } from '../exit.js';
import { noteProblem, print, printJson } from '../output.js';

export function assessCommand(program: Command): void {
  program
    .command('assess')
    .description('grade the servers in a file, without a database')
    .argument('<file...>', 'anything that import reads; - is standard input')
    .option('--name <name>', 'the server that a saved tools/list result belongs to', notBlank)
    .option('--json', 'print one server record a line, with full tool records')
    .action(async (paths: string[], options: { name?: string; json?: boolean }) => {
      const { readPaths } = await import('../../sources/files/read-paths.js');
      const { assessObservation } = await import('../../assessment/assess-server.js');
      const now = new Date().toISOString();
      for await (const item of readPaths(paths, options)) {
        if (item.kind !== 'observation') {
          noteProblem(item.kind, item);
          if (item.kind === 'rejected') process.exitCode = EXIT.failed;
          continue;
        }
        const record = assessObservation(item.observation, now);
        if (options.json) await printJson(record);
        else print(...describeServer(record), '');
      }
    });
}
