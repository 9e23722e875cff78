import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cueSearch } from '../../../src/risk/findings/cues.js';

it('finds the items that have a word from each list, as a plain search of the words does', () => {
  const word = fc.stringMatching(/^[abc]{1,4}$/);
  const list = fc.array(fc.tuple(word, fc.constantFrom('', ' ')), { minLength: 1, maxLength: 3 });
  const cues = fc.array(
    list.map((entries) => entries.map((entry) => entry.join('')).join('|')),
    { minLength: 1, maxLength: 2 },
  );
  const items = fc.array(fc.record({ cues }), { maxLength: 32, size: 'max' });
  fc.assert(
    fc.property(items, fc.stringMatching(/^[abcAB .1字]{0,40}$/), (all, text) => {
      const words = (text.toLowerCase().match(/[a-z]+/g) ?? []).map((each) => `${each} `);
      const has = (entries) => entries.split('|').some((cue) => words.some((each) => each.startsWith(cue)));
      expect(cueSearch(all)(text) ?? []).toEqual(all.filter((item) => item.cues.every(has)));
    }),
    { seed: 1 },
  );
});

it('refuses a cue that it could never find', () => {
  expect(() => cueSearch([{ cues: ['[ie]nquire'] }])).toThrow('must begin with a letter');
});
