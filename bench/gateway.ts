import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { digestOf } from '../src/model/digest.js';

const TARGET = 3;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 30;
const CALLS = 50;
const SERVER = 'test/gateway/server.mjs';

async function connect(args: string[]): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  return client;
}

const folder = mkdtempSync(join(tmpdir(), 'gateway-bench-'));
const policy = join(folder, 'policy.json');
const noop = { action: 'allow', digest: digestOf({ name: 'noop', inputSchema: { type: 'object' } }) };
writeFileSync(policy, JSON.stringify({ version: '1', default: 'deny', tools: { noop } }));
const clients = [
  await connect([SERVER]),
  await connect(['dist/cli/main.js', 'gateway', '--policy', policy, '--', process.execPath, SERVER]),
];
rmSync(folder, { recursive: true });

// The two take turns, so that other load falls on both.
const runs = clients.map((client) => ({ client, times: [] as number[] }));
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { client, times } of runs) {
    for (let call = 0; call < CALLS; call++) {
      const start = performance.now();
      if ((await client.callTool({ name: 'noop' })).isError) throw new Error('The call was denied.');
      if (round >= 0) times.push(performance.now() - start);
    }
  }
}
await Promise.all(clients.map((client) => client.close()));

const [direct = 0, guarded = 0] = runs.map(({ times }) => times.sort((a, b) => a - b)[times.length >> 1]);
const ratio = guarded / direct;
console.log(`Median: ${direct.toFixed(3)} ms direct, ${guarded.toFixed(3)} ms through the gateway.`);
console.log(`Ratio: ${ratio.toFixed(2)} (target: at most ${TARGET}).`);
process.exitCode = ratio <= TARGET ? 0 : 1;
