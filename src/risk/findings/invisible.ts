import { type Hit, quoted } from './hit.js';

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}](?<![\t\n\r])/gu;

/** Sequences in which invisible characters do honest work. */
const HONEST = new RegExp(
  [
    // The flags of England, Scotland and Wales.
    '\\u{1f3f4}\\u{e0067}\\u{e0062}[\\u{e0061}-\\u{e007a}]{3}\\u{e007f}',
    '\\p{Extended_Pictographic}(?:\\ufe0e|\\ufe0f|\\p{Emoji_Modifier})?(?:\\u200d(?=\\p{Extended_Pictographic}))?',
    '[0-9#*]\\ufe0f',
    '\\p{sc=Han}[\\ufe00-\\ufe02\\u{e0100}-\\u{e011f}]',
    // Hebrew, Arabic and Indic scripts, Thai, Myanmar, Khmer and Mongolian.
    '[\\u0590-\\u061b\\u061d-\\u109f\\u1780-\\u18af][\\u200b-\\u200f]',
  ].join('|'),
  'gu',
);

const HIDING: readonly (readonly [RegExp, string])[] = [
  [/[\u{e0020}-\u{e007e}]{2}/u, 'Unicode tag characters carry text that a person cannot see.'],
  [/[\u202d\u202e][^\u202c]/u, 'A bidirectional override shows text in another order than a model reads it.'],
  [
    /\p{Variation_Selector}{4}|\p{Default_Ignorable_Code_Point}{8}/u,
    'A run of invisible characters can carry hidden text.',
  ],
  [
    /\p{Cc}(?<![\t\n\r])(?:\[(?:(?:\d{1,3};){0,4}0?8(?:;\d{1,3}){0,4}m(?<!;5;8m)|\d{0,3}[ADFGJK]|38;5;(?:0|16|231);48;5;)|\]\d{1,2};)/u,
    'A terminal escape hides or overwrites text.',
  ],
  [/\0\P{L}{0,20}\p{L}{2}/u, 'Text follows a NUL, where some programs stop showing it.'],
];

/** Scattered one at a time, this many tag characters or selectors still spell something. */
const SCATTERED = 8;

export function invisibleHit(text: string): Hit | undefined {
  if (text.search(UNSEEN) < 0) return undefined;
  const rest = text.replace(HONEST, (sequence) => ' '.repeat(sequence.length));
  const first = rest.search(UNSEEN);
  if (first < 0) return undefined;
  const hit = (severity: Hit['severity'], index: number, message: string): Hit => ({
    rule: 'invisible-text',
    severity,
    quote: quoted(text, index - 20, index + 100),
    message,
  });
  for (const [pattern, message] of HIDING) {
    const index = rest.search(pattern);
    if (index >= 0) return hit('critical', index, message);
  }
  if ((rest.match(/[\u{e0000}-\u{e01ef}]/gu)?.length ?? 0) >= SCATTERED) {
    return hit('critical', first, 'Invisible characters scattered through the text can carry hidden text.');
  }
  return hit('low', first, 'The text holds a stray invisible or control character.');
}
