import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startApp, type TestApp } from '../../support/app.js';
import { CHROMIUM, launchBrowser } from '../../support/browser.js';
import { READ, tool } from '../../support/builders.js';

let app: TestApp;
beforeAll(async () => {
  app = await startApp();
  await app.load([
    { name: '@modelcontextprotocol/server-filesystem', tools: [READ, tool('move_file', 'Move a file.')] },
  ]);
});
afterAll(() => app.close());

it.each([
  ['/graphql', 'text/html,*/*;q=0.8', 'text/html'],
  ['/graphql', '*/*', 'application/json'],
  ['/graphql', 'application/json, text/html;q=0.5', 'application/json'],
  ['/graphql?query={__typename}', 'text/html,*/*;q=0.8', 'application/json'],
])('answers %s for %s with %s', async (path, accept, type) => {
  expect((await app.get(path).accept(accept)).type).toBe(type);
});

it('serves a bundle compressed or plain, and revalidates it', async () => {
  const packed = await app.get('/explorers/graphiql.css');
  const plain = await app.get('/explorers/graphiql.css').set('Accept-Encoding', 'identity');
  expect([packed.get('Content-Encoding'), plain.get('Content-Encoding')]).toEqual(['gzip', undefined]);
  expect(packed.text).toBe(plain.text);
  await app
    .get('/explorers/graphiql.css')
    .set('If-None-Match', String(packed.get('ETag')))
    .expect(304);
  await app.get('/explorers/package.json').expect(404);
});

describe.skipIf(!CHROMIUM)('in Chromium', { timeout: 90_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** `outside` also holds what the content policy stopped. */
  async function open(path: string) {
    const page = await browser.newPage();
    const outside: string[] = [];
    await page.route(
      (url) => url.origin !== app.url,
      (route) => {
        outside.push(route.request().url());
        return route.abort();
      },
    );
    await page.exposeFunction('blocked', (uri: string) => uri !== 'eval' && outside.push(uri));
    await page.addInitScript("addEventListener('securitypolicyviolation', (event) => blocked(event.blockedURI))");
    await page.goto(app.url + path);
    return { page, outside };
  }

  it("runs GraphiQL's example without leaving the origin", async () => {
    const { page, outside } = await open('/graphql');
    await page.locator('.graphiql-execute-button').click();
    await page.locator('.result-window').getByText('"move_file"').waitFor();
    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await page.getByText('Root Types').waitFor();
    expect(outside).toEqual([]);
  });

  it("sends the reference's first example without leaving the origin", async () => {
    const { page, outside } = await open('/docs');
    await page
      .getByRole('button', { name: /Test Request/ })
      .first()
      .click();
    const answered = page.waitForResponse(/\/v1\//);
    await page.getByRole('button', { name: /^Send/ }).first().click();
    expect(await (await answered).text()).toContain('move_file');
    expect(outside).toEqual([]);
  });
});
