import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { classic, classicWith, lone, mean, plenty, record, seeds, stock, until } from '../../market.fixture.js';

/** One day, told as the shops looked at and what was bought where. */
function dayOf(market) {
  const events = record(market, 'looked', 'sale', 'cameHome');
  market.advanceDays(1);
  const told = events.map(({ type, shop, good }) =>
    type === 'looked' ? `see ${shop}` : type === 'sale' ? `${good} at ${shop}` : 'home',
  );
  return told.filter((line, i) => line !== told[i - 1]);
}

const everyShop = ['see center', 'see left', 'see right'];
const neverCurious = { edits: { shopping: { curiosity: 0 } } };

describe("the thesis's walk-through, for a lone perfectionist", () => {
  it('sees center and then both others, buys at center and goes home', () => {
    const market = lone('perfectionist', { food: 1, detergent: 2 });
    expect(dayOf(market)).toEqual([...everyShop, 'food at center', 'detergent at center', 'home']);
  });

  it('case 1: buys what it can at center, and the rest where it is cheaper', () => {
    const market = lone('perfectionist', { washer: 0, detergent: 2 }, { cash: 371 });
    expect(dayOf(market)).toEqual([...everyShop, 'washer at center', 'detergent at left', 'home']);
  });

  it('case 2: buys what center lacks at the next best shop that has it', () => {
    const market = lone('perfectionist', { food: 1, detergent: 2 });
    stock(market, 'center', { food: 0 });
    stock(market, 'left', { food: 0 });
    expect(dayOf(market)).toEqual([...everyShop, 'detergent at center', 'food at right', 'home']);
  });

  it('case 3: with center closed, chooses by personality', () => {
    const edits = { shops: { center: { open: false } } };
    expect(dayOf(lone('perfectionist', { food: 1 }, { edits }))).toEqual([
      'see left',
      'see right',
      'food at left',
      'home',
    ]);
    expect(dayOf(lone('friendly', { food: 1 }, { edits })).slice(-2)).toEqual(['food at right', 'home']);
  });

  it('case 4: with center closed and a grudge against left, buys at right', () => {
    const market = lone('perfectionist', { food: 1 }, { relationships: { left: -1 } });
    market.command({ type: 'setOpen', shop: 'center', open: false });
    expect(dayOf(market)).toEqual(['see right', 'see left', 'food at right', 'home']);
  });
});

describe('choosing a shop', () => {
  it.each([
    ['blab', [-1, 0, 0], 'right'],
    ['blab', [1, 0, 0], 'left'],
    ['friendly', [0, 3, 0], 'center'],
    ['friendly', [0, 0, 0], 'center'],
    ['lonely', [0, 0, 2.5], 'right'],
    ['perfectionist', [0, 4.5, 0.5], 'center'],
    ['rude', [0, 0, 0], 'left'],
    ['saver', [0, 0, 2.5], 'right'],
    ['selfish', [0.5, 0, 2], 'left'],
    ['selfish', [-1, 0.5, 0], 'left'],
    ['selfish', [-14, 0, 0], 'center'],
  ])('REQ15: a %s with relationships %j prefers %s', (personality, [left, center, right], preferred) => {
    expect(lone(personality, {}, { relationships: { left, center, right } }).shopper('ann').preferredShop).toBe(
      preferred,
    );
  });

  function looksPerTrip(personality) {
    const market = classicWith(
      {},
      { population: { size: 300, mix: { [personality]: 1 } }, goods: { food: { start: 0 } }, shopping: { queue: 300 } },
    );
    const looks = record(market, 'looked');
    market.advanceDays(1);
    return market.shopperIds().map((id) => looks.filter(({ shopper }) => shopper === id).length);
  }

  it('REQ14: goes to see another shop four times in ten', () => {
    const looks = looksPerTrip('saver');
    expect(mean(looks.map((count) => Number(count >= 2)))).toBeCloseTo(0.4, 1);
    expect(mean(looks.map((count) => Number(count === 3)))).toBeCloseTo(0.16, 1);
  });

  it('REQ15.1: a perfectionist always sees every open shop', () => {
    expect(new Set(looksPerTrip('perfectionist'))).toEqual(new Set([3]));
  });
});

describe('setting out', () => {
  it.each([
    [{ food: 2, detergent: 2 }, 500, false],
    [{ food: 1 }, 0, true],
    [{ detergent: 1 }, 500, true],
    [{ fridge: 0, food: 1 }, 400, false],
    [{ fridge: 0, food: 0 }, 400, true],
    [{ fridge: 0 }, 400.01, true],
    [{ washer: 0 }, 300, false],
    [{ washer: 0 }, 301, true],
  ])('holding %j and %d in cash: %s', (holds, cash, goes) => {
    expect(dayOf(lone('saver', holds, { cash })).includes('home')).toBe(goes);
  });

  it('stays home when every shop is closed', () => {
    const closed = { open: false };
    expect(
      dayOf(lone('saver', { food: 0 }, { edits: { shops: { left: closed, center: closed, right: closed } } })),
    ).toEqual([]);
  });
});

describe('buying', () => {
  const boughtBy = (market) => {
    until(market, () => market.clock().phase === 'night');
    return market.shopper('ann').stock;
  };

  it('REQ8: buys only in shops that it has seen, and goes home without the rest', () => {
    const market = lone('saver', { food: 0, detergent: 0 }, neverCurious);
    stock(market, 'right', { food: 0 });
    expect(dayOf(market)).toEqual(['see right', 'detergent at right', 'home']);
  });

  it('REQ8: goes on to the next shop for the remainder', () => {
    const market = lone('perfectionist', { food: 0 });
    stock(market, 'center', { food: 2 });
    expect(dayOf(market).slice(3)).toEqual(['food at center', 'food at left', 'home']);
  });

  it('buys food for a fridge that is in the same plan, and one meal without', () => {
    expect(boughtBy(lone('saver', { fridge: 0, food: 0 }, { cash: 600 }))).toEqual(plenty);
    expect(boughtBy(lone('saver', { fridge: 0, food: 0 }, { cash: 100 }))).toEqual({ ...plenty, fridge: 0, food: 1 });
  });

  it('spends on a fridge, a washer, food and detergent, in that order', () => {
    const market = lone(
      'saver',
      { fridge: 0, washer: 0, food: 0, detergent: 0 },
      { ...neverCurious, cash: 472 + 17.7 },
    );
    expect(boughtBy(market)).toEqual({ fridge: 1, washer: 0, food: 3, detergent: 0 });
  });

  it('acts on what it saw, and plans again among the seen shops when that has sold out', () => {
    const market = lone('perfectionist', { food: 1 });
    const walks = record(market, 'walk', 'lostSale');
    market.on('looked', ({ shop }) => shop === 'left' && stock(market, 'center', { food: 0 }));
    expect(dayOf(market).slice(3)).toEqual(['food at left', 'home']);
    expect(walks.slice(3, 6)).toMatchObject([
      { purpose: 'buy', shop: 'center' },
      { reason: 'soldOut' },
      { shop: 'left' },
    ]);
  });

  it('goes elsewhere when the shop closes while it is at the counter', () => {
    const market = lone('saver', { food: 1 }, neverCurious);
    until(market, () => market.shopper('ann').activity === 'counter');
    market.command({ type: 'setOpen', shop: 'right', open: false });
    expect(dayOf(market)).toEqual(['see center', 'food at center', 'home']);
  });
});

describe('a queue', () => {
  const crowd = (size, edits = {}) =>
    classicWith(Object.fromEntries(seeds(size).map((n) => [`s${n}`, { personality: 'saver', items: { food: 0 } }])), {
      shopping: { setOut: 0, curiosity: 0 },
      ...edits,
    });

  it('REQ13: serves in order of arrival, four seconds each, as the rest move up a place', () => {
    const market = crowd(4);
    const [places, looks] = [record(market, 'queued'), record(market, 'looked')];
    market.advanceDays(1);
    const arrivals = places.slice(0, 4).map(({ shopper }) => shopper);
    expect(looks.map(({ shopper }) => shopper)).toEqual(arrivals);
    expect(looks.slice(1).map(({ time }, i) => time - looks[i].time)).toEqual([4000, 4000, 4000]);
    const last = places.filter(({ shopper }) => shopper === arrivals[3]).map(({ place }) => place);
    expect(last).toEqual([3, 2, 1, 0, 3, 2, 1, 0]);
  });

  it('REQ13: has ten places, and the others wait nearby and try again after a turn', () => {
    const market = crowd(14);
    const [places, refusals, looks] = [record(market, 'queued'), record(market, 'queueFull'), record(market, 'looked')];
    until(market, () => refusals.length > 0);
    const { shopper, time } = refusals[0];
    expect(market.shopper(shopper).activity).toBe('waiting');
    market.advanceDays(1);
    const tries = [...refusals, ...places].filter((event) => event.shopper === shopper && event.time > time);
    expect(Math.min(...tries.map((event) => event.time))).toBe(time + 4000);
    expect([Math.max(...places.map(({ place }) => place)), looks.length]).toEqual([9, 14]);
  });

  it('keeps the day going until the last shopper is home', () => {
    const market = crowd(14);
    const events = record(market, 'cameHome', 'dusk');
    market.advanceDays(1);
    expect(events.at(-1)).toMatchObject({ type: 'dusk', time: events.at(-2).time });
    expect(events.at(-1).time).toBeGreaterThan(classic.calendar.day * 1000);
  });

  it('is broken up at closing time, and everyone walks home', () => {
    const market = crowd(14, { calendar: { day: 30, clock: { dawn: 6, dusk: 21, closing: 18 } } });
    const events = record(market, 'looked', 'sale', 'queued');
    const walks = record(market, 'walk');
    market.advanceDays(1);
    expect(events.at(-1).time).toBeLessThanOrEqual(24_001);
    expect(walks.filter(({ time, purpose }) => time === 24_001 && purpose === 'home').length).toBeGreaterThan(8);
  });
});

describe('a clock', () => {
  const calendar = { day: 150, clock: { dawn: 6, dusk: 21, hours: [9, 17] } };
  const hoursOf = (type, edits) => {
    const market = classicWith(classic.shoppers, { calendar, ...edits });
    const hours = [];
    market.on(type, (event) => hours.push({ ...event, hour: market.clock().hour }));
    market.advanceDays(10);
    return hours;
  };

  it('keeps people at home until the shops open, and sends each out at the hours that it likes', () => {
    const trips = hoursOf('setOut', { personalities: { lonely: { goesOut: [14, 15] } } });
    const hours = (isLonely) =>
      trips.filter(({ shopper }) => shopper.startsWith('lonely') === isLonely).map(({ hour }) => hour);
    expect([Math.floor(Math.min(...hours(true))), Math.ceil(Math.max(...hours(true)))]).toEqual([14, 15]);
    expect([Math.floor(Math.min(...hours(false))), Math.ceil(Math.max(...hours(false)))]).toEqual([9, 10]);
  });

  it("lets nobody head for a shop outside that shop's own hours", () => {
    const walks = hoursOf('walk', { shops: { center: { hours: [11, 17] } } }).filter(({ shop }) => shop === 'center');
    expect(walks.length).toBeGreaterThan(0);
    expect(Math.min(...walks.map(({ hour }) => hour))).toBeGreaterThanOrEqual(11);
  });

  it('is absent from a world that has none', () => {
    expect(createMarket(classic).clock()).toEqual({
      day: 1,
      weekday: 'Monday',
      shut: false,
      phase: 'day',
      progress: 0,
      hour: null,
    });
  });
});

describe('among shops with different trades', () => {
  const shops = { left: { sells: ['detergent'] }, center: { sells: ['food'] }, right: { sells: ['fridge'] } };

  it('a shopper goes to each that has something it is short of, and to no other', () => {
    const market = lone('saver', { food: 0, detergent: 0 }, { edits: { shops, shopping: { curiosity: 0 } } });
    const looks = record(market, 'looked');
    market.advanceDays(1);
    expect(looks.map(({ shop }) => shop).sort()).toEqual(['center', 'left']);
    expect(market.summary().totals.missedMeals).toBe(0);
  });
});
