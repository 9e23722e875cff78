import { callerOf } from '../licensing/address.js';
import type { Grant } from '../licensing/key-ring.js';
import { unitsOf } from '../licensing/meter.js';
import type { Attribution, Entitlement } from '../licensing/plans.js';
import type { RateState } from '../licensing/rate-limiter.js';
import { nextMonthStart } from '../licensing/usage.js';
import { AppError } from '../model/errors.js';
import type { Context } from './context.js';

/** What usage reports call each kind of unit. */
export type Operation = 'server' | 'list' | 'assess' | 'audit' | 'changes' | 'export';

export interface Credentials {
  address: string;
  key?: string;
  /** The request's Origin header. */
  origin?: string;
}

export interface Tab {
  reads: number;
  opened: readonly number[];
  bill: Partial<Record<Operation, number>>;
}

const PUBLISHABLE_MAY: readonly (Entitlement | undefined)[] = ['embed', 'batch'];

/**
 * One request's dealings with the licence rules, whatever the transport. Call `admit` first, run operations, which
 * add to the bill, and call `settle` before sending what they returned. An answer that is not sent is not settled.
 */
export class Visit {
  grant?: Grant;
  rate?: RateState;
  /** The licence's use this month, as far as we know. */
  used = 0;
  readonly #credentials: Credentials;
  readonly #bill: Partial<Record<Operation, number>> = {};
  readonly #opened = new Set<number>();
  #reads = 0;
  #repeatable = true;

  constructor(
    readonly context: Context,
    credentials: Credentials,
    readonly requestId?: string,
  ) {
    this.#credentials = credentials;
  }

  get cost(): number {
    return unitsOf(this.#bill);
  }

  get attribution(): Attribution {
    const { text, url } = this.context.offer.attribution;
    return { text, url, required: this.grant?.licence.attributionRequired ?? true };
  }

  /** `open` is for what holds no catalogue data, and so needs no key even in a private catalogue. */
  async admit(open = false): Promise<void> {
    const { key, origin } = this.#credentials;
    if (key !== undefined) {
      this.grant = admitted(await this.context.keys.find(key), origin);
      this.used = this.grant.used;
    } else if (!open && !this.context.settings.TOOLGRADE_FREE_TIER) {
      throw new AppError('licence-required', 'This catalogue is private, so it needs an API key.');
    }
    this.#takeRate();
  }

  /** Call before each lookup or list. Unless a secret key may batch, each counts as a request, however they are packed. */
  countRead(count = 1): void {
    const batches = this.grant && !this.grant.publishable && this.grant.licence.entitlements.includes('batch');
    for (let read = 0; read < count; read++) if (++this.#reads > 1 && !batches) this.#takeRate();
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
    if (units > 0) this.#bill[operation] = (this.#bill[operation] ?? 0) + units;
  }

  /** `what` starts a sentence, such as "Paging past the first page". */
  requireLicence(what: string, entitlement?: Entitlement): Grant {
    const { grant } = this;
    this.forbidRepeat();
    if (!grant) throw new AppError('licence-required', `${what} needs an API key.`);
    if (grant.publishable && !PUBLISHABLE_MAY.includes(entitlement)) {
      throw new AppError('forbidden', `${what} needs a secret key, and this one is publishable.`);
    }
    const { entitlements, plan } = grant.licence;
    if (!entitlement || grant.publishable || entitlements.includes(entitlement)) return grant;
    throw new AppError(
      'licence-required',
      `${what} is not part of this ${plan} licence. /v1/plans says which plans cover it.`,
      { entitlement },
    );
  }

  /** For a result that no cache may hand to a later request: one that needs a licence, or has an age of its own. */
  forbidRepeat(): void {
    this.#repeatable = false;
  }

  /** What the operations so far came to, unless one of them forbade a repeat. */
  findFreeTab(): Tab | undefined {
    return !this.#repeatable ? undefined : { reads: this.#reads, opened: [...this.#opened], bill: { ...this.#bill } };
  }

  /** Counts and bills a fresh visit as if it had run the operations behind `tab` itself. */
  repeat({ reads, opened, bill }: Tab): void {
    this.countRead(reads);
    for (const serverId of opened) this.open(serverId, true);
    Object.assign(this.#bill, bill);
  }

  async settle(): Promise<void> {
    const { grant, cost } = this;
    if (!grant || cost === 0) return;
    const { granted, used } = await this.context.meter.debit(grant, this.#bill);
    this.used = used;
    grant.used = used;
    if (granted) return;
    const { quota } = grant.licence;
    const left = Math.max(0, quota - used);
    const cause =
      left < cost && !grant.publishable
        ? `${left} of the month's ${quota} units are left`
        : 'this key has too little left this month';
    throw new AppError('quota-exceeded', `This request costs ${cost}, and ${cause}.`, {
      retryAfter: secondsUntil(nextMonthStart().getTime()),
    });
  }

  #takeRate(): void {
    const { limiter, settings } = this.context;
    const { licence, publishable } = this.grant ?? {};
    // A publishable key never draws on the licence's rate, so its abuse cannot slow the licensee's backend.
    this.rate =
      licence && !publishable
        ? limiter.take(licence.id, licence.rateLimit)
        : limiter.take(
            `${publishable?.lineage ?? 'anonymous'} ${callerOf(this.#credentials.address)}`,
            publishable?.addressRate ?? settings.TOOLGRADE_ANONYMOUS_RATE_LIMIT,
          );
    if (this.rate.allowed) return;
    const retryAfter = secondsUntil(this.rate.resetsAt);
    throw new AppError(
      'rate-limited',
      `The limit is ${this.rate.limit} requests a minute. Try again in ${retryAfter} s.`,
      { retryAfter },
    );
  }
}

function admitted(grant: Grant | undefined, origin: string | undefined): Grant {
  if (!grant) throw new AppError('invalid-key', 'The API key is unknown, revoked or expired.');
  const { licence, publishable } = grant;
  if (licence.state !== 'active')
    throw new AppError(`licence-${licence.state}`, `The key's licence is ${licence.state}.`);
  if (!publishable) return grant;
  if (!licence.entitlements.includes('embed'))
    throw new AppError('forbidden', 'The licence no longer covers publishable keys.');
  if (origin && publishable.origins.includes(origin)) return grant;
  throw new AppError(
    'forbidden',
    `This publishable key may not be used ${origin ? `from ${origin}` : 'without an Origin header'}.`,
  );
}

export function secondsUntil(time: number): number {
  return Math.max(1, Math.ceil((time - Date.now()) / 1000));
}
