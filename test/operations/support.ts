import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { spawnCli } from '../support/cli.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

export async function statusOf(url: string, key?: string) {
  const response = await fetch(url, { headers: key ? { 'x-api-key': key } : {} });
  await response.arrayBuffer();
  return response.status;
}

export async function startWorker(env: Record<string, string>) {
  const worker = spawnCli(['worker'], env);
  await Promise.race([once(worker.child.stdout, 'data'), worker.exited]);
  if (!worker.output.stdout.includes('ready')) throw new Error(`worker exited: ${worker.output.stderr}`);
  return worker;
}
