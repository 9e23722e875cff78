import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startApp, type TestApp } from '../support/app.js';
import { READ } from '../support/builders.js';
import { serve } from '../support/cli.js';
import { postgresUrl } from '../support/database.js';
import { startRelay } from '../support/relay.js';

describe.skipIf(!postgresUrl)('metering across processes (needs TOOLGRADE_TEST_DATABASE_URL)', () => {
  const IN_FLIGHT = 16;
  let app: TestApp;
  const used = async (key: string) => (await app.get('/v1/usage', key)).body.used;
  /** The status of an answer that arrived whole, or 0. */
  const ask = (url: string, key: string) =>
    fetch(`${url}/v1/servers/acme-orders`, { headers: { 'x-api-key': key } })
      .then(async (response) => (await response.json()) && response.status)
      .catch(() => 0);

  beforeAll(async () => {
    app = await startApp();
    await app.load([{ name: 'acme/orders', tools: [READ] }]);
  });
  afterAll(() => app.close());

  it('serves exactly one quota from two racing processes, and keeps keys out of their logs', async () => {
    const servers = await Promise.all([1, 2].map(() => serve({ ...app.env, TOOLGRADE_LOG_LEVEL: 'debug' })));
    const { key } = await app.createKey({ quota: 500 });
    const statuses = await Promise.all(
      servers.map(({ url }) => Promise.all(Array.from({ length: 750 }, () => ask(url, key)))),
    );
    expect(statuses.flat().filter((status) => status === 200)).toHaveLength(500);
    expect(statuses.flat().filter((status) => status === 429)).toHaveLength(1000);
    expect(await used(key)).toBe(500);
    for (const server of servers) expect(JSON.stringify(await server.stop())).not.toContain(key);
  });

  it('bills no more than the requests in flight when it is killed under load', async () => {
    const server = await serve(app.env);
    const { key } = await app.createKey();
    let served = 0;
    const client = async () => {
      while ((await ask(server.url, key)) === 200) if (++served === 300) server.child.kill('SIGKILL');
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, client));
    expect(served).toBeGreaterThanOrEqual(300);
    expect(await used(key)).toBeGreaterThanOrEqual(served);
    expect(await used(key)).toBeLessThanOrEqual(served + IN_FLIGHT);
  });

  it('answers 503 while the database is out of reach, bills nothing for it, and recovers unaided', async () => {
    const relay = await startRelay(app.env.DATABASE_URL);
    const server = await serve({ ...app.env, DATABASE_URL: relay.url });
    const { key } = await app.createKey();
    expect(await ask(server.url, key)).toBe(200);
    await relay.cut();
    for (let count = 0; count < 3; count++) expect(await ask(server.url, key)).toBe(503);
    expect((await fetch(`${server.url}/readyz`)).status).toBe(503);
    await relay.restore();
    await expect.poll(() => ask(server.url, key)).toBe(200);
    expect(await used(key)).toBe(2);
    await server.stop();
    await relay.cut();
  });
});
