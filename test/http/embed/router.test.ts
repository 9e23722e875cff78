import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startApp, type TestApp } from '../../support/app.js';
import { DESTROY, READ, registryEntry } from '../../support/builders.js';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
  await app.load([
    { name: 'acme/notes.js', tools: [DESTROY] },
    { name: 'one/twin', tools: [READ] },
    { name: 'two/twin', tools: [READ] },
    registryEntry('com.example/bare'),
  ]);
});
afterAll(() => app.close());

it.each([
  ['one-twin', 'A'],
  ['acme/notes.js', 'D'],
  ['acme%2Fnotes.js', 'D'],
  ['bare', 'ungraded'],
  ['twin', 'ambiguous'],
  ['%3Cscript%3E', 'unknown'],
])('renders a cacheable badge for %s that says %s', async (name, message) => {
  const { body, headers } = await app.get(`/badges/${name}.svg`).expect(200).expect('Content-Type', /svg/);
  expect(String(body)).toContain(`<title>toolgrade: ${message}</title>`);
  expect(headers['cache-control']).toContain('public');
  await app.get(`/badges/${name}.svg`).set('If-None-Match', headers.etag).expect(304);
});

it('bills nothing for a badge', async () => {
  const { key } = await app.createKey();
  await app.get('/badges/one-twin.svg', key).expect(200);
  expect((await app.get('/v1/usage', key)).body.used).toBe(0);
});

it('serves the script from a private catalogue, and withholds badges', async () => {
  const closed = await startApp({ TOOLGRADE_FREE_TIER: 'false' });
  onTestFinished(() => closed.close());
  await closed
    .get('/embed.js')
    .expect(200)
    .expect('Cache-Control', /public/);
  await closed.get('/badges/one-twin.svg').expect(401);
});
