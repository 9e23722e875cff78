import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
export const run = promisify(execFile);

export interface Peer {
  url: string;
  child: ChildProcess;
  stop(): Promise<unknown>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Starts a Node program on a free loopback port, and waits until it answers. */
export async function startPeer(args: (port: number) => string[], env: Record<string, string> = {}): Promise<Peer> {
  const port = await freePort();
  const child = spawn(process.execPath, args(port), {
    env: { ...process.env, NODE_ENV: 'production', PORT: String(port), ...env },
    stdio: 'ignore',
  });
  process.on('exit', () => child.kill());
  const url = `http://127.0.0.1:${port}`;
  for (let tries = 0; !(await fetch(`${url}/healthz`).catch(() => undefined)); tries++) {
    if (child.exitCode !== null || tries > 600) throw new Error(`${args(port)[0]} did not start.`);
    await setTimeout(100);
  }
  return { url, child, stop: () => (child.kill() ? once(child, 'exit') : Promise.resolve()) };
}

export async function residentMegabytes({ child }: Peer): Promise<number> {
  return Number((await run('ps', ['-o', 'rss=', '-p', String(child.pid)])).stdout) / 1024;
}
