import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { identityOf } from '../../src/trust/identity.js';
import { lookAlikesOf } from '../../src/trust/look-alike.js';
import { PUBLISHERS } from '../../src/trust/well-known.js';
import { read } from '../sources/reading.js';
import { listing, npmPackage } from './listings.js';

const imitated = (name: string, ...packages: string[]) =>
  lookAlikesOf(name, [listing(name, { packages: packages.map((item) => npmPackage(item)) })]).map(
    ({ publisher }) => publisher.name,
  );

it.each([
  ['io.github.str1pe/mcp', 'Stripe'],
  ['io.github.stirpe/mcp', 'Stripe'],
  ['io.github.strpe/mcp', 'Stripe'],
  ['io.github.rnicrosoft/mcp', 'Microsoft'],
  ['io.github.cloudflere/mcp', 'Cloudflare'],
  ['io.github.githuub/mcp', 'GitHub'],
  ['io.github.paypal-official/mcp', 'PayPal'],
  ['io.github.jane/official-slack-mcp', 'Slack'],
  ['xyz.stripe/mcp', 'Stripe'],
  ['app.vercel.notion/mcp', 'Notion'],
  ['@\u0455tripe/mcp', 'Stripe'],
])('the name %s imitates %s', (name, publisher) => {
  expect(imitated(name)).toEqual([publisher]);
});

it.each([
  ['@modelcontextprotocoll/server-memory', 'Model Context Protocol'],
  ['@notion/mcp', 'Notion'],
  ['stripe-mcp', 'Stripe'],
  ['firecrwal-mcp', 'Firecrawl'],
  ['figma-mcp-official', 'Figma'],
])('the package %s imitates %s', (item, publisher) => {
  expect(imitated('io.github.jane/x', item)).toEqual([publisher]);
});

it.each([
  ['io.github.jane/stripe-tools', '@jane/stripe-mcp'],
  ['io.github.jane/unofficial-stripe-mcp', 'unofficial-stripe-mcp'],
  ['io.github.stride/mcp', 'stride-mcp'],
  ['com.motion/mcp', 'esa-mcp-server'],
  ['io.linear/algebra', 'axure-mcp'],
  ['com.stripe/official-stripe-mcp', 'stripe-mcp'],
])('%s with %s imitates nobody', (name, item) => {
  expect(imitated(name, item)).toEqual([]);
});

it("never flags a publisher's own accounts, domains, scopes or packages", () => {
  for (const { github, domains, scopes, packages } of PUBLISHERS) {
    const namespaces = [
      ...github.map((x) => `io.github.${x}`),
      ...domains.map((x) => x.split('.').reverse().join('.')),
    ];
    for (const namespace of namespaces)
      expect(imitated(`${namespace}/x`, ...packages, ...scopes.map((scope) => `@${scope}/x`)), namespace).toEqual([]);
  }
});

it('sees through any doubled letter in a distinctive account', () => {
  const distinctive = PUBLISHERS.filter(({ everyday, scopes }) => !everyday && (scopes[0]?.length ?? 0) >= 5);
  fc.assert(
    fc.property(fc.constantFrom(...distinctive), fc.nat(4), ({ name, scopes: [label = ''] }, at) => {
      expect(imitated(`io.github.${label.slice(0, at + 1)}${label.slice(at)}/x`)).toEqual([name]);
    }),
    { seed: 1 },
  );
});

const corpus = process.env.TOOLGRADE_CORPUS ?? '';

describe.skipIf(!corpus)('the real corpus (needs TOOLGRADE_CORPUS)', { timeout: 120_000 }, () => {
  it.each([
    ['official-registry-2026-03.json', 0],
    ['official-registry-2025-12.json', 0],
    ['tool-lists.jsonl', 2],
  ])('%s has %i look-alikes and no dispute', async (file, count) => {
    const { observations } = await read(join(corpus, file));
    const listings = observations.map((observation) => listing(observation.name, observation));
    expect(listings.length).toBeGreaterThan(2000);
    expect(listings.filter((item) => lookAlikesOf(item.name, [item]).length > 0)).toHaveLength(count);
    expect(listings.filter((item) => identityOf(item.name, [item]).level === 'disputed')).toEqual([]);
  });
});
