import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingLines } from '../../../src/http/mcp/findings.js';
import { excerpt } from '../../../src/http/mcp/untrusted.js';

it('keeps any text short, well formed and visible', () => {
  const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\u200b', '\u{e0100}', '\ud800'));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (text) => {
      const shown = excerpt(text, 40);
      expect(shown.length).toBeLessThanOrEqual(47);
      expect(shown).not.toMatch(/[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/u);
    }),
    { seed: 1 },
  );
});

it('spells out what is hidden, and marks a cut', () => {
  expect(excerpt('a\u202eb\nc')).toBe('a\\u{202e}b\nc');
  expect(excerpt('abcdef', 3)).toBe('abc… [cut]');
});

it('keeps the worst finding when it cuts the list', () => {
  const minor = Array(12).fill({ rule: 'a', severity: 'low', message: 'Minor.' });
  const lines = findingLines([...minor, { rule: 'b', severity: 'critical', message: 'Grave.' }]);
  expect([lines[0], lines.at(-1)]).toEqual(['critical (b): Grave.', '… and 3 more']);
});
