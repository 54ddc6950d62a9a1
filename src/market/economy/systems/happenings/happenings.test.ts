import { expect, it } from 'vitest';
import { createMarket } from '../../../index.js';
import { classic, edited, record, refusal, reopened } from '../../../market.fixture.js';

const start = (happenings, seed = 1) => createMarket(edited(classic, { happenings }), { seed });

it('a season comes round by the calendar, and changes costs while it lasts', () => {
  const market = start({ winter: { from: 3, every: 5, days: 2, costs: { food: 2 }, shops: ['left'] } });
  const days = [];
  market.on('dusk', () =>
    days.push([market.clock().happenings.length, market.shop('left').costs.food, market.shop('right').costs.food]),
  );
  market.advanceDays(9);
  const [mild, cold] = [
    [0, 5, 5],
    [1, 10, 5],
  ];
  expect(days).toEqual([mild, mild, cold, cold, mild, mild, mild, cold, cold]);
});

it('a mishap comes by the seed, only during its season, and through a save', () => {
  const happenings = {
    summer: { from: 11, every: 20, days: 10 },
    blight: { chance: 0.3, during: 'summer', days: [1, 3] },
  };
  const onsets = (market) => {
    const events = record(market, 'happening');
    market.advanceDays(60);
    return events.filter(({ happening, active }) => happening === 'blight' && active).map(({ day }) => day);
  };
  const first = onsets(start(happenings));
  expect(first.length).toBeGreaterThan(2);
  expect(first.filter((day) => (day - 1) % 20 < 10)).toEqual([]);
  expect(onsets(reopened(start(happenings)))).toEqual(first);
  expect(onsets(start(happenings, 2))).not.toEqual(first);
});

it('the host can start and end one', () => {
  const market = start({ siege: { days: 9, supply: { food: 0 } } });
  market.command({ type: 'startHappening', happening: 'siege' });
  market.advanceDays(8);
  expect(reopened(market).clock().happenings).toEqual(['siege']);
  expect(market.shop('center').stock.food).toBe(0);
  market.command({ type: 'endHappening', happening: 'siege' });
  market.advanceDays(1);
  expect(market.shop('center').stock.food).toBeGreaterThan(0);
  expect(() => market.command({ type: 'startHappening', happening: 'seige' })).toThrow(refusal('unknown-id', 'siege'));
});

it.each([
  [{ every: 3 }, 'needs "from"'],
  [{ yields: { food: 2 } }, 'needs "work"'],
])('refuses %j', (fields, words) => {
  expect(() => start({ odd: { days: 1, ...fields } })).toThrow(refusal('bad-world', words));
});
