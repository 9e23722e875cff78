import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InFlight } from '../../src/http/operations/in-flight.js';

test('holds what a set would, whatever the order and however often a request leaves', () => {
  const property = fc.property(fc.array(fc.option(fc.nat(), { freq: 2 }), { size: 'medium' }), (steps) => {
    const [inFlight, model, seen] = [new InFlight(), new Set(), []];
    for (const pick of steps) {
      if (pick === null || seen.length === 0) {
        seen.push(inFlight.add({ number: seen.length }, false));
        model.add(seen.at(-1));
      } else {
        const exchange = seen[pick % seen.length];
        expect(inFlight.remove(exchange)).toBe(model.delete(exchange));
      }
      expect(inFlight.size).toBe(model.size);
      expect(new Set(inFlight.list())).toEqual(model);
    }
  });
  fc.assert(property, { seed: 1 });
});
