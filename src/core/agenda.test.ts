import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Agenda } from './agenda.js';

// Asking for the next time fills the place that a pop left vacant, so one run leaves it vacant for a while.
it.each([1, 3])('rings alarms by time, then in the order set, as a sorted list would (asked every %i)', (every) => {
  const setting = fc.record({ slot: fc.nat(40), time: fc.constantFrom(0, 1, 2, 3, 5, 2 ** 40, Infinity) });
  fc.assert(
    fc.property(fc.array(fc.option(setting, { freq: 4 }), { maxLength: 200, size: 'max' }), (steps) => {
      const agenda = new Agenda();
      let plain = [];
      for (const [i, step] of steps.entries()) {
        if (step) {
          agenda.set(step.slot, step.time);
          plain = [...plain.filter(({ slot }) => slot !== step.slot), { ...step }]
            .filter(({ time }) => time < Infinity)
            .sort((a, b) => a.time - b.time);
          expect(agenda.timeOf(step.slot)).toBe(step.time);
        } else if (plain.length) {
          expect(agenda.pop()).toBe(plain.shift().slot);
        }
        if (i % every === 0) expect(agenda.nextTime).toBe(plain[0]?.time ?? Infinity);
      }
      expect(agenda.entries()).toEqual(plain);
    }),
  );
});
