import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { INPUT_LIMITS } from '../../../src/model/input-limits.js';
import { readDocument } from '../../../src/sources/formats/recognise.js';
import { fixture, folderOf, read, readContent, sorted } from '../reading.js';

const readValue = (value: unknown, name?: string) => sorted(readDocument(value, 'here', name));
const OFFICIAL = { 'io.modelcontextprotocol.registry/official': { status: 'active' } };

describe('a saved tools/list result', () => {
  const tools = [{ name: 'wipe', inputSchema: { type: 'object' } }];

  it.each([[tools], [{ tools }], [{ jsonrpc: '2.0', id: 1, result: { tools } }]])('needs a name: %j', (value) => {
    expect(readValue(value, 'acme/x').observations).toMatchObject([
      { name: 'acme/x', origin: 'import', toolList: { basis: 'declared', tools } },
    ]);
    expect(readValue(value).rejected).toEqual([expect.stringContaining('pass --name')]);
  });

  it.each(['next', ''])('is partial with the cursor %j', (nextCursor) => {
    expect(readValue({ tools, nextCursor }, 'x').observations[0]?.toolList?.basis).toBe('partial_scan');
  });

  it('joins its pages, so that the last does not pass for the whole list', async () => {
    const pages = [{ tools, nextCursor: '2' }, { tools: [{ name: 'get' }] }];
    const { observations } = await readContent(pages.map((page) => JSON.stringify(page)).join('\n'), 'x');
    expect(observations).toMatchObject([{ toolList: { basis: 'partial_scan', tools: [...tools, { name: 'get' }] } }]);
  });

  it('is rejected when it is an error', () => {
    expect(readValue({ jsonrpc: '2.0', error: { code: 1 } }, 'x').rejected).toEqual([expect.stringMatching(/error/)]);
  });
});

describe('server.json', () => {
  it('gives packages, endpoints and their secrets', async () => {
    expect((await read(fixture('formats/server.json'))).observations).toMatchObject([
      {
        origin: 'manifest',
        repository: 'https://github.com/acme/weather',
        packages: [{ identifier: '@acme/weather', transport: 'stdio', secrets: ['WEATHER_LOGIN'] }],
        remotes: [{ type: 'sse', url: 'https://{region}.acme.example/sse', secrets: ['Authorization'] }],
      },
    ]);
  });

  it("reads snake_case, leaving the publisher's variable names alone", async () => {
    expect((await read(fixture('formats/server-snake-case.json'))).observations).toMatchObject([
      {
        status: 'deprecated',
        packages: [{ registryType: 'oci', secrets: ['harbour_login'] }],
        serverJson: {
          websiteUrl: 'https://acme.example/tides',
          packages: [{ runtimeArguments: [{ variables: { harbour_login: { isSecret: true } } }] }],
        },
      },
    ]);
  });

  it('keeps no credential in any URL', () => {
    const url = 'https://ann:hunter2@a.example/x?api_key=hunter2';
    const packages = [{ registryType: 'mcpb', identifier: url, packageArguments: [{ value: `--url=${url}` }] }];
    const server = { name: 'a.b/c', description: 'd', version: '1', repository: { url }, remotes: [{ url }], packages };
    const { observations } = readValue(server);
    expect(observations[0]?.serverJson?.remotes).toEqual([{ url: 'https://a.example/x' }]);
    expect(JSON.stringify(observations)).not.toContain('hunter2');
  });
});

describe('the registry', () => {
  it('gives one dated observation per version', async () => {
    expect((await read(fixture('formats/registry-page.json'))).observations).toMatchObject([
      {
        origin: 'registry',
        source: 'official-registry',
        version: '1.0.0',
        publishedAt: '2026-01-05T08:00:00.123Z',
        observedAt: '2026-01-06T08:00:00.000Z',
        remotes: [{ secrets: [] }],
      },
      { version: '1.1.0', status: 'deleted', statusMessage: 'Published by mistake.' },
    ]);
  });

  it('vouches only through the _meta beside the server', () => {
    const server = { name: 'a.b/c', description: 'd', version: '1', _meta: OFFICIAL };
    const { observations } = readValue([{ server, _meta: OFFICIAL }, { server }, server]);
    expect(observations.map(({ origin }) => origin)).toEqual(['registry', 'manifest', 'manifest']);
  });

  it('places a bad row and loads the rest', () => {
    const { names, rejected } = readValue({ servers: [{ _meta: OFFICIAL }, { server: { name: 'a.b/c' } }] });
    expect(rejected).toEqual(['here#servers[0]: the registry entry has no server object']);
    expect(names).toEqual(['a.b/c']);
  });
});

describe("Docker's catalogue", () => {
  const yaml = 'name: x\ntype: server\nimage: mcp/x\n';

  it('turns arguments into a schema, and an empty list into unknown', async () => {
    const { observations, rejected } = await read(fixture('docker'));
    const [calendar, ledger] = observations;
    expect(rejected).toEqual([]);
    expect(calendar).toMatchObject({ name: 'docker/calendar', remotes: [{ type: 'sse', oauth: true, secrets: [] }] });
    expect(calendar?.toolList).toBeUndefined();
    expect(ledger?.packages).toMatchObject([{ identifier: 'mcp/ledger', secrets: ['LEDGER_LOGIN'] }]);
    expect(ledger?.toolList?.tools[0]?.inputSchema).toEqual({
      type: 'object',
      properties: {
        id: { type: 'string', description: 'The entry.' },
        tags: { type: 'array', items: { type: 'string' } },
      },
      required: ['id'],
    });
  });

  it('keeps a server whose tools.json is broken, with a warning', async () => {
    const { observations, warnings } = await read(folderOf({ 'server.yaml': yaml, 'tools.json': '[{"name":' }));
    expect(observations.map(({ toolList }) => toolList)).toEqual([undefined]);
    expect(warnings).toEqual([expect.stringContaining('not valid JSON')]);
  });

  it.each([
    [`${yaml}name: y\n`, 'server.yaml:4: not valid YAML: duplicate key'],
    [`${yaml}#${'x'.repeat(INPUT_LIMITS.yamlBytes)}`, 'limit of 1 MiB'],
    [`${yaml}loop: &a [*a]\n`, 'nests deeper'],
  ])('rejects bad YAML %#', async (text, cause) => {
    expect((await read(folderOf({ 'server.yaml': text }))).rejected).toEqual([expect.stringContaining(cause)]);
  });

  it('does not take the tools.json beside an unrelated server.yaml', async () => {
    const folder = folderOf({ 'server.yaml': 'port: 80\n', 'tools.json': '{"tools":[{"name":"a"}]}' });
    expect(await read(folder, 'x')).toMatchObject({ names: ['x'], rejected: [] });
  });

  it('reads both files once when both are named', async () => {
    const paths = ['tools.json', 'server.yaml'].map((file) => join(fixture('docker/servers/ledger'), file));
    expect(await read(paths)).toMatchObject({ names: ['docker/ledger'], rejected: [] });
  });
});

it("reads ToolHive's names and dates, and a stand-in as unknown", async () => {
  const [wiki, toolbox, tickets] = (await read(fixture('formats/toolhive.json'))).observations;
  expect(wiki).toMatchObject({
    name: 'toolhive/wiki',
    observedAt: '2026-02-03T04:05:06.000Z',
    packages: [{ registryType: 'oci', secrets: ['WIKI_LOGIN'] }],
    toolList: { basis: 'names', tools: [{ name: 'get_page' }, { name: 'delete_page' }] },
  });
  expect(toolbox).toMatchObject({ status: 'deprecated', observedAt: '2026-02-10T00:00:00.000Z' });
  expect(toolbox?.toolList).toBeUndefined();
  expect(tickets?.remotes).toMatchObject([{ url: 'https://tickets.example/mcp', oauth: true }]);
});
