import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Stock } from './stock.js';

it('holds what an array would, whatever is pushed and taken', () => {
  const step = fc.tuple(fc.constantFrom('push', 'push', 'oldest', 'any', 'move to the back'), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const [stock, model] = [new Stock(), []];
      for (const [serial, [deed, pick]] of steps.entries()) {
        let item = { serial, next: null, brand: `brand ${serial}` };
        if (deed !== 'push' && model.length > 0) {
          [item] = model.splice(deed === 'oldest' ? 0 : pick % model.length, 1);
          expect(deed === 'oldest' ? stock.takeOldest() : stock.take(item)).toBe(item);
        }
        if (deed === 'push' || deed === 'move to the back') {
          stock.push(item);
          model.push(item);
        }
        expect(stock.frontBrand).toBe(model[0]?.brand ?? null);
        const serials = (items) => items.map((each) => each.serial);
        expect([stock.length, serials(stock.toArray()), serials(stock.toArray(2))]).toEqual([
          model.length,
          serials(model),
          serials(model.slice(0, 2)),
        ]);
      }
    }),
    { numRuns: 40 },
  );
});
