/** The API at full scale against its peers, as ratios from one run. docs/performance.md explains each row. */
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { writeCursor } from '../src/catalogue/cursor.js';
import { SERVER_ORDERS } from '../src/catalogue/servers.js';
import { plainSlug } from '../src/trust/slug.js';
import { buildBase, buildCatalogues, databaseUrl, query } from './build-catalogue.js';
import { startBare, startPostGraphile, startToolgrade } from './peers.js';
import { CLI, type Peer, residentMegabytes, run } from './processes.js';
import { serverName } from './synthetic.js';
import { type Load, type Measured, measure } from './wrk.js';

const server = process.env.TOOLGRADE_BENCH_DATABASE_URL;
if (!server)
  throw new Error('Set TOOLGRADE_BENCH_DATABASE_URL to a PostgreSQL server on which databases may be created.');
const SERVERS = Number(process.env.TOOLGRADE_BENCH_SERVERS ?? 50_000);
const [SMALL, LARGE] = ['toolgrade_bench_small', 'toolgrade_bench_large'];
const [small, large] = [databaseUrl(server, SMALL), databaseUrl(server, LARGE)];

const SEARCHES = ['github', 'file', 'mcp server', 'weather report', 'kubernets', 'rentorsol'].map(
  (q) => `/v1/search?q=${encodeURIComponent(q)}`,
);
const TOOL_SEARCHES = ['delete database', 'get file', 'user', 'refund order'].map(
  (q) => `/v1/tools?q=${encodeURIComponent(q)}`,
);
const LISTS = [
  'servers?grade=D',
  'servers?grade=A&sort=tools',
  'servers?capability=money&sort=risk',
  'tools?severity=critical',
  'tools?category=Execute&packageType=pypi',
];

function report(what: string, ratio: number, bound: 'at least' | 'at most', target: number): void {
  const met = bound === 'at least' ? ratio >= target : ratio <= target;
  console.log(`| ${what} | ${bound} ${target} | ${ratio.toFixed(ratio < 100 ? 2 : 0)}${met ? '' : ', **missed**'} |`);
}

async function timed(label: string, load: Load): Promise<Measured> {
  const result = await measure(load);
  console.error(
    `${label}: ${result.rate.toFixed(0)} a second, p50 ${result.p50.toFixed(2)} ms, p95 ${result.p95.toFixed(2)} ms`,
  );
  return result;
}

/** Servers with 20 tools, spread evenly over the catalogue. */
function sample(count: number, servers = SERVERS): string[] {
  return Array.from({ length: count }, (_, index) => serverName(Math.floor((index * servers) / count / 5) * 5));
}

const gets = (paths: readonly string[]): Load['requests'] => paths.map((path) => ({ path }));
const lookups = (names: readonly string[]): Load['requests'] => gets(names.map((name) => `/v1/servers/${name}`));
const queries = (names: readonly string[], text: string): Load['requests'] =>
  names.map((name) => ({
    path: '/graphql',
    body: JSON.stringify({ query: text, variables: { name: plainSlug(name) } }),
  }));

async function createKey(url: string): Promise<string> {
  const args = [
    CLI,
    'keys',
    'create',
    '--licensee',
    'Benchmark',
    '--plan',
    'enterprise',
    '--quota',
    '1000000000',
    '--rate-limit',
    '1000000000',
  ];
  return (await run(process.execPath, args, { env: { ...process.env, DATABASE_URL: url } })).stdout.trim();
}

async function deepPage(url: string, servers: number): Promise<Load['requests']> {
  const [row] = await query(url, `select slug from servers order by slug offset ${Math.floor(servers * 0.9)} limit 1`);
  return gets([`/v1/servers?cursor=${writeCursor(SERVER_ORDERS.name, [row?.slug])}`]);
}

async function peakMemory(peer: Peer, key: string): Promise<number> {
  const exported = fetch(`${peer.url}/v1/export`, { headers: { 'x-api-key': key } }).then((response) => {
    if (!response.ok || !response.body) throw new Error(`The export gave ${response.status}.`);
    return pipeline(response.body, async (chunks) => {
      for await (const _ of chunks);
    });
  });
  const loaded = timed('lookups during an export', { url: peer.url, requests: lookups(sample(SERVERS / 5)) });
  const finished = Promise.all([exported, loaded]).then(() => true);
  let peak = 0;
  do peak = Math.max(peak, await residentMegabytes(peer));
  while (!(await Promise.race([finished, setTimeout(250, false)])));
  return peak;
}

console.log('| Work | Target | Measured |\n| --- | --- | --- |');
if (!process.argv.includes('--keep-base') && !process.argv.includes('--skip-import')) await buildBase(server, SERVERS);
if (!process.argv.includes('--skip-import')) {
  const { first, unchanged, last } = await buildCatalogues(server, SMALL, LARGE, SERVERS);
  console.error(
    `import of a tenth: first ${first.toFixed(1)} s, unchanged ${unchanged.toFixed(1)} s, last ${last.toFixed(1)} s`,
  );
  report('Import time per tool, last tenth to first', last / first, 'at most', 1.5);
  report('Unchanged re-import, times faster', first / unchanged, 'at least', 5);
}

const [popular, spread] = [sample(100), sample(1000, SERVERS)];
const [key, smallKey] = [await createKey(large), await createKey(small)];
const OURS =
  'query($name: String!) { server(name: $name) { slug name status risk { grade } tools(first: 20) { nodes { name slug category severity } } } }';
const THEIRS =
  'query($name: String!) { serverBySlug(slug: $name) { slug name status grade toolsByServerId(first: 20) { nodes { name slug category severity } } } }';
const THEIR_RECORD = 'query($name: String!) { serverBySlug(slug: $name) { summary detail } }';

const theirs = await startPostGraphile(large);
const theirLookup = await timed('PostGraphile, whole record', {
  url: theirs.url,
  requests: queries(spread, THEIR_RECORD),
});
const theirQuery = await timed('PostGraphile, 20 tools', { url: theirs.url, requests: queries(spread, THEIRS) });
const theirDetail = await timed('PostGraphile, 20 whole tools', {
  url: theirs.url,
  requests: queries(spread, THEIRS.replace('severity', 'severity record')),
});
await theirs.stop();

const cached = await startToolgrade(large, true);
const bare = await startBare(await (await fetch(`${cached.url}/v1/servers/${popular[0]}`)).text());
const limit = await timed('bare node:http', { url: bare.url, requests: lookups(popular) });
await bare.stop();
const anonymous = await timed('REST, cached', { url: cached.url, requests: lookups(popular) });
const metered = await timed('REST, cached, metered', { url: cached.url, requests: lookups(popular), key });
const repeated = await timed('GraphQL, cached', { url: cached.url, requests: queries(popular, OURS) });
const memory = await peakMemory(cached, key);
await cached.stop();
report('REST lookup, cached, to bare node:http', anonymous.rate / limit.rate, 'at least', 0.5);
report('REST lookup, cached, to PostGraphile', anonymous.rate / theirLookup.rate, 'at least', 8);
report('The same with a key, to anonymous', metered.rate / anonymous.rate, 'at least', 0.6);
report('GraphQL, cached, to PostGraphile', repeated.rate / theirQuery.rate, 'at least', 5);
report('Memory under load and an export, MB', memory, 'at most', 350);

const [{ url }, smaller] = [await startToolgrade(large, false), await startToolgrade(small, false)];
const uncached = await timed('REST, cache off', { url, requests: lookups(spread) });
const fresh = await timed('GraphQL, cache off', { url, requests: queries(spread, OURS) });
report('REST lookup, cache off, to PostGraphile', uncached.rate / theirLookup.rate, 'at least', 1.5);
report('GraphQL, cache off, to PostGraphile', fresh.rate / theirQuery.rate, 'at least', 1);

const detail = await timed('GraphQL, cache off, with descriptions', {
  url,
  requests: queries(spread, OURS.replace('severity', 'severity description rationale')),
});
report('The same with descriptions, to PostGraphile', detail.rate / theirDetail.rate, 'at least', 1);

const latency = (label: string, load: Load): Promise<Measured> => timed(label, { ...load, connections: 1 });
const one = await latency('one lookup', { url, requests: lookups(spread) });
for (const [label, paths] of [
  ['Server search', SEARCHES],
  ['Tool search', TOOL_SEARCHES],
  ['Filtered lists', LISTS.map((list) => `/v1/${list}`)],
] as const) {
  let worst = 0;
  for (const path of paths) worst = Math.max(worst, (await latency(path, { url, requests: gets([path]) })).p95);
  report(`${label}, p95 of the slowest query, to an uncached lookup's`, worst / one.p95, 'at most', 20);
}
const oneSmall = await latency('one lookup, small', {
  url: smaller.url,
  requests: lookups(sample(1000, SERVERS / 10)),
});
const deep = await latency('deep page', { url, key, requests: await deepPage(large, SERVERS) });
const deepSmall = await latency('deep page, small', {
  url: smaller.url,
  key: smallKey,
  requests: await deepPage(small, SERVERS / 10),
});
report('Lookup latency, to a tenth of the catalogue', one.p50 / oneSmall.p50, 'at most', 1.5);
report('Deep page latency, to a tenth of the catalogue', deep.p50 / deepSmall.p50, 'at most', 1.5);
process.exit();
