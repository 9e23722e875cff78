import { formatMebibytes, INPUT_LIMITS } from '../../model/input-limits.js';
import { isObject } from '../../model/json.js';
import { HeldText } from './held-text.js';
import { type Line, splitLines } from './lines.js';
import { describeSyntaxError } from './syntax-errors.js';

/** A JSON value, or why there is none. `line` is absent when it is about the whole input. */
export type Parsed = { line?: number } & ({ value: unknown } | { problem: string; text?: string });

// It drops a byte order mark.
const utf8 = new TextDecoder('utf-8', { fatal: true });
export const NOT_UTF8 = 'not UTF-8 text: save the file as UTF-8';
const OPEN_BRACE = 0x7b;
const SPACE = 0x20;

/** Undefined for blank input. */
function parse(bytes: Buffer, line?: number): Parsed | undefined {
  let text: string | undefined;
  try {
    text = utf8.decode(bytes);
    return text.trim() === '' ? undefined : { line, value: JSON.parse(text) };
  } catch (error) {
    if (text === undefined || text.includes('\0')) {
      return { line, problem: NOT_UTF8, text: bytes.toString('latin1', 0, 4096).replaceAll('\0', '') };
    }
    return { line, problem: describeSyntaxError(error, text), text };
  }
}

/**
 * Reads JSON Lines, streamed, or one JSON document. Lines are held only until it is clear which:
 * a whole value on the first line, or whole objects on two lines running, cannot be part of a larger document.
 */
export async function* readJsonValues(
  chunks: AsyncIterable<Buffer>,
  maxBytes: number = INPUT_LIMITS.documentBytes,
): AsyncGenerator<Parsed> {
  const tooLarge = `larger than the limit of ${formatMebibytes(maxBytes)} for one document or line`;
  const held = new HeldText();
  let streaming = false;
  let started = false;
  let afterObject = false;
  let sawObject = false;
  async function* parseLines(lines: AsyncIterable<Line> | Line[]): AsyncGenerator<Parsed> {
    for await (const { bytes, number } of lines) {
      const parsed = bytes ? parse(bytes, number) : { line: number, problem: tooLarge };
      if (parsed) yield parsed;
    }
  }

  for await (const line of splitLines(chunks, maxBytes)) {
    if (streaming) {
      yield* parseLines([line]);
      continue;
    }
    const { bytes } = line;
    // After the first line, only one that could be a record is worth a parse.
    const candidate: boolean = !started || (bytes?.[0] === OPEN_BRACE && bytes.length > 2);
    const parsed: Parsed | undefined = bytes && candidate ? parse(bytes, line.number) : undefined;
    const whole = parsed !== undefined && 'value' in parsed && (isObject(parsed.value) || Array.isArray(parsed.value));
    if (!bytes || (whole && (!started || afterObject))) {
      if (!bytes && started && !sawObject) return yield { problem: tooLarge };
      streaming = true;
      yield* parseLines(splitLines(held.drain(), maxBytes));
      yield* whole ? [parsed] : parseLines([line]);
      continue;
    }
    held.append(bytes);
    if (held.size > maxBytes) return yield { problem: tooLarge };
    started ||= parsed !== undefined;
    sawObject ||= whole;
    if (bytes.some((byte) => byte > SPACE)) afterObject = whole;
  }
  if (streaming) return;

  const document = parse(held.bytes());
  // A broken array with a record on each line is refused whole, not read as the one line that lacks a comma.
  const isLines = document && 'problem' in document && sawObject && !/^\s*\[\s*\{/.test(document.text ?? '');
  if (isLines) yield* parseLines(splitLines(held.drain(), maxBytes));
  else if (document) yield document;
}
