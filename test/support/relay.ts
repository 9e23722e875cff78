import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A loopback relay to the test database, which can be cut and restored, or stalled and resumed. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let stalled = false;
  const server = createServer((client) => {
    const upstream = connect(Number(target.port), target.hostname);
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => undefined));
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      from.on('data', (bytes) => stalled || to.write(bytes)).on('close', () => to.end());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: Object.assign(new URL(databaseUrl), { hostname: '127.0.0.1', port }).href,
    async cut() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
    /** Connections stay open, and what is sent on them is lost. */
    stall() {
      stalled = true;
    },
    resume() {
      stalled = false;
    },
    restore: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
}
