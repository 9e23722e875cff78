import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

export interface ListenHandlers {
  onMessage(payload: string): void;
  /** Messages sent while disconnected are lost, so a cache should be dropped on each change. */
  onState(connected: boolean): void;
}

const RETRY_MS = 500;

/** A dedicated connection that follows one channel and reconnects until it is closed. */
export class Listener {
  private client: pg.Client | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly channel: string,
    private readonly handlers: ListenHandlers,
  ) {}

  /** Resolves after the first attempt, whether or not it connected. */
  async start(): Promise<void> {
    // A server may accept the connection and then go silent. Later silence is left to TCP keep-alive.
    const client = new pg.Client({ ...this.config, query_timeout: this.config.connectionTimeoutMillis });
    this.client = client;
    const ended = new Promise((resolve) => client.once('end', resolve));
    client.on('error', () => client.connection.stream.destroy());
    client.on('notification', ({ channel, payload }) => {
      if (channel === this.channel) this.handlers.onMessage(payload ?? '');
    });
    const connected = await this.subscribe(client);
    if (connected) this.handlers.onState(true);
    void ended.then(() => this.restart(connected));
  }

  async close(): Promise<void> {
    this.closing.abort();
    const ended = this.client?.end();
    // The goodbye is written. A silent server would never hang up in return.
    this.client?.connection.stream.destroy();
    await ended;
  }

  private async subscribe(client: pg.Client): Promise<boolean> {
    try {
      await client.connect();
      await client.query(`LISTEN ${client.escapeIdentifier(this.channel)}`);
      return true;
    } catch {
      client.connection.stream.destroy();
      return false;
    }
  }

  private async restart(wasConnected: boolean): Promise<void> {
    const { signal } = this.closing;
    if (wasConnected && !signal.aborted) this.handlers.onState(false);
    await sleep(RETRY_MS, undefined, { signal }).catch(() => undefined);
    if (!signal.aborted) await this.start();
  }
}
