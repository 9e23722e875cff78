import { expect, it } from 'vitest';
import { identityOf } from '../../src/trust/identity.js';
import { listing, npmPackage, scanned } from './listings.js';

const NAME = 'io.github.jane/notes';
const entry = listing(NAME, { packages: [npmPackage('notes')] });

it.each([
  [NAME, true, NAME, 'verified', 'matched'],
  [NAME, true, null, 'verified', 'matched'],
  [NAME, true, 'com.example/other', 'disputed', 'mismatched'],
  [NAME, false, NAME, 'unverified', 'matched'],
  [NAME, false, null, 'unverified', 'unchecked'],
  ['docker/notes', false, NAME, 'unverified', 'unchecked'],
])('%s (registered: %s) with mcpName %s is %s', (name, registered, mcpName, level, status) => {
  const identity = identityOf(name, [...(registered ? [entry] : []), scanned(name, 'npm:notes', { mcpName })]);
  expect(identity).toMatchObject({ level, evidence: [{}, { kind: 'package', status }, {}, {}] });
});

it('lifts a dispute when a newer scan agrees', () => {
  const older = scanned(NAME, 'npm:notes', { mcpName: 'com.example/other' });
  const newer = scanned(NAME, 'npm:notes', { mcpName: NAME }, '2026-03-01T00:00:00.000Z');
  expect(identityOf(NAME, [entry, older, newer]).level).toBe('verified');
});

it.each([
  ['io.github.jane/mcp', { repository: 'https://github.com/stripe/ai' }, 'verified'],
  ['io.github.str1pe/mcp', { repository: 'https://github.com/str1pe/ai' }, 'verified'],
  ['io.github.str1pe/mcp', { repository: 'https://github.com/stripe/ai' }, 'disputed'],
  ['xyz.stripe/mcp', { remotes: [{ type: 'sse', url: 'https://mcp.stripe.com' }] }, 'disputed'],
  ['com.stripe/mcp', { repository: 'https://github.com/stripe/ai' }, 'verified'],
])('%s with %j is %s', (name, rest, level) => {
  expect(identityOf(name, [listing(name, rest)]).level).toBe(level);
});
