import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { INPUT_LIMITS } from '../../../src/model/input-limits.js';
import { OWN_FIELDS, readServer } from '../../../src/sources/formats/own-format.js';
import { readDocument } from '../../../src/sources/formats/recognise.js';
import { sorted } from '../reading.js';

function read(fields: object) {
  const result = sorted(readServer({ name: 'acme/x', ...fields }, 'here'));
  return { ...result, server: result.observations[0] };
}

describe('a record', () => {
  it('needs only a name, and treats empty values as absent', () => {
    const { server, warnings } = read({ name: ' acme/x ', title: ' ', repository: {}, version: null, tools: null });
    expect(server).toStrictEqual({ origin: 'import', source: 'import', name: 'acme/x', packages: [], remotes: [] });
    expect(warnings).toEqual([]);
  });

  it('cannot claim another origin', () => {
    expect(read({ source: 'official-registry', origin: 'registry' }).server?.origin).toBe('import');
  });

  it.each([undefined, ' ', 7, 'a\nb', 'a\0b', 'a\ud800', 'a\u202eb'])('is rejected for the name %j', (name) => {
    expect(read({ name }).rejected).toEqual([expect.stringMatching(/^here: name /)]);
  });

  it.each([
    { title: 1 },
    { repository: 'javascript:alert(1)' },
    { packages: 'npm' },
    { packages: [{ registryType: 'npm' }] },
    { remotes: [{ type: 'sse' }] },
    { status: 'gone' },
    { observedAt: '01/02/2026' },
    { observedAt: '2026-02-30' },
    { tools: {} },
    { Tools: [] },
  ])('drops %j with a warning', (fields) => {
    expect(read(fields).server).toStrictEqual(read({}).server);
    expect(read(fields).warnings).toHaveLength(1);
  });

  it.each(['2026-03-01', '2026-03-01 00:00', '2026-03-01T02:00:00+02:00', '2026-03-01 01:00:00+01'])(
    'reads the date %s as UTC',
    (observedAt) => expect(read({ observedAt }).server?.observedAt).toBe('2026-03-01T00:00:00.000Z'),
  );

  it.each(['git@github.com:acme/x', 'git+https://ann:pw@github.com/acme/x', 'github.com/acme/x'])(
    'reads the repository %s',
    (repository) => expect(read({ repository }).server?.repository).toBe('https://github.com/acme/x'),
  );

  it("normalises transports, and has secrets only with server.json's fields", () => {
    const remotes = [
      { type: 'Streamable_HTTP', url: 'https://a.example/?token=1' },
      { url: 'https://a.example/sse', headers: [{ name: 'X-API-Key' }] },
    ];
    expect(read({ remotes }).server?.remotes).toStrictEqual([
      { type: 'streamable-http', url: 'https://a.example/' },
      { type: 'sse', url: 'https://a.example/sse', secrets: ['X-API-Key'] },
    ]);
  });

  it('gives one observation or one rejection, whatever its fields hold', () => {
    const fields = fc.dictionary(fc.constantFrom(...OWN_FIELDS), fc.jsonValue());
    fc.assert(
      fc.property(fields, (value) => {
        const { observations, rejected } = read(value);
        expect(observations.length + rejected.length).toBe(1);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a tool list', () => {
  it('is kept as published, duplicates and all', () => {
    const tool = { name: 'a b/c ', description: `\0\ud800${'x'.repeat(60_000)}`, some_field: { a_b: 1 } };
    expect(read({ tools: [tool, tool] }).server?.toolList).toStrictEqual({ basis: 'declared', tools: [tool, tool] });
  });

  it('loses only a wrongly typed field', () => {
    const { server, warnings } = read({ tools: [{ name: 'a', description: 1, inputSchema: [], annotations: 'x' }] });
    expect(server?.toolList).toStrictEqual({ basis: 'declared', tools: [{ name: 'a' }] });
    expect(warnings).toHaveLength(3);
  });

  it.each([
    [[], { basis: 'declared', tools: [] }],
    [[{ name: 'a' }, { description: 'Wipes the disk.' }], { basis: 'partial_scan', tools: [{ name: 'a' }] }],
    [[null, {}], undefined],
    [['a'], { basis: 'names', tools: [{ name: 'a' }] }],
    [[{ name: 'a', input_schema: {} }], { basis: 'declared', tools: [{ name: 'a', inputSchema: {} }] }],
  ])('reads %j', (tools, expected) => expect(read({ tools }).server?.toolList).toStrictEqual(expected));
});

describe('limits', () => {
  const nested = (levels: number) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));
  const overhead = JSON.stringify({ name: 'acme/x', description: '' }).length;

  it.each([
    ['serverNameLength', (size: number) => ({ name: 'x'.repeat(size) })],
    ['toolNameLength', (size: number) => ({ tools: [{ name: 'x'.repeat(size) }] })],
    ['toolsPerServer', (size: number) => ({ tools: Array(size).fill({ name: 'x' }) })],
    ['depth', (size: number) => ({ extra: nested(size - 1) })],
    ['recordBytes', (size: number) => ({ description: 'x'.repeat(size - overhead) })],
  ] as const)('%s is accepted, and one more is refused', (limit, build) => {
    expect(read(build(INPUT_LIMITS[limit])).observations).toHaveLength(1);
    expect(read(build(INPUT_LIMITS[limit] + 1)).rejected).toEqual([expect.stringContaining('the limit of')]);
  });

  it('drops a URL over the limit', () => {
    const url = 'https://a.example/'.padEnd(INPUT_LIMITS.urlLength, 'x');
    expect(read({ websiteUrl: url }).server?.websiteUrl).toBe(url);
    expect(read({ websiteUrl: `${url}x` }).warnings).toEqual([expect.stringContaining('8192')]);
  });

  it.each([
    (deep: unknown) => ({ tools: [{ name: 'a', inputSchema: { deep } }] }),
    (deep: unknown) => ({ server: { name: 'a.b/c', deep } }),
    (deep: unknown) => ({ remote_servers: { a: { deep } } }),
  ])('refuses nesting that would overflow the stack, in format %#', (build) => {
    const { rejected } = sorted(readDocument(build(nested(100_000)), 'here', 'acme/x'));
    expect(rejected).toEqual([expect.stringContaining('nests deeper')]);
  });
});
