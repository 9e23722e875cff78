import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { queryMessage, WELCOME } from '../../src/db/embedded/wire.js';
import { Listener } from '../../src/db/listener.js';

const READY = WELCOME.subarray(-6);

/** A server that welcomes everyone, leaves the first LISTENs unanswered, and never hangs up. */
async function listenerAtSilentServer(unanswered: number) {
  const sockets: Socket[] = [];
  let asked = 0;
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.push(socket.on('error', () => undefined));
    socket.once('data', () => socket.write(WELCOME));
    socket.on(
      'data',
      (bytes) => bytes.equals(queryMessage('LISTEN "news"')) && ++asked > unanswered && socket.write(READY),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  const states: boolean[] = [];
  const config = {
    host: '127.0.0.1',
    port: server.address().port,
    user: 'a',
    ssl: false,
    connectionTimeoutMillis: 500,
  };
  const listener = new Listener(config, 'news', { onMessage() {}, onState: (state) => states.push(state) });
  return { listener, states };
}

test('a LISTEN that gets no answer does not hold up the start, and is tried again', async () => {
  const { listener, states } = await listenerAtSilentServer(1);
  onTestFinished(() => listener.close());
  await listener.start();
  expect(states).toEqual([]);
  await expect.poll(() => states).toEqual([true]);
});

test('closing does not wait for a silent server to hang up', async () => {
  const { listener, states } = await listenerAtSilentServer(0);
  await listener.start();
  await expect.poll(() => states).toEqual([true]);
  await listener.close();
  expect(states).toEqual([true]);
});
