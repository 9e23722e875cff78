import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isCredentialName, stripCredentials } from '../../src/model/urls.js';

it.each([
  ['https://ann:p@ss@host.example/mcp#token=1', 'https://host.example/mcp'],
  ['postgres://ann:pw@db/orders', 'postgres://db/orders'],
  ['https://host.example/?apiKey=1&region=eu&access%5Ftoken=2&sig=3', 'https://host.example/?region=eu'],
  ['https://host.example/mcp?KEY=1', 'https://host.example/mcp'],
])('strips %s', (url, expected) => expect(stripCredentials(url)).toBe(expected));

it.each([
  'https://{tenant}.example:{port}/{path}?api_key={key}',
  'https://host.example/@acme/mcp?keyword=a&max_tokens=5&to=a@b',
  'https://first.example\\@second.example/',
])('leaves %s alone', (url) => expect(stripCredentials(url)).toBe(url));

it('leaves no secret and never changes the host', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), fc.uuid(), (base, secret) => {
      const url = new URL(base);
      url.password = secret;
      url.hash = secret;
      url.searchParams.append('token', secret);
      const stripped = stripCredentials(url.href);
      expect(stripped).not.toContain(secret);
      expect(new URL(stripped).host).toBe(url.host);
      expect(stripCredentials(stripped)).toBe(stripped);
    }),
    { seed: 1 },
  );
});

it('tells credentials from names that only resemble them', () => {
  const credentials = ['API_KEY', 'X-Api-Key', 'githubToken', 'DB_PASSWORD', 'Authorization', 'GITHUB_PAT'];
  const others = ['MAX_TOKENS', 'TOKEN_URL', 'SORT_KEY', 'COMPAT', 'BYPASS', 'PATH'];
  expect([...credentials, ...others].filter(isCredentialName)).toEqual(credentials);
});
