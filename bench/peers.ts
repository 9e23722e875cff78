import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { query } from './build-catalogue.js';
import { CLI, freePort, type Peer, run, startPeer } from './processes.js';

const FOLDER = join(tmpdir(), 'toolgrade-bench-peers');

/** The product as it runs in production, request log and metrics included, with limits too high to be reached. */
export async function startToolgrade(databaseUrl: string, cache: boolean): Promise<Peer> {
  return startPeer(() => [CLI, 'serve'], {
    DATABASE_URL: databaseUrl,
    TOOLGRADE_METRICS_PORT: String(await freePort()),
    TOOLGRADE_ANONYMOUS_RATE_LIMIT: '1000000000',
    ...(!cache && { TOOLGRADE_CACHE_MB: '0' }),
  });
}

/** The limit: node:http sending the same bytes and doing nothing else. */
export async function startBare(body: string): Promise<Peer> {
  await mkdir(FOLDER, { recursive: true });
  const file = join(FOLDER, 'body.json');
  await writeFile(file, body);
  const program = `const body = fs.readFileSync(process.argv[1]);
    const headers = { 'Content-Type': 'application/json', 'Content-Length': body.length };
    http.createServer((request, response) => response.writeHead(200, headers).end(body)).listen(process.env.PORT, '127.0.0.1');`;
  return startPeer(() => ['-e', program, file]);
}

/** PostGraphile over the same tables. It is installed outside the project, and has no cache. */
export async function startPostGraphile(databaseUrl: string): Promise<Peer> {
  const cli = join(FOLDER, 'node_modules', 'postgraphile', 'cli.js');
  await mkdir(FOLDER, { recursive: true });
  if (!existsSync(cli)) await run('npm', ['install', '--ignore-scripts', '--prefix', FOLDER, 'postgraphile@4.14']);
  // It does not follow a deferrable constraint unless it is told of it.
  await query(databaseUrl, "comment on table servers is E'@unique slug'");
  return startPeer((port) => [
    cli,
    '-c',
    databaseUrl,
    '-n',
    '127.0.0.1',
    '-p',
    String(port),
    '--disable-query-log',
    '--disable-graphiql',
  ]);
}
