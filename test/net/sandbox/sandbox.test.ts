import { spawn, spawnSync } from 'node:child_process';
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

// The kernel holds root to no limit on processes, so root runs this as nobody.
function runUnprivileged(script: string) {
  const { command, args, env } = bubblewrap.wrap({ argv: ['node', '-e', script], env: {}, timeoutMs: 60_000 });
  return spawnSync(command, args, {
    env,
    encoding: 'utf8',
    ...(process.getuid?.() === 0 && { uid: 65534, gid: 65534 }),
  });
}

describe.skipIf(runUnprivileged('').status !== 0)('bubblewrap, for a user other than root', () => {
  it('starts no more than 256 processes and threads', () => {
    const { stdout } = runUnprivileged(`
      const start = () => child_process.spawn('sleep', ['60'], { stdio: 'ignore' }).on('error', () => {}).pid;
      let started = 0;
      while (started < 300 && start()) started++;
      fs.writeSync(1, String(started));
      process.exit();`);
    // Node's own threads, and what launched it, count too.
    expect(Number(stdout)).toBeGreaterThan(220);
    expect(Number(stdout)).toBeLessThan(256);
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
        '--pids-limit=256',
        '--env=A_KEY=v',
        '--env=HTTPS_PROXY=',
        '--mount="type=bind","source=/a,""b""","target=/package","readonly"',
        `--name=${teardown?.at(-1)}`,
      ]),
    );
    expect(args.slice(-6)).toEqual(['timeout', '-s', 'KILL', '6', 'node', 'x']);
  });
});
