import {
  deserializeMessage,
  isJSONRPCRequest,
  type JSONRPCMessage,
  METHOD_NOT_FOUND,
  type RequestId,
  serializeMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { type Exit, type Launch, ProcessTree } from './process-tree.js';

const MIB = 1024 * 1024;
const OUTPUT_LIMITS = { lineBytes: 16 * MIB, totalBytes: 64 * MIB, lines: 100_000 };
const STDERR_CHARACTERS = 16 * 1024;
const NEWLINE = 0x0a;

/** MCP over the stdio of a program that may log, flood, hang or crash. */
export class ProcessTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The tail of stderr. With `pid`, it also tells the client to negotiate as on stdio. */
  stderr = '';
  /** Set when the program ended by itself. */
  exit?: Exit;
  flooded = false;
  answered = false;

  #tree?: ProcessTree;
  #finished?: Promise<void>;
  #closing = false;
  #probe?: RequestId;
  #line: Buffer[] = [];
  #used = { lineBytes: 0, totalBytes: 0, lines: 0 };

  constructor(private readonly launch: Launch) {}

  get pid(): number | undefined {
    return this.#tree?.pid;
  }

  async start(): Promise<void> {
    if (this.#tree || this.#closing) throw new Error('The transport was started or closed already.');
    this.#spawn();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (!this.#tree || this.exit || this.#closing) throw new Error('The server is not running.');
    this.#probe = isJSONRPCRequest(message) && message.method === 'server/discover' ? message.id : undefined;
    this.#tree.stdin.write(serializeMessage(message));
  }

  /** Resolves once the program and all that it started are gone. */
  async close(): Promise<void> {
    this.#closing = true;
    this.#tree?.kill();
    await this.#finished;
  }

  #spawn(): void {
    const tree = new ProcessTree(this.launch);
    this.#tree = tree;
    this.#line = [];
    tree.stdout.on('data', (chunk: Buffer) => this.#read(chunk));
    tree.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_CHARACTERS);
      this.#spend('totalBytes', Buffer.byteLength(text));
    });
    this.#finished = tree.ended.then((exit) => this.#end(exit));
  }

  #end(exit: Exit): void {
    const id = this.#probe;
    this.#probe = undefined;
    if (!this.#closing && id !== undefined && !this.answered && !exit.error) {
      // Some older servers exit on any request before `initialize`: start again, and decline the probe for them.
      try {
        this.#spawn();
        this.onmessage?.({ jsonrpc: '2.0', id, error: { code: METHOD_NOT_FOUND, message: 'Method not found' } });
        return;
      } catch {
        // The first exit stands.
      }
    }
    if (!this.#closing) this.exit = exit;
    this.onclose?.();
  }

  #spend(limit: keyof typeof OUTPUT_LIMITS, amount: number): boolean {
    this.#used[limit] += amount;
    if (this.#used[limit] > OUTPUT_LIMITS[limit] && !this.#closing) {
      this.flooded = true;
      void this.close();
    }
    return !this.#closing;
  }

  #read(chunk: Buffer): void {
    if (!this.#spend('totalBytes', chunk.length)) return;
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      if (!this.#spend('lineBytes', end - start)) return;
      this.#line.push(chunk.subarray(start, end));
      if (newline < 0 || !this.#spend('lines', 1)) return;
      this.#deliver(Buffer.concat(this.#line.splice(0)).toString().trim());
      this.#used.lineBytes = 0;
      start = end + 1;
    }
  }

  #deliver(line: string): void {
    if (!line.startsWith('{')) return;
    let message: JSONRPCMessage;
    try {
      message = deserializeMessage(line);
    } catch {
      return; // A log line in JSON.
    }
    if (!('method' in message)) this.answered = true;
    this.onmessage?.(message);
  }
}
