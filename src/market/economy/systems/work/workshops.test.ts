// Small economies of a designer's own, and what a player or a patch can do to them.
import { describe, expect, it } from 'vitest';
import { loadWorld } from '../../../../node/index.js';
import { createMarket, restoreMarket } from '../../../index.js';
import { cents, edited, record, reopened, sum, until } from '../../../market.fixture.js';

const valley = await loadWorld('valley');
const player = { shoppers: { me: { personality: 'plain', player: true } } };
const start = (edits = {}, options = {}) => createMarket(edited(valley, edits), { seed: 1, ...options });
const madeOf = (events, good) => sum(events.map(({ made }) => made[good] ?? 0));
const isBalanced = (market) => {
  const { shops, shoppers, totals } = market.summary();
  return sum([...shops, ...shoppers].map(({ cash }) => cents(cash))) === cents(totals.moneyIn - totals.moneyOut);
};

describe('a recipe', () => {
  it('uses what its own business makes, even as seed, and pays nobody for it', () => {
    const market = start({
      goods: { wheat: { shelf: 100 } },
      shops: { bakery: { sells: ['flour', 'bread'] } },
      work: {
        reach: 15,
        recipes: { growWheat: { uses: { wheat: 1 }, makes: { wheat: 4 } } },
        businesses: { bakery: { recipes: ['grind', 'bake'] } },
      },
    });
    const [made, bought] = [record(market, 'produced'), record(market, 'supplied')];
    market.command({ type: 'setOpen', shop: 'mill', open: false });
    market.advanceDays(8);
    expect(madeOf(made, 'wheat')).toBeGreaterThan(100);
    expect(
      madeOf(
        made.filter(({ shop }) => shop === 'bakery'),
        'bread',
      ),
    ).toBeGreaterThan(50);
    expect(bought.filter(({ from, to }) => from === to)).toEqual([]);
    expect(isBalanced(market)).toBe(true);
  });

  it('in a circle of margins never prices itself out', () => {
    const market = start({
      shops: { mill: { margin: 150 } },
      work: {
        recipes: { growWheat: { uses: { flour: 1 }, makes: { wheat: 3 }, hours: 0 }, grind: { hours: 0 } },
      },
    });
    market.advanceDays(25);
    const made = record(market, 'produced');
    market.advanceDays(7);
    expect(madeOf(made, 'flour')).toBeGreaterThan(50);
  });

  it("pays the wholesaler's price of the day, and gets no more than it supplies", () => {
    const market = start({
      goods: { wheat: { restocked: true, shelf: 100 } },
      happenings: { dearth: { from: 1, days: 9, costs: { wheat: 2 }, supply: { wheat: 0.1 } } },
    });
    const bought = record(market, 'supplied');
    market.command({ type: 'setOpen', shop: 'farm', open: false });
    market.advanceDays(5);
    expect(bought.findLast(({ from }) => from === null)).toMatchObject({ good: 'wheat', count: 10, cost: 28 });
  });
});

it('businesses and carters leave alone an item whose own price is too high', () => {
  const market = start();
  market.command({ type: 'setItems', owner: 'mill', good: 'flour', count: 0 });
  market.command({ type: 'putItems', owner: 'mill', good: 'flour', items: [{ id: 'magic', price: 500 }] });
  market.advanceDays(5);
  expect(market.items('mill').map(({ id }) => id)).toContain('magic');
});

describe('a player', () => {
  it('who keeps a business keeps its profits, and gets no loans', () => {
    const market = start({ shops: { mill: { keeper: 'player', cash: 5000 }, bakery: { keeper: 'player', cash: 0 } } });
    const paid = record(market, 'paid');
    market.advanceDays(2);
    const reasons = paid.filter(({ from, to }) => /mill|bakery/.test(from + to)).map(({ reason }) => reason);
    expect(new Set(reasons)).toEqual(new Set(['wage', 'rent']));
  });

  it("cannot take a carter's load for a cent by cutting its own price", () => {
    const market = start({ shops: { store: { keeper: 'player' } } });
    const setPrice = (price) => market.command({ type: 'setPrice', shop: 'store', good: 'flour', price });
    market.advanceDays(7);
    setPrice(9);
    market.command({ type: 'setItems', owner: 'store', good: 'flour', count: 0 });
    market.advanceDays(1);
    market.command({ type: 'setItems', owner: 'mill', good: 'flour', count: 0 });
    market.command({ type: 'putItems', owner: 'mill', good: 'flour', items: Array(50).fill({ age: 5 }) });
    until(market, () => market.shopper('sven').stock.flour > 0);
    setPrice(0.01);
    const bought = record(market, 'supplied');
    market.advanceDays(1);
    expect(bought.filter(({ from, good }) => from === 'sven' && good === 'flour')).toEqual([]);
  });

  it('is paid less for each item that it dumps on a business', () => {
    const market = start({ ...player, work: { carters: { sven: null } } });
    market.advanceDays(8);
    market.command({ type: 'setCash', owner: 'store', cash: 5000 });
    market.command({ type: 'setItems', owner: 'me', good: 'flour', count: 300 });
    until(market, () => market.shop('store').serving);
    const sold = record(market, 'buyback');
    market.command({ type: 'sell', shopper: 'me', shop: 'store', good: 'flour', count: 300 });
    expect(sold.at(-1).price).toBeLessThan(0.4 * sold[0].price);
  });
});

describe('a wage', () => {
  const wagesOf = (paid, id) =>
    sum(paid.filter(({ to, reason }) => to === id && reason === 'wage').map(({ amount }) => amount));

  it('is earned from the moment that a patch makes a place a workplace', () => {
    const before = start({ work: { businesses: { farm: { at: [] } } } });
    until(before, () => before.clock().hour > 14.9);
    const market = restoreMarket(before.save(), { world: valley });
    const paid = record(market, 'paid');
    market.advanceDays(1);
    expect(wagesOf(paid, 'ines')).toBeGreaterThan(2 * valley.work.wage);
  });

  it('is paid for a whole night shift, across dawn', () => {
    const market = start({ routines: { watch: [{ from: 22, until: 8, at: 'gate', vary: 0 }] } });
    market.advanceDays(2);
    const paid = record(market, 'paid');
    market.advanceDays(1);
    expect(wagesOf(paid, 'pim') / valley.work.wage).toBeGreaterThan(8);
    expect(wagesOf(paid, 'pim') / valley.work.wage).toBeLessThanOrEqual(10);
  });

  it('is paid up when the shop is removed at noon', () => {
    const market = start();
    until(market, () => market.clock().hour > 12);
    const paid = record(market, 'paid');
    market.command({ type: 'removeShop', shop: 'bakery' });
    expect(wagesOf(paid, 'finn')).toBeGreaterThan(2 * valley.work.wage);
    expect(isBalanced(market)).toBe(true);
  });
});

it('money is conserved and saves go on alike, as merchants trade and workers, owners and shops vanish', () => {
  const edits = { shops: { mill: { keeper: 'merchant' }, store: { keeper: 'merchant' } } };
  const steady = start(edits);
  let broken = start(edits);
  const upsets = [
    { type: 'removeShopper', shopper: 'bram' },
    { type: 'removeShopper', shopper: 'aldous' },
    { type: 'removeShop', shop: 'tavern' },
    { type: 'setRoutine', shopper: 'sven', routine: 'idler' },
    { type: 'removeShopper', shopper: 'ada' },
    { type: 'startHappening', happening: 'blight' },
    { type: 'removeShop', shop: 'farm' },
    { type: 'removeShopper', shopper: 'sven' },
  ];
  for (const upset of upsets) {
    for (const market of [steady, broken]) {
      market.advance(123.4);
      market.command(upset);
    }
    broken = reopened(broken);
  }
  for (const market of [steady, broken]) market.advanceDays(2);
  expect(broken.save()).toEqual(steady.save());
  expect(isBalanced(steady)).toBe(true);
});

it('people work and carters trade when the host walks them', () => {
  const market = start({}, { travel: 'host' });
  const walking = new Set();
  const [made, bought] = [record(market, 'produced'), record(market, 'supplied')];
  market.on('walk', ({ shopper }) => walking.add(shopper));
  while (market.day < 4) {
    market.advance(2);
    for (const shopper of [...walking]) {
      walking.delete(shopper);
      if (market.pose(shopper).activity === 'walking') market.command({ type: 'arrive', shopper });
    }
  }
  expect(madeOf(made, 'bread')).toBeGreaterThan(50);
  expect(bought.some(({ from }) => from === 'sven')).toBe(true);
});

it('a shop says how its business stands, and a city lists every copy of its places', () => {
  const market = start();
  market.command({ type: 'setOpen', shop: 'mill', open: false });
  market.advanceDays(3);
  expect(market.shop('bakery').business).toMatchObject({
    positions: 4,
    lines: [{ good: 'bread', shortOf: 'inputs', lacked: 'flour', suppliers: [{ shop: 'mill', good: 'flour' }] }],
  });
  const { places, width } = start({ population: { size: 20, district: 10 } }).layout();
  const [first, second] = places.filter(({ copyOf }) => copyOf === 'fields');
  expect(second).toEqual({ id: 'fields-2', copyOf: 'fields', x: first.x + width / 2, y: first.y });
});
