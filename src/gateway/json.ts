import { randomUUID } from 'node:crypto';
import { LIMITS } from './limits.js';

// A number that a double would alter travels as a string behind this mark, which no peer ever sees.
const MARK = `number-${randomUUID()}:`;
const MARKED = new RegExp(`"${MARK}(-?(?:0|[1-9]\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d+)?)"(?!:)`, 'g');
const TOKEN = /\\.|["[\]{}]|-?\d[\d.eE+-]*/g;

export function isText(value: unknown): value is string {
  return typeof value === 'string' && !value.startsWith(MARK);
}

function isFragile(number: string): boolean {
  return (number.length > 15 || /e/i.test(number)) && String(Number(number)) !== number;
}

/** Throws if the text is nested too deeply. */
export function markNumbers(text: string): string {
  let inString = false;
  let depth = 0;
  return text.replace(TOKEN, (token) => {
    if (token === '"') inString = !inString;
    else if (inString) return token;
    else if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    else if (isFragile(token)) return `"${MARK}${token}"`;
    if (depth > LIMITS.depth) throw new RangeError(`The message is nested more than ${LIMITS.depth} levels deep.`);
    return token;
  });
}

export function restoreNumbers(json: string): string {
  return json.replace(MARKED, '$1');
}

export function parseJson(text: string): unknown {
  const marked = markNumbers(text);
  // Marking could make bad JSON good, so the original is always parsed.
  const value: unknown = JSON.parse(text);
  return marked === text ? value : JSON.parse(marked);
}

export function serialise(value: unknown, indent?: number): string {
  return restoreNumbers(JSON.stringify(value, undefined, indent));
}
