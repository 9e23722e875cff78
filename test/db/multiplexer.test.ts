import { Duplex } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Multiplexer } from '../../src/db/embedded/multiplexer.js';
import { queryMessage, startupMessage } from '../../src/db/embedded/wire.js';

const IN_TRANSACTION = Buffer.from('Z\0\0\0\x05T');

test('a transaction that is idle for 30 seconds is rolled back, and the next connection has its turn', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const ran: string[] = [];
  const engine = {
    async exchange(batch: Buffer) {
      ran.push(batch.subarray(5, -1).toString());
      return { messages: [], ready: IN_TRANSACTION };
    },
    rollBack: async () => ran.push('rollback'),
  };
  const multiplexer = new Multiplexer(engine, { run: async () => {} });
  for (const statement of ['begin', 'select 1']) {
    const socket = new Duplex({ read() {}, write: (_bytes, _encoding, done) => done() });
    multiplexer.accept(socket);
    socket.emit('data', Buffer.concat([startupMessage('test'), queryMessage(statement)]));
  }
  await vi.advanceTimersByTimeAsync(29_999);
  expect(ran).toEqual(['begin']);
  await vi.advanceTimersByTimeAsync(1);
  expect(ran).toEqual(['begin', 'rollback', 'select 1']);
});
