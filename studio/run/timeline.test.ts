import { createMarket, restoreMarket } from 'denizen/market';
import { classic } from 'denizen/worlds';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Checkpoints } from './checkpoints.js';
import { Timeline } from './timeline.js';

const driver = {
  restore: restoreMarket,
  advance(market, ticks) {
    market.advance(ticks / 1000);
    return ticks;
  },
  command(market, command) {
    market.command(command);
    return 0;
  },
};

/** A clock on which simulating seems slow and saving free, so that each advance leaves a checkpoint. */
function timelineWithManyCheckpoints(own = driver) {
  let now = 0;
  const slow = {
    ...own,
    advance(market, ticks) {
      now += 100;
      return own.advance(market, ticks);
    },
  };
  return new Timeline(slow, createMarket(classic, { seed: 3 }), () => now);
}

const setCash = (cash) => ({ type: 'setCash', owner: 'left', cash });
const stateOf = ({ sim, recent }) => JSON.stringify([sim.save(), recent.slice(-50)]);

it("returns to any moment as it was, across the user's commands and changes of mind", () => {
  const act = fc.oneof(
    fc.record({ advance: fc.integer({ min: 1, max: 40_000 }) }),
    fc.record({ command: fc.oneof(fc.nat(900).map(setCash), fc.constant({ type: 'endDay' })) }),
    fc.record({ back: fc.nat() }),
  );
  fc.assert(
    fc.property(fc.array(act, { minLength: 8, maxLength: 20 }), (acts) => {
      const timeline = timelineWithManyCheckpoints();
      const seen = new Map([[0, stateOf(timeline)]]);
      for (const { advance, command, back } of acts) {
        if (advance) timeline.advance(advance);
        else if (command) {
          // The day cannot be ended at night.
          if (timeline.sim.clock().phase === 'night') continue;
          timeline.command(command);
          for (const moment of seen.keys()) if (moment > timeline.now) seen.delete(moment);
        } else {
          const moment = [...seen.keys()][back % seen.size];
          timeline.seek(moment);
          expect(stateOf(timeline)).toBe(seen.get(moment));
        }
        seen.set(timeline.now, stateOf(timeline));
      }
      for (const [moment, state] of [...seen].reverse()) {
        timeline.seek(moment);
        expect(stateOf(timeline)).toBe(state);
      }
    }),
    { numRuns: 12 },
  );
});

it('gives a command again when it plays on through the past', () => {
  const timeline = timelineWithManyCheckpoints();
  timeline.advance(1000);
  timeline.command(setCash(1));
  timeline.seek(999);
  expect(timeline.sim.shop('left').cash).toBe(575);
  timeline.advance(500);
  expect(timeline.sim.shop('left').cash).toBe(1);
});

it('can stand on either side of a command that takes time', () => {
  const timeline = timelineWithManyCheckpoints({
    ...driver,
    command: (market, command) => driver.command(market, command) + 1,
  });
  for (const cash of [1, 2, 3]) timeline.command(setCash(cash));
  const cashAt = (moment) => {
    timeline.seek(moment);
    return timeline.sim.shop('left').cash;
  };
  expect([2, 0, 3, 1].map(cashAt)).toEqual([2, 575, 3, 1]);
});

it('takes back commands, even those of the first moment, and gives them again', () => {
  const timeline = timelineWithManyCheckpoints();
  const untouched = stateOf(timeline);
  timeline.command(setCash(1));
  timeline.advance(1000);
  timeline.command(setCash(2));
  const [{ interventions }, played] = [timeline.course, stateOf(timeline)];
  timeline.switchTo([]);
  expect(stateOf(timeline)).toBe(untouched);
  timeline.switchTo(interventions);
  timeline.advance(1000);
  expect(stateOf(timeline)).toBe(played);
});

it('keeps the future when a command in the past is refused', () => {
  const timeline = timelineWithManyCheckpoints();
  timeline.advance(5000);
  timeline.seek(1000);
  expect(() => timeline.command({ type: 'setCash', owner: 'nobody', cash: 1 })).toThrow(/nobody/);
  expect([timeline.end, timeline.interventions]).toEqual([5000, []]);
});

it('holds a bounded number of events, however long the run', () => {
  const timeline = timelineWithManyCheckpoints();
  timeline.advance(12_000_000);
  expect(timeline.sim.summary().totals.sales).toBeGreaterThan(4000);
  expect(timeline.recent.length).toBeLessThanOrEqual(4000);
});

it.each([
  ['many', 10, 48],
  ['large', 10_000_000, 6],
])('keeps a few well-spread checkpoints when they are %s', (_, length, most) => {
  const text = 'x'.repeat(length);
  const checkpoints = new Checkpoints({ moment: 0, text });
  const moments = Array.from({ length: 2000 }, (_, i) => i);
  for (const moment of moments) checkpoints.add({ moment, text });
  const starts = moments.map((moment) => checkpoints.before(moment).moment);
  expect(new Set(starts).size).toBe(most);
  expect(Math.max(...starts.map((start, moment) => moment - start))).toBeLessThan((3 * moments.length) / most);
});

it('puts off a slow save until a lull', () => {
  let [now, ticks] = [0, 0];
  const savedAt = [];
  const sim = {
    on: () => () => {},
    save() {
      now += 100;
      savedAt.push(ticks);
      return {};
    },
  };
  const driver = {
    advance(_, count) {
      [now, ticks] = [now + count, ticks + count];
      return count;
    },
    isLull: () => ticks === 500,
  };
  const timeline = new Timeline(driver, sim, () => now);
  while (ticks < 1400) timeline.advance(1);
  expect(savedAt).toEqual([0, 500, 1301]);
});
