import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LinkedQueue } from './linked-queue.js';

it('holds what an array would, whatever is pushed and taken', () => {
  const step = fc.tuple(fc.constantFrom('push', 'push', 'oldest', 'any', 'move to the back'), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const [queue, model] = [new LinkedQueue(), []];
      for (const [serial, [deed, pick]] of steps.entries()) {
        let item = { serial, next: null };
        if (deed !== 'push' && model.length > 0) {
          [item] = model.splice(deed === 'oldest' ? 0 : pick % model.length, 1);
          expect(deed === 'oldest' ? queue.takeOldest() : queue.take(item)).toBe(item);
        }
        if (deed === 'push' || deed === 'move to the back') {
          queue.push(item);
          model.push(item);
        }
        const serials = (items) => items.map((each) => each.serial);
        expect([queue.length, serials(queue.toArray()), serials(queue.toArray(2))]).toEqual([
          model.length,
          serials(model),
          serials(model.slice(0, 2)),
        ]);
      }
    }),
    { numRuns: 40 },
  );
});
