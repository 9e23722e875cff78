import { writeFile } from 'node:fs/promises';
import { scanNpm } from '../src/sources/scan/npm.js';
import { FACTS_FILE, readStarterFacts, readStarterServers } from '../src/sources/starter/seeds.js';
import { refresh } from './refresh-starter/refresh.js';

const TIMEOUT_MS = 60_000;

const servers = await readStarterServers();
const named = process.argv.slice(2);
const unknown = named.filter((name) => !servers.some((server) => server.package === name));
if (unknown.length > 0) {
  console.error(`Not in seeds/starter-servers.json: ${unknown.join(', ')}`);
  process.exit(2);
}

const chosen = servers.filter((server) => named.length === 0 || named.includes(server.package));
const { facts, failures } = await refresh(chosen, await readStarterFacts(), async (server) => {
  const { package: name, version = 'latest', args, secrets } = server;
  const result = await scanNpm(`${name}@${version}`, { args, secrets, timeoutMs: TIMEOUT_MS });
  console.log(`${name}: ${result.report.outcome}, ${result.toolList?.tools.length ?? 0} tools`);
  return result;
});

const kept = servers.flatMap((server) => facts.get(server.package) ?? []);
await writeFile(FACTS_FILE, kept.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
for (const [name, reason] of failures) console.error(`${name} was not refreshed: ${JSON.stringify(reason)}`);
if (failures.size > 0) process.exitCode = 1;
