import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareIds } from '../../../core/data.js';
import { Arena } from '../../arena.js';
import { ALLY, ENEMY, NEUTRAL, NearestUnits } from './nearest-units.js';

const upTo = (max) => fc.integer({ min: 0, max });
const member = fc.record({
  id: fc.string(),
  at: fc.record({ x: fc.oneof(upTo(3), upTo(599)), y: upTo(3) }),
  size: fc.constantFrom(undefined, 1, 2),
  side: fc.constantFrom(ALLY, ENEMY, NEUTRAL),
  healer: fc.boolean(),
});
const request = fc.record({
  asker: fc.nat(),
  among: fc.constantFrom(ALLY, ENEMY, ALLY | ENEMY | NEUTRAL),
  most: fc.constantFrom(1, 3, Infinity),
  within: fc.constantFrom(2, 3.5, 300, Infinity),
  where: fc.constantFrom(undefined, ({ healer }) => healer),
});

it.each(['four', 'eight', 'hex-odd-rows'])('finds the units that sorting them all would, with %s moves', (moves) => {
  const arena = new Arena({ width: 600, height: 4, moves });
  const army = fc.uniqueArray(member, { minLength: 1, maxLength: 30, size: 'max', selector: ({ id }) => id });
  fc.assert(
    fc.property(army, fc.array(request, { minLength: 1 }), (units, questions) => {
      const sides = units.map(({ side }) => side);
      const nearestUnits = new NearestUnits(arena, units, sides);
      for (const { asker, among, most, within, where } of questions) {
        const unit = units[asker % Math.min(2, units.length)];
        const gap = (other) => arena.gap(unit.at, unit.size ?? 1, other.at, other.size ?? 1);
        const sorted = units
          .filter((other) => other !== unit && other.side & among && gap(other) <= within && (where?.(other) ?? true))
          .sort((a, b) => gap(a) - gap(b) || compareIds(a.id, b.id));
        expect(nearestUnits.nearest(unit, among, most, { within, where })).toEqual(sorted.slice(0, most));
      }
    }),
  );
});
