import { formatMebibytes, INPUT_LIMITS, nestsDeeperThan } from '../../model/input-limits.js';
import { isObject } from '../../model/json.js';
import type { JsonObject, Observation, SourceItem } from '../../model/observation.js';
import { isAbsent, type Warn, withoutUndefined } from './values.js';

/** Refuses the record being read. `readRecord` turns it into a rejection. */
export class RecordError extends Error {}

const WARNINGS_SHOWN = 50;

function checkLimits(record: JsonObject): void {
  if (nestsDeeperThan(record, INPUT_LIMITS.depth)) {
    throw new RecordError(`the record nests deeper than the limit of ${INPUT_LIMITS.depth} levels`);
  }
  if (Buffer.byteLength(JSON.stringify(record)) > INPUT_LIMITS.recordBytes) {
    throw new RecordError(`the record is larger than the limit of ${formatMebibytes(INPUT_LIMITS.recordBytes)}`);
  }
}

export function rejected(where: string, reason: string): SourceItem {
  return { kind: 'rejected', where, reason };
}

/** Builds one observation within the input limits. Gives its warnings and then it, or else one rejection. */
export function readRecord(
  value: unknown,
  where: string,
  build: (record: JsonObject, warn: Warn) => Observation,
): SourceItem[] {
  if (!isObject(value)) return [rejected(where, 'a server must be a JSON object')];
  const reasons: string[] = [];
  let dropped = 0;
  try {
    checkLimits(value);
    const observation = build(value, (reason) => {
      if (++dropped <= WARNINGS_SHOWN) reasons.push(reason);
    });
    if (dropped > WARNINGS_SHOWN) reasons.push(`${dropped - WARNINGS_SHOWN} more fields were dropped`);
    return [
      ...reasons.map((reason): SourceItem => ({ kind: 'warning', where, reason })),
      { kind: 'observation', where, observation: withoutUndefined(observation) },
    ];
  } catch (error) {
    if (error instanceof RecordError) return [rejected(where, error.message)];
    throw error;
  }
}

export function readServerName(value: unknown, prefix = ''): string {
  if (isAbsent(value)) throw new RecordError('name is missing');
  if (typeof value !== 'string') throw new RecordError('name is not a string');
  const name = prefix + value.trim();
  if (name.length > INPUT_LIMITS.serverNameLength) {
    throw new RecordError(`name is longer than the limit of ${INPUT_LIMITS.serverNameLength} characters`);
  }
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(name)) {
    throw new RecordError('name holds a control character');
  }
  return name;
}
