import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './support.js';

const run = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';
const folders = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
];
export const postgresBin = folders.find((folder) =>
  ['initdb', 'pg_ctl'].every((name) => existsSync(join(folder, name))),
);

/** A PostgreSQL server that the test may stop. */
export async function startCluster() {
  const cwd = await mkdtemp(join(tmpdir(), 'toolgrade-cluster-'));
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await run('chown', ['postgres', cwd]);
  const tool = (name: string, ...args: string[]) => {
    const program = join(postgresBin ?? '', name);
    return isRoot ? run('runuser', ['-u', 'postgres', '--', program, ...args], { cwd }) : run(program, args, { cwd });
  };
  const port = await freePort();
  const start = () =>
    tool('pg_ctl', '-D', 'data', '-l', 'log', '-w', '-o', `-h 127.0.0.1 -p ${port} -k ${cwd}`, 'start');
  const crash = () => tool('pg_ctl', '-D', 'data', '-m', 'immediate', 'stop');
  await tool('initdb', '-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove: () => crash().finally(() => rm(cwd, { recursive: true, force: true })),
  };
}
