import { isObject } from '../../model/json.js';
import type { JsonObject } from '../../model/observation.js';
import { STATUSES, type Status } from '../../model/vocabulary.js';

/** Reports a field that was dropped. A reason never quotes the input, which is hostile and may hold a secret. */
export type Warn = (reason: string) => void;

export function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

export function hasAny(value: JsonObject, keys: readonly string[]): boolean {
  return keys.some((key) => Object.hasOwn(value, key));
}

export function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== undefined)) as T;
}

export function drop(field: string, expected: string, warn: Warn): undefined {
  warn(`${field} was dropped: it is not ${expected}`);
  return undefined;
}

export function readText(value: unknown, field: string, warn: Warn): string | undefined {
  if (isAbsent(value)) return undefined;
  return typeof value === 'string' ? value.trim() : drop(field, 'a string', warn);
}

export function readObject(value: unknown, field: string, warn: Warn): JsonObject | undefined {
  if (isAbsent(value)) return undefined;
  return isObject(value) ? value : drop(field, 'an object', warn);
}

/** Reads each object of an array, leaving out those that `read` gives up on. */
export function readEach<T>(
  value: unknown,
  field: string,
  warn: Warn,
  read: (entry: JsonObject, field: string) => T | undefined,
): T[] {
  if (isAbsent(value)) return [];
  if (!Array.isArray(value)) return drop(field, 'an array', warn) ?? [];
  return value.flatMap((entry, index) => {
    const place = `${field}[${index}]`;
    return (isObject(entry) ? read(entry, place) : drop(place, 'an object', warn)) ?? [];
  });
}

const CLOCK_SKEW_MS = 24 * 60 * 60 * 1000;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/;

/** Only ISO 8601 is read, since 01/02/2026 is ambiguous. With no zone it is UTC, on every machine. */
export function readDate(value: unknown, field: string, warn: Warn): string | undefined {
  const text = readText(value, field, warn);
  if (text === undefined) return undefined;
  const [, day, time = '00:00', zone = 'Z'] = ISO_DATE.exec(text.toUpperCase()) ?? [];
  const iso = new Date(`${day}T${time}${zone.replace('UTC', 'Z').replace(/^[+-]\d\d$/, '$&:00')}`).toJSON();
  // Date turns 30 February into March, and Postgres has no year 0.
  const real = day && new Date(day).toJSON()?.startsWith(day) && /^[1-9]\d{3}-/.test(iso ?? '');
  if (!real) return drop(field, 'an ISO 8601 date such as 2026-01-31T09:00:00Z', warn);
  // Nothing could ever replace a record dated in the future.
  return Date.parse(iso) > Date.now() + CLOCK_SKEW_MS ? drop(field, 'in the past', warn) : iso;
}

export function readStatus(value: unknown, warn: Warn): Status | undefined {
  const text = readText(value, 'status', warn)?.toLowerCase();
  if (text === undefined) return undefined;
  return STATUSES.find((status) => status === text) ?? drop('status', `one of ${STATUSES.join(', ')}`, warn);
}
