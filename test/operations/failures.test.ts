import { sql } from 'kysely';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openQueue } from '../../src/jobs/queue.js';
import { startApp, type TestApp } from '../support/app.js';
import { READ, registryEntry } from '../support/builders.js';
import { serve } from '../support/cli.js';
import { openTestDatabase, postgresUrl } from '../support/database.js';
import { startRegistry } from '../support/registry.js';
import { startRelay } from '../support/relay.js';
import { freePort, startWorker, statusOf } from './support.js';

describe.skipIf(!postgresUrl).concurrent('failures (needs TOOLGRADE_TEST_DATABASE_URL)', () => {
  let app: TestApp;
  beforeAll(async () => {
    app = await startApp();
    await app.load([{ name: 'acme/orders', tools: [READ] }]);
  });
  afterAll(() => app.close());

  it('limits the statements of requests, and no others', async () => {
    const { db, requestDb, close } = await openTestDatabase(app as never, { statementTimeoutMs: 1000 });
    const sleep = sql`select pg_sleep(1.5)`;
    const [limited, free] = await Promise.allSettled([sleep.execute(requestDb), sleep.execute(db)]);
    await close();
    expect([limited, free]).toMatchObject([{ reason: { code: '57014' } }, { status: 'fulfilled' }]);
  });

  it('answers 503 while the database is silent, and recovers unaided', async ({ expect, onTestFinished }) => {
    const relay = await startRelay(app.env.DATABASE_URL);
    const server = await serve({ DATABASE_URL: relay.url, TOOLGRADE_STATEMENT_TIMEOUT_MS: '1000' });
    onTestFinished(async () => void (await Promise.all([server.stop('SIGKILL'), relay.cut()])));
    const { key } = await app.createKey();
    const lookup = `${server.url}/v1/servers/acme-orders`;
    await expect.poll(() => statusOf(lookup, key)).toBe(200);
    relay.stall();
    const answer = await fetch(lookup, { headers: { 'x-api-key': key } });
    expect(await answer.json()).toMatchObject({ status: 503, detail: expect.stringContaining('database') });
    expect([await statusOf(`${server.url}/readyz`), await statusOf(`${server.url}/healthz`)]).toEqual([503, 200]);
    relay.resume();
    await expect.poll(() => statusOf(lookup, key)).toBe(200);
    expect((await app.get('/v1/usage', key)).body.used).toBe(2);
  });

  it('has another worker finish the job of one that was killed', async ({ expect, onTestFinished }) => {
    const registry = await startRegistry([registryEntry('com.acme/late')]);
    onTestFinished(() => registry.close());
    registry.fault = () => 'hang';
    const env = { ...app.env, TOOLGRADE_REGISTRY_URL: registry.url, TOOLGRADE_SYNC_SOURCES: 'registry' };
    const boss = await openQueue(app.database.pool, pino({ enabled: false }), 'sender');
    await boss.send('sync', {}, { retryDelay: 1, retryBackoff: false });
    await boss.stop({ close: false });
    const first = await startWorker(env);
    onTestFinished(() => void first.child.kill('SIGKILL'));
    await expect.poll(() => registry.requests.length).toBeGreaterThan(0);
    first.child.kill('SIGKILL');
    await first.exited;
    registry.fault = () => undefined;
    // Stands in for the hour that a sync is given.
    const aged = await app.database.pool.query(
      "update pgboss.job set started_on = started_on - expire_in where name = 'sync' and state = 'active'",
    );
    expect(aged.rowCount).toBe(1);

    const port = await freePort();
    const second = await startWorker({ ...env, TOOLGRADE_METRICS_PORT: port });
    onTestFinished(() => void second.child.kill('SIGKILL'));
    await expect
      .poll(async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text(), { interval: 500 })
      .toContain('toolgrade_jobs{queue="sync",state="completed"} 1');
    await expect.poll(() => statusOf(`${app.url}/v1/servers/com.acme/late`)).toBe(200);
  });
});
