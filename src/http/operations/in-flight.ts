import type { Response } from 'express';

export interface Exchange {
  readonly response: Response;
  readonly shed: boolean;
  readonly startedAt: number;
  /** Its index among the requests under way, or -1. */
  place: number;
}

/**
 * The requests under way. Not a Map or Set: V8 links each table that they discard to the next, so once one is in the
 * old heap, every later request is carried there too, and a busy process collects in full each second.
 */
export class InFlight {
  readonly #exchanges: Exchange[] = [];

  get size(): number {
    return this.#exchanges.length;
  }

  add(response: Response, shed: boolean): Exchange {
    const exchange = { response, shed, startedAt: performance.now(), place: this.size };
    this.#exchanges.push(exchange);
    return exchange;
  }

  /** False if it had left already. */
  remove(exchange: Exchange): boolean {
    const last = exchange.place < 0 ? undefined : this.#exchanges.pop();
    if (!last) return false;
    last.place = exchange.place;
    if (last !== exchange) this.#exchanges[last.place] = last;
    exchange.place = -1;
    return true;
  }

  list(): Exchange[] {
    return [...this.#exchanges];
  }
}
