import type { JsonObject } from './observation.js';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Anything but an object reads as one with no fields. */
export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}
