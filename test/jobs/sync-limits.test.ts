import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { afterEach, expect, test, vi } from 'vitest';
import { takeCheckpoint } from '../../src/jobs/sync/state.js';
import { registryEntry } from '../support/builders.js';
import { syncWorld } from './sync-support.js';

const MIB = 2 ** 20;
const stand = vi.hoisted(() => ({ official: '', waits: [] as number[] }));

// A wait is noted, and moves the fake clock in place of taking time.
vi.mock('node:timers/promises', async (original) => {
  const timers = await original<typeof import('node:timers/promises')>();
  const setTimeout = async (ms: number, ...rest) => {
    if (!vi.isFakeTimers()) return timers.setTimeout(ms, ...rest);
    stand.waits.push(ms);
    vi.advanceTimersByTime(ms);
  };
  return { ...timers, setTimeout };
});
vi.mock('../../src/sources/remote/registry-pages.js', async (original) => ({
  ...(await original<object>()),
  get OFFICIAL_REGISTRY() {
    return stand.official;
  },
}));
vi.mock('../../src/model/input-limits.js', async (original) => {
  const limits = await original<typeof import('../../src/model/input-limits.js')>();
  return {
    ...limits,
    INPUT_LIMITS: { ...limits.INPUT_LIMITS, documentBytes: limits.INPUT_LIMITS.documentBytes / 256 },
  };
});

const world = syncWorld();
afterEach(() => void vi.useRealTimers());

test.each([
  ['no pace with another registry', false, 0, [0, 0, 0, 0]],
  ['a pace with the official registry', true, 0, [0, 350, 350, 350]],
  ['a pace once it has had a 429', false, 2, [0, 0, 1, 350, 350]],
])('a sync keeps %s', async (_what, official, refused, waits) => {
  Object.assign(stand, { official: official ? world.registry.url : '', waits: [] });
  Object.assign(world.registry, {
    rows: ['a', 'b', 'c'].map((name) => registryEntry(`com.example/${name}`)),
    pageSize: 1,
    fault: (count: number) => (count === refused ? { status: 429 } : undefined),
  });
  vi.useFakeTimers({ toFake: ['performance'] });
  expect(await world.sync('registry')).toMatchObject({ created: 3 });
  expect(stand.waits).toEqual(waits);
});

test('a crawl may end on page 20,000, and is given up if that page promises another', async () => {
  const resumeFor = async (pagesLeft: number) => {
    const checkpoint = await takeCheckpoint(world.db, 'registry', new URL('/v0.1/servers', world.registry.url));
    await checkpoint.save({ cursor: 'saved', pages: 19_997 });
    world.registry.requests.length = 0;
    world.registry.fault = (count) => ({
      body: JSON.stringify({ servers: [], metadata: { nextCursor: count < pagesLeft ? `${count}` : '' } }),
    });
    return world.sync('registry');
  };
  await resumeFor(3);
  await expect(resumeFor(4)).rejects.toThrow('more than the limit of 20000 pages');
  expect(world.registry.requests).toHaveLength(3);
});

function archiveOf(size: number) {
  const tar = Buffer.alloc(size);
  const entry = 'name: notes\ntype: server\n';
  new Header({ path: 'servers/notes/server.yaml', size: entry.length, type: 'File' }).encode(tar);
  tar.write(entry, 512);
  return gzipSync(tar);
}

test.each([
  ['a catalogue file', 'toolhive', (size) => '{"servers":{"notes":{"image":"notes"}}}'.padEnd(size), 'sent more'],
  ['an unpacked archive', 'docker', archiveOf, 'unpacks to more'],
] as const)('%s may reach the size of a document, here a 256th of it', async (_what, source, fileOf, refusal) => {
  const sync = (size: number) => {
    world.registry.files['/'] = fileOf(size);
    return world.sync(source);
  };
  await expect(sync(MIB + 1)).rejects.toThrow(`${refusal} than the limit of 1 MiB`);
  expect(await sync(MIB)).toMatchObject({ created: 1 });
});
