import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { DESTROY, READ } from '../support/builders.js';
import { syncWorld } from './sync-support.js';

const world = syncWorld();
const names = (count: number) => Array.from({ length: count }, (_, index) => `s${index}`);
const byName = (list: string[], entry: (name: string) => object) =>
  Object.fromEntries(list.map((name) => [name, entry(name)]));

function archive(files: Record<string, string>) {
  const blocks = Object.entries(files).flatMap(([path, text]) => {
    const [header, body] = [Buffer.alloc(512), Buffer.from(text)];
    new Header({ path: `repo-main/${path}`, type: 'File', size: body.length }).encode(header);
    return [header, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

const dockerFiles = (list: string[]) =>
  Object.fromEntries(
    list.flatMap((name) => [
      [`servers/${name}/tools.json`, JSON.stringify([READ, DESTROY])],
      [`servers/${name}/server.yaml`, stringify({ name, type: 'server', image: `mcp/${name}` })],
    ]),
  );

const upstream = (name: string) => ({
  name: `io.github.stacklok/${name}`,
  packages: [{ registryType: 'oci', identifier: `acme/${name}`, transport: { type: 'stdio' } }],
  _meta: {
    'io.modelcontextprotocol.registry/publisher-provided': {
      'io.github.stacklok': { [`acme/${name}`]: { tool_definitions: [READ], tools: [READ.name, DESTROY.name] } },
    },
  },
});

function publish(source: 'docker' | 'toolhive', file: string | Buffer, options = {}) {
  world.registry.files['/file'] = file;
  return world.sync(source, { url: `${world.registry.url}/file`, ...options });
}

const tools = [READ.name, DESTROY.name];
test.each<[string, 'docker' | 'toolhive', (list: string[]) => string | Buffer]>([
  ["Docker's archive", 'docker', (list) => archive(dockerFiles(list))],
  [
    "Docker's catalog.yaml",
    'docker',
    (list) =>
      stringify({
        registry: byName(list, (name) => ({
          image: `mcp/${name}`,
          remote: {},
          tools: tools.map((tool) => ({ name: tool })),
        })),
      }),
  ],
  [
    "ToolHive's registry.json",
    'toolhive',
    (list) =>
      JSON.stringify({
        last_updated: '2026-01-01T00:00:00Z',
        servers: byName(list, (name) => ({ image: `acme/${name}`, tools })),
      }),
  ],
  [
    "ToolHive's registry-upstream.json",
    'toolhive',
    (list) => JSON.stringify({ data: { servers: list.map(upstream) } }),
  ],
])('in %s, an entry that vanishes is withdrawn until it returns', async (_label, source, fileOf) => {
  expect(await publish(source, fileOf(names(14)))).toMatchObject({ created: 14, rejected: [], warnings: [] });
  expect(await publish(source, fileOf(names(14)))).toMatchObject({ updated: 0, unchanged: 14 });
  await publish(source, fileOf(names(13)));
  expect(await world.record(`${source}/s13`)).toMatchObject({ status: 'deleted', toolCount: 2 });
  await publish(source, fileOf(names(14)));
  expect(await world.record(`${source}/s13`)).toMatchObject({ status: 'active', toolCount: 2 });

  await expect(publish(source, fileOf(names(2)))).rejects.toThrow('withdraw 12 of 14');
  expect(await world.count('deleted')).toBe(0);
  await publish(source, fileOf(names(2)), { force: true });
  expect(await world.count('deleted')).toBe(12);
});

test('a broken entry or file withdraws nothing', async () => {
  const whole = archive(dockerFiles(names(3)));
  await publish('docker', whole);
  const broken = await publish('docker', archive({ ...dockerFiles(names(3)), 'servers/s1/server.yaml': 'a: [' }));
  expect(broken.rejected).toEqual([{ where: 'servers/s1/server.yaml', reason: 'not valid YAML' }]);
  await expect(publish('docker', whole.subarray(0, -20))).rejects.toThrow('damaged');
  await expect(publish('docker', gzipSync('not an archive'))).rejects.toThrow('damaged');
  await expect(publish('docker', archive({ 'README.md': 'Hello' }))).rejects.toThrow('holds no');
  await expect(publish('docker', '{}')).rejects.toThrow('neither');
  await expect(publish('toolhive', '{}')).rejects.toThrow("not ToolHive's");
  expect(await world.count('active')).toBe(3);
});

test('one address does not withdraw what another listed', async () => {
  await publish('docker', archive(dockerFiles(['public'])));
  world.registry.files['/own'] = archive(dockerFiles(['private']));
  await world.sync('docker', { url: `${world.registry.url}/own` });
  expect(await world.count('active')).toBe(2);
});
