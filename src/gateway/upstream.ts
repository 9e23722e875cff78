import type { Message, Send } from './message.js';

export interface UpstreamEvents {
  message(message: Message): void;
  closed(reason: string): void;
}

export interface Upstream {
  send: Send;
  close(): Promise<void>;
}

export type Connect = (events: UpstreamEvents) => Upstream;
