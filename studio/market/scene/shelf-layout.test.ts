import fc from 'fast-check';
import { expect, it } from 'vitest';
import { baysFor } from '../../art/stall.js';
import { layOutShelf } from './shelf-layout.js';

it('gives each item a spot of its own inside its bay, for any goods and shelves', () => {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 10 }), fc.nat(12), fc.integer({ min: 1, max: 10_000 }));
  fc.assert(
    fc.property(sizes, ([goods, count, capacity]) => {
      const bay = baysFor(goods)[goods - 1];
      const { size, spots } = layOutShelf(count, capacity, bay);
      expect(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size).toBe(count);
      for (const { x, y } of spots) {
        expect(Math.abs(x - bay.x - bay.width / 2) + size / 2).toBeLessThanOrEqual(bay.width / 2);
        expect(y - size).toBeGreaterThanOrEqual(bay.y);
        expect(y).toBeLessThanOrEqual(bay.y + bay.height);
      }
    }),
  );
});

it('moves nothing else when an item is sold', () => {
  const [bay] = baysFor(4);
  expect(layOutShelf(10, 15, bay).spots).toEqual(layOutShelf(11, 15, bay).spots.slice(0, 10));
});

it('gives up on a stock too large to tell apart', () => {
  expect(layOutShelf(5000, 10_000, baysFor(4)[0])).toBeUndefined();
});
