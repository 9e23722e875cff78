import type { Grant } from '../licensing/key-ring.js';
import { unitsOf } from '../licensing/meter.js';
import type { Entitlement } from '../licensing/plans.js';
import type { RateState } from '../licensing/rate-limiter.js';
import { nextMonthStart } from '../licensing/usage.js';
import { AppError } from '../model/errors.js';
import type { Context } from './context.js';

/** What usage reports call each kind of unit. */
export type Operation = 'server' | 'list' | 'assess';

export interface Credentials {
  /** The address that the free tier is counted against. */
  address: string;
  key?: string;
}

/**
 * One request's dealings with the licence rules, whatever the transport. Call `admit` first, run operations, which
 * add to the bill, and call `settle` before sending what they returned. An answer that is not sent is not settled.
 */
export class Visit {
  grant?: Grant;
  rate?: RateState;
  /** The licence's use this month, once a debit has told us. */
  used?: number;
  readonly #address: string;
  readonly #key?: string;
  readonly #bill: Partial<Record<Operation, number>> = {};
  readonly #opened = new Set<number>();
  #reads = 0;

  constructor(
    readonly context: Context,
    { address, key }: Credentials,
  ) {
    this.#address = address;
    this.#key = key;
  }

  get cost(): number {
    return unitsOf(this.#bill);
  }

  async admit(): Promise<void> {
    if (this.#key !== undefined) {
      this.grant = await this.context.keys.find(this.#key);
      if (!this.grant) throw new AppError('invalid-key', 'The API key is unknown, revoked or expired.');
    }
    this.#takeRate();
  }

  /** Call before each lookup or list. Without a key each one counts as a request, however they are packed into one. */
  countRead(): void {
    this.#reads += 1;
    if (!this.grant && this.#reads > 1) this.#takeRate();
  }

  /** Bills a server's record, once a request. `counted` says that `countRead` has been called for it already. */
  open(serverId: number, counted = false): void {
    if (this.#opened.has(serverId)) return;
    if (!counted) this.countRead();
    this.#opened.add(serverId);
    this.context.popularity.count(serverId);
    this.bill('server');
  }

  bill(operation: Operation, units = 1): void {
    this.#bill[operation] = (this.#bill[operation] ?? 0) + units;
  }

  /** `what` starts a sentence, such as "Paging past the first page". */
  requireLicence(what: string, entitlement?: Entitlement): Grant {
    const { grant } = this;
    if (!grant) throw new AppError('licence-required', `${what} needs an API key.`);
    if (!entitlement || grant.entitlements.includes(entitlement)) return grant;
    throw new AppError('licence-required', `${what} is not part of the ${grant.plan} plan.`, { entitlement });
  }

  async settle(): Promise<void> {
    const { grant, cost } = this;
    if (!grant || cost === 0) return;
    const { granted, used } = await this.context.meter.debit(grant, this.#bill);
    this.used = used;
    if (granted) return;
    const left = Math.max(0, grant.quota - used);
    throw new AppError(
      'quota-exceeded',
      `This request costs ${cost}, and ${left} of the month's ${grant.quota} units are left.`,
      {
        retryAfter: secondsUntil(nextMonthStart().getTime()),
      },
    );
  }

  #takeRate(): void {
    const { limiter, settings } = this.context;
    this.rate = this.grant
      ? limiter.take(this.grant.licenceId, this.grant.rateLimit)
      : limiter.take(this.#address, settings.TOOLGRADE_ANONYMOUS_RATE_LIMIT);
    if (this.rate.allowed) return;
    const retryAfter = secondsUntil(this.rate.resetsAt);
    throw new AppError(
      'rate-limited',
      `The limit is ${this.rate.limit} requests a minute. Try again in ${retryAfter} s.`,
      { retryAfter },
    );
  }
}

export function secondsUntil(time: number): number {
  return Math.max(1, Math.ceil((time - Date.now()) / 1000));
}
