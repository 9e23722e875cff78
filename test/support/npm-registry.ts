import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { STDIO_SERVER } from './stdio.js';

/** An npm registry on loopback. Each package holds the fixture server, and is built under `scratch`. */
export async function startNpmRegistry(scratch: string) {
  const bodies = new Map<string, string | Buffer>();
  const requests: { path: string; authorization?: string }[] = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url ?? '');
    requests.push({ path, authorization: request.headers.authorization });
    response.writeHead(bodies.has(path) ? 200 : 404).end(bodies.get(path) ?? '{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}`;

  function publish(name: string, fields: object = {}, files: Record<string, object> = {}) {
    const manifest = { name, version: '1.2.3', bin: { start: 'server.mjs' }, ...fields };
    const cwd = mkdtempSync(join(scratch, 'build-'));
    mkdirSync(join(cwd, 'package'));
    copyFileSync(STDIO_SERVER, join(cwd, 'package/server.mjs'));
    for (const [file, content] of Object.entries({ ...files, 'package.json': manifest })) {
      writeFileSync(join(cwd, 'package', file), JSON.stringify(content));
    }
    const path = `/${name}/-/package.tgz`;
    bodies.set(path, execFileSync('tar', ['-czf', '-', 'package'], { cwd }));
    const version = { ...manifest, _hasShrinkwrap: 'npm-shrinkwrap.json' in files, dist: { tarball: url + path } };
    const tags = { latest: '1.2.3', next: '1.2.3' };
    bodies.set(`/${name}`, JSON.stringify({ name, 'dist-tags': tags, versions: { '1.2.3': version } }));
    return url + path;
  }

  return { url, port, requests, publish, close: () => server.close() };
}
