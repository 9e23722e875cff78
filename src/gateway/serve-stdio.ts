import { setTimeout as sleep } from 'node:timers/promises';
import { serialise } from './json.js';
import { isBackedUp, splitLines, TOO_LARGE } from './lines.js';
import { CODES, readMessage, refusal, type Send } from './message.js';
import { type GatewayOptions, Relay } from './relay.js';

const DRAIN_MS = 5000;

/** Runs until the client leaves or `stop` settles. Throws if the server goes first. */
export async function serveStdio(options: GatewayOptions, stop: Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  const send: Send = (message) => {
    if (isBackedUp(stdout)) stdin.destroy(new Error('The client stopped reading.'));
    else stdout.write(`${serialise(message)}\n`);
  };
  const relay = new Relay(options, send);
  const working = new Set<Promise<void>>();
  const receive = (line: string): void => {
    if (line.trim() === '') return;
    const read = readMessage(line);
    if ('refused' in read) return void send(read.refused);
    const work = relay.receive(read.message, send).finally(() => working.delete(work));
    working.add(work);
  };
  const feed = splitLines(receive, () => send(refusal(CODES.invalid, TOO_LARGE)));
  const left = new Promise((resolve, reject) => stdin.on('data', feed).on('end', resolve).on('error', reject)).then(
    async () => {
      feed(Buffer.from('\n'));
      await Promise.race([Promise.all(working), sleep(DRAIN_MS, null, { ref: false })]);
    },
  );
  try {
    const reason = await Promise.race([relay.ended, left, stop]);
    if (reason) throw new Error(reason);
  } finally {
    stdin.destroy();
    await relay.close();
  }
}
