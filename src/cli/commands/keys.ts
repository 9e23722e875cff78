import type { Command } from 'commander';
import type { KeyRequest } from '../../licensing/keys.js';
import { notBlank, wholeNumber } from '../arguments.js';
import { note, print, printJson, table } from '../output.js';
import { withDatabase } from '../with-database.js';

export function keysCommand(program: Command): void {
  const keys = program.command('keys').description('create, list and revoke API keys');

  keys
    .command('create')
    .description('create a licence and its key; the key is shown once')
    .requiredOption('--licensee <name>', 'who holds the licence', notBlank)
    .option('--plan <plan>', 'starter (the default), embed or enterprise')
    .option('--quota <units>', "units a month, in place of the plan's", wholeNumber(0))
    .option('--rate-limit <requests>', "requests a minute, in place of the plan's", wholeNumber(1, 2 ** 31 - 1))
    .option('--json', 'print {id, key} as JSON')
    .action(({ json, ...request }: KeyRequest & { json?: boolean }) =>
      withDatabase(async ({ database }) => {
        const { createKey } = await import('../../licensing/keys.js');
        const { loadPlans } = await import('../../licensing/plans.js');
        const issued = await createKey(database.db, loadPlans(), request);
        if (json) return printJson(issued);
        note(`Created ${issued.id} on licence ${issued.licence}. Keep the key now: it cannot be shown again.`);
        print(issued.key);
      }),
    );

  keys
    .command('list')
    .description('list keys, without their secrets')
    .option('--json', 'print the keys as JSON')
    .action(({ json }: { json?: boolean }) =>
      withDatabase(async ({ database }) => {
        const { listKeys } = await import('../../licensing/keys.js');
        const all = await listKeys(database.db);
        if (json) return printJson(all);
        const rows = all.map((key) => [
          key.id,
          `${key.hint}…`,
          key.licensee,
          key.plan,
          key.revokedAt ? 'revoked' : 'active',
        ]);
        print(...table([['ID', 'KEY', 'LICENSEE', 'PLAN', 'STATE'], ...rows]));
      }),
    );

  keys
    .command('revoke')
    .description('stop a key from working')
    .argument('<id>', "the key's id")
    .option('--json', 'print the result as JSON')
    .action((id: string, { json }: { json?: boolean }) =>
      withDatabase(async ({ database }) => {
        const { revokeKey } = await import('../../licensing/keys.js');
        await revokeKey(database.db, id);
        return json ? printJson({ id, revoked: true }) : print(`Revoked ${id}`);
      }),
    );
}
