import { spawn } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { bubblewrap } from '../../../src/net/sandbox/bubblewrap.js';
import { docker } from '../../../src/net/sandbox/docker.js';
import { sandboxWorks } from '../../../src/net/sandbox/sandbox.js';
import { newMarker, processesWith } from '../../support/stdio.js';

describe.skipIf(!(await sandboxWorks(bubblewrap)))('bubblewrap', () => {
  it('dies with a parent that is killed outright', async () => {
    const marker = newMarker();
    const argv = ['node', '-e', 'console.log("up"); setTimeout(() => {}, 120000)', marker];
    const launch = JSON.stringify(bubblewrap.wrap({ argv, env: {}, timeoutMs: 120_000 }));
    const script = `const { command, args } = ${launch}; child_process.spawn(command, args, { stdio: 'inherit' })`;
    const parent = spawn(process.execPath, ['-e', script]);
    await new Promise((resolve) => parent.stdout.once('data', resolve));
    expect(processesWith(marker).length).toBeGreaterThan(1);
    parent.kill('SIGKILL');
    await expect.poll(() => processesWith(marker)).toEqual([]);
  });
});

describe("Docker's arguments (no engine is run)", () => {
  it('confine the container, keep an odd path in one field and name the container for removal', () => {
    const mount = { from: '/a,"b"', to: '/package' };
    const { args, teardown } = docker.wrap({ argv: ['node', 'x'], mount, env: { A_KEY: 'v' }, timeoutMs: 1000 });
    expect(args.slice(0, args.indexOf('node:22-slim'))).toEqual(
      expect.arrayContaining([
        '--network=none',
        '--read-only',
        '--cap-drop=ALL',
        `--memory=${2 ** 30}`,
        '--env=A_KEY=v',
        '--env=HTTPS_PROXY=',
        '--mount="type=bind","source=/a,""b""","target=/package","readonly"',
        `--name=${teardown?.at(-1)}`,
      ]),
    );
    expect(args.slice(-6)).toEqual(['timeout', '-s', 'KILL', '6', 'node', 'x']);
  });
});
