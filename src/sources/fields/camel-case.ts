import { isObject } from '../../model/json.js';
import type { JsonObject } from '../../model/observation.js';

function convert(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(convert);
  return isObject(value) ? camelCaseKeys(value) : value;
}

function convertField(key: string, value: unknown): unknown {
  // The keys under these are the publisher's own, not the format's.
  if (key === '_meta' || key === 'tools') return value;
  if (isObject(value) && ['variables', 'headers', 'environmentVariables'].includes(key)) {
    return Object.fromEntries(Object.entries(value).map(([name, input]) => [name, convert(input)]));
  }
  return convert(value);
}

/** Respells a listing's snake_case keys. Where both spellings stand, camelCase wins. */
export function camelCaseKeys(listing: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(listing).flatMap(([key, value]) => {
      const camel = key.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
      return camel !== key && Object.hasOwn(listing, camel) ? [] : [[camel, convertField(camel, value)]];
    }),
  );
}
