import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { isPublicAddress } from '../../src/net/addresses.js';
import { BlockedAddressError, checkUrl, guardedFetch } from '../../src/net/guard.js';
import { ResponseTooLargeError } from '../../src/net/guard-size.js';
import { type Handler, LOOPBACK, serveHttp } from '../support/mcp-http.js';

async function serve(handler: Handler = (_, response) => response.end('hello')) {
  const server = await serveHttp(handler);
  onTestFinished(server.close);
  return server;
}

function guard(allow: string[], maxBytes?: number) {
  const { fetch, close } = guardedFetch(allow, maxBytes);
  onTestFinished(close);
  return fetch;
}

const redirectTo = (location: string) => serve((_, response) => response.writeHead(307, { location }).end());

test.each(
  `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.0.1 192.168.0.1 192.0.2.1 198.18.0.1 224.0.0.1 240.0.0.1
  255.255.255.255 :: ::1 ::7f00:1 fe80::1 fec0::1 fd00::1 ff02::1 2001:db8::1 2001::1 64:ff9b:1::1 nonsense`.split(
    /\s+/,
  ),
)('%s is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each(['8.8.8.8', '172.32.0.1', '100.128.0.1', '2606:4700::1', '64:ff9b::808:808'])('%s is public', (address) =>
  expect(isPublicAddress(address)).toBe(true),
);

test('no spelling or IPv6 wrapping of a private address passes', () => {
  const property = fc.property(fc.constantFrom(10, 127), fc.nat(2 ** 24 - 1), (first, rest) => {
    const value = first * 2 ** 24 + rest;
    const groups = `${(value >>> 16).toString(16)}:${(value & 0xffff).toString(16)}`;
    const wrapped = [`[::ffff:${groups}]`, `[64:ff9b::${groups}]`, `[2002:${groups}::1]`, `[::${groups}]`];
    for (const host of [value, `0x${value.toString(16)}`, `0${value.toString(8)}`, ...wrapped]) {
      expect(() => checkUrl(`http://${host}/`, [])).toThrow(/TOOLGRADE_ALLOW_PRIVATE_HOSTS/);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each(['file:///x', 'ftp://example.com', 'data:,x', 'no url', 'https://a:b@example.com'])('%s is refused', (url) =>
  expect(() => checkUrl(url, [])).toThrow(BlockedAddressError),
);

test('a listed host passes in any spelling, and its neighbour does not', () => {
  expect(() => checkUrl('http://[fd00::1]:8/', ['FD00:0::1'])).not.toThrow();
  expect(() => checkUrl('http://[fd00::2]/', ['fd00::1'])).toThrow(BlockedAddressError);
});

test('loopback is reached, by literal or by name, only when that very host is listed', async () => {
  const server = await serve();
  const byName = server.url.replace('127.0.0.1', 'localhost');
  await expect(guard(['localhost'])(server.url)).rejects.toThrow(BlockedAddressError);
  await expect(guard(LOOPBACK)(byName)).rejects.toThrow(BlockedAddressError);
  await expect(guard(LOOPBACK)((await redirectTo(byName)).url)).rejects.toThrow(BlockedAddressError);
  expect(server.requests).toEqual([]);
  expect(await (await guard(['localhost'])(byName)).text()).toBe('hello');
});

test('headers follow a redirect within an origin and no further', async () => {
  const other = await serve();
  const first = await serve(({ path }, response) =>
    response.writeHead(302, { location: path === '/mcp' ? '/next' : other.url }).end(),
  );
  await guard(LOOPBACK)(first.url, { method: 'POST', body: 'call', headers: { 'x-team': 'secret' } });
  expect(first.requests.map(({ headers }) => headers['x-team'])).toEqual(['secret', 'secret']);
  expect(other.requests).toMatchObject([{ method: 'POST', body: 'call' }]);
  expect(JSON.stringify(other.requests)).not.toContain('secret');
});

test('a redirect loop ends, and a caller can decline redirects', async () => {
  const { url } = await redirectTo('/mcp');
  await expect(guard(LOOPBACK)(url)).rejects.toThrow(/redirects more than 5/);
  expect((await guard(LOOPBACK)(url, { redirect: 'manual' })).status).toBe(307);
});

test('size is counted after decompression', async () => {
  const { url } = await serve((_, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(100_000))),
  );
  await expect((await guard(LOOPBACK, 99_999)(url)).text()).rejects.toThrow(ResponseTooLargeError);
  expect(await (await guard(LOOPBACK, 100_000)(url)).text()).toHaveLength(100_000);
});

test('closing ends a socket that is stuck in the TLS handshake', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { fetch, close } = guardedFetch(LOOPBACK);
  const failed = expect(fetch(`https://127.0.0.1:${(server.address() as AddressInfo).port}`)).rejects.toThrow();
  const [socket] = await once(server, 'connection');
  socket.on('error', () => {}).resume();
  await close();
  await failed;
  await expect.poll(() => socket.destroyed).toBe(true);
});
