import { type Command, InvalidArgumentError } from 'commander';
import { notBlank, repeatable, wholeNumber } from '../arguments.js';
import type { ScanOptions } from '../run-scan.js';

export function scanCommand(program: Command): void {
  program
    .command('scan')
    .description("list a live server's tools, without calling any, and store the result")
    .usage('[options] <URL | npm:PACKAGE [-- ARGUMENT...] | -- COMMAND...>')
    .argument('<target...>')
    .option('--name <name>', 'which server this is', notBlank)
    .option('--package <purl>', 'the package that this server is, such as pkg:npm/acme-orders', notBlank)
    .option(
      '--header <header>',
      '"Name: value" for a private URL, never stored or logged; repeatable',
      repeatable(notBlank),
    )
    .option(
      '--secret <variable>',
      'a variable that a package needs, set to a placeholder; repeatable',
      repeatable(variable),
    )
    .option('--timeout <seconds>', 'how long the server has to list its tools', wholeNumber(1, 600))
    .option('--no-sandbox', "run a package's code with your own access")
    .option('--no-store', 'only print the result; needs no database')
    .option('--json', 'print the record as JSON, with full tool records and the `scan`')
    .action(async (words: string[], options: ScanOptions) => (await import('../run-scan.js')).runScan(words, options));
}

function variable(text: string): string {
  if (/^[A-Za-z_]\w*$/.test(text)) return text;
  throw new InvalidArgumentError("It must be a variable's name, without a value.");
}
