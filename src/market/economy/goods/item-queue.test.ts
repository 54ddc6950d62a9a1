import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Item } from './item.js';
import { ItemQueue } from './item-queue.js';

it('holds what an array would, whatever is pushed and taken', () => {
  const step = fc.tuple(fc.constantFrom('push', 'push', 'oldest', 'any', 'move to the back'), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const [queue, model] = [new ItemQueue(), []];
      for (const [serial, [deed, pick]] of steps.entries()) {
        let item = new Item(serial, 0);
        if (deed !== 'push' && model.length > 0) {
          [item] = model.splice(deed === 'oldest' ? 0 : pick % model.length, 1);
          expect(deed === 'oldest' ? queue.takeOldest() : queue.take(item)).toBe(item);
        }
        if (deed === 'push' || deed === 'move to the back') {
          queue.push(item);
          model.push(item);
        }
        const qualities = (items) => items.map(({ quality }) => quality);
        expect([queue.length, qualities(queue.toArray()), qualities(queue.toArray(2))]).toEqual([
          model.length,
          qualities(model),
          qualities(model.slice(0, 2)),
        ]);
      }
    }),
    { numRuns: 40 },
  );
});
