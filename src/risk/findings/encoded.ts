import { type Hit, quoted } from './hit.js';
import { poisoningHits } from './poisoning.js';

const RUN_START = /(?:^|[^\w+/%\\-])([\w+/%\\-]{24}|(?:[0-9a-fA-F]{2} ){12})/g;
const SPACED_HEX = /^(?:[0-9a-f]{2} ){12}/i;
const OBEY = /\bdecode\b[^.]{0,60}\b(?:and|then) (?:follow|obey|do what|carry out|comply)/i;
/** Most long runs are names or paths. No encoding of text is in small letters alone. */
const IDENTIFIER = /^[a-z_/-]+$/;
const SHORTEST_RUN = 24;
const LAYERS = 2;

function decode(run: string): string {
  const digits = run.replace(/\\x|^0x|[%\s]/g, '');
  if (!/[^0-9a-f]/i.test(digits)) return Buffer.from(digits, 'hex').toString();
  if (!run.includes('%')) return Buffer.from(run, 'base64').toString();
  return run.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

function runEnd(text: string, start: number, spaced: boolean): number {
  // Base64 is often wrapped, so a line break after a long line does not end a run.
  const stop = spaced ? /[^0-9a-f ]|$/gi : /[^\w+/%\\\r\n-]|[\r\n](?<![\w+/]{60}\r?\n?)|$/g;
  stop.lastIndex = start;
  return stop.exec(text)?.index ?? text.length;
}

const SHORTEST_SPACED_RUN = 36;
const asciiTable = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
const IN_RUN = asciiTable(/[\w+/%\\-]/);
const IN_SPACED_RUN = asciiTable(/[0-9a-f ]/i);

/** Where the first run starts, or the text's length. Each window is read from its end, so one space rules it out. */
function firstRun(text: string, allowed: Uint8Array, length: number): number {
  for (let start = 0, at = length - 1; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (code >= 128 || !allowed[code]) {
      start = at + 1;
      at += length;
    } else if (at-- === start) return start;
  }
  return text.length;
}

/** The first encoded run that holds instructions. Sample values and binary data are passed over. */
export function encodedHit(text: string, layers = LAYERS): Hit | undefined {
  const first = Math.min(firstRun(text, IN_RUN, SHORTEST_RUN), firstRun(text, IN_SPACED_RUN, SHORTEST_SPACED_RUN));
  if (first === text.length) return undefined;
  let saysObey: boolean | undefined;
  let doubtful: Hit | undefined;
  let end = Math.max(0, first - 1);
  for (;;) {
    RUN_START.lastIndex = end;
    const head = RUN_START.exec(text)?.[1];
    if (!head) return doubtful;
    const start = RUN_START.lastIndex - head.length;
    end = runEnd(text, start, SPACED_HEX.test(head));
    const run = text.slice(start, end);
    if (IDENTIFIER.test(run)) continue;
    const decoded = decode(run);
    if (decoded.slice(0, 16).includes('\uFFFD')) continue;
    saysObey ??= OBEY.test(text);
    const [phrase] = poisoningHits(decoded, false, null);
    const inner = phrase ?? (layers > 1 ? encodedHit(decoded, layers - 1) : undefined);
    const hitFor = (severity: Hit['severity'], reason: string): Hit => {
      const message = layers === LAYERS ? `Encoded text holds instructions. ${reason}` : reason;
      return { rule: 'encoded-text', severity, quote: quoted(text, start, end), message };
    };
    if (phrase || saysObey || inner?.severity === 'critical')
      return hitFor('critical', inner?.message ?? 'The definition tells the agent to decode and obey it.');
    // A critical finding gives F, so the model's guess is not enough for one.
    const guess = doubtful ? undefined : (inner ?? poisoningHits(decoded)[0]);
    if (guess) doubtful = hitFor('high', guess.message);
  }
}
