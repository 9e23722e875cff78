import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../support/app.js';
import { DESTROY, READ } from '../../support/builders.js';

const EXAMPLE = 'scripts/examples/typed-client.ts';
const node = (args: string[], env = {}) =>
  promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } });

it('type-checks the example against the OpenAPI document, and runs it', async () => {
  const types = 'scripts/examples/api.generated.ts';
  await node(['node_modules/openapi-typescript/bin/cli.js', 'schema/openapi.json', '-o', types]);
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --types node'.split(' ');
  await node(['node_modules/typescript/bin/tsc', ...flags, EXAMPLE]);

  const app = await startApp();
  onTestFinished(() => app.close());
  await app.load([{ name: 'acme/notes', tools: [READ, DESTROY] }]);
  const { key } = await app.createKey();
  const { stdout } = await node(['--import', 'tsx', EXAMPLE, app.url, 'acme/notes'], { TOOLGRADE_KEY: key });
  expect(JSON.parse(stdout)).toEqual({
    slug: 'acme-notes',
    grade: 'D',
    critical: [expect.stringMatching(/delete.note/)],
  });
  expect((await app.get('/v1/usage', key)).body.used).toBe(1);
});
