import { writeFile } from 'node:fs/promises';
import { program } from 'commander';
import { FACTS_FILE, readStarterFacts, readStarterServers } from '../src/sources/starter/seeds.js';
import { declaresCredentials } from '../src/trust/auth.js';
import { factsOf, findAccusation } from './refresh-starter/facts.js';
import { type GatherOptions, gatherer } from './refresh-starter/gather.js';

program
  .argument('[names...]', 'only these servers')
  .requiredOption('--definitions <folder>', 'the cache of full definitions, outside the project')
  .option('--sources <folder>', 'read the checkouts in this folder, each named OWNER+REPO')
  .option('--corpus <folder>', 'take tool lists from this corpus')
  .option('--install', 'install and scan the packages marked "npm", in a sandbox')
  .option('--again', 'gather what the cache already holds, too')
  .parse();

const servers = await readStarterServers();
const named = program.args;
const unknown = named.filter((name) => !servers.some((server) => server.name === name));
if (unknown.length > 0) program.error(`Not in seeds/starter-servers.json: ${unknown.join(', ')}`, { exitCode: 2 });

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

const gather = await gatherer(program.opts<GatherOptions>(), fail);
const recorded = await readStarterFacts();
const accusations: string[] = [];
for (const server of servers.filter(({ name }) => named.length === 0 || named.includes(name))) {
  const facts = factsOf(server.name, await gather(server), declaresCredentials(server));
  if (!facts) {
    fail(`${server.name}: no tools were found, so any earlier facts stay.`);
    continue;
  }
  recorded.set(server.name, facts);
  const accusation = findAccusation(server, facts);
  if (accusation) accusations.push(accusation);
}
if (accusations.length > 0) program.error([...accusations, 'Nothing was written.'].join('\n'));

const kept = servers.flatMap(({ name }) => recorded.get(name) ?? []);
await writeFile(FACTS_FILE, kept.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
const incomplete = kept.filter(({ gaps }) => gaps).length;
console.log(`${kept.length} servers, ${kept.flatMap(({ tools }) => tools).length} tools, ${incomplete} with gaps.`);
