import { isObject, objectOf } from '../model/json.js';
import { serialise } from './json.js';

function encode(text: string): string {
  const plain = /^[ -~]+$/.test(text) && text === text.trim() && !text.startsWith('=?base64?');
  return plain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}

/** Over HTTP, 2026-07-28 repeats in headers the arguments that a schema marks with `x-mcp-header`. */
export function paramHeaders(schema: unknown, value: unknown): [string, string][] {
  const { properties, 'x-mcp-header': header } = objectOf(schema);
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, child]) => paramHeaders(objectOf(properties)[key], child));
  }
  if (typeof header !== 'string' || value === undefined || typeof value === 'object') return [];
  return [[`Mcp-Param-${header}`, encode(String(JSON.parse(serialise(value))))]];
}
