import { describe, expect, it } from 'vitest';
import { formatWhy } from '../../../../core/index.js';
import { loadWorld } from '../../../../node/index.js';
import { createMarket } from '../../../index.js';
import { cents, edited, record, refusal, reopened, sum } from '../../../market.fixture.js';

const valley = await loadWorld('valley');
const start = (edits = {}, seed = 1) => createMarket(edited(valley, edits), { seed });
const everyone = (market) => [...market.shopIds(), ...market.shopperIds()];
const cashOf = (market) => {
  const { shops, shoppers } = market.summary();
  return Object.fromEntries([...shops, ...shoppers].map(({ id, cash }) => [id, cents(cash)]));
};

describe('the valley', () => {
  it('accounts for every cent and every item by events, and mints nothing', () => {
    const market = start();
    const cash = cashOf(market);
    let items = sum(everyone(market).map((id) => market.items(id).length));
    const move = (from, to, amount) => {
      cash[from] -= cents(amount);
      cash[to] += cents(amount);
    };
    market.on('sale', ({ shopper, shop, price }) => move(shopper, shop, price));
    market.on('paid', ({ from, to, amount }) => move(from, to, amount));
    market.on('supplied', ({ from, to, cost }) => move(to, from, cost));
    market.on('produced', ({ used, made }) => {
      items += sum(Object.values(made)) - sum(Object.values(used));
    });
    for (const type of ['used', 'itemLost']) market.on(type, () => items--);
    const { moneyIn } = market.summary().totals;
    market.advanceDays(30);
    expect(cashOf(market)).toEqual(cash);
    expect(sum(everyone(market).map((id) => market.items(id).length))).toBe(items);
    expect(market.summary().totals).toMatchObject({ moneyIn, moneyOut: 0 });
    expect(market.summary().totals.missedMeals).toBeLessThan(0.05 * 30 * 40);
  });

  it('goes on from any save, and a skipped day equals a watched one', () => {
    const steady = start();
    let broken = start();
    for (let step = 0; step < 14; step++) {
      if (step === 3)
        for (const market of [steady, broken]) market.command({ type: 'setOpen', shop: 'mill', open: false });
      for (const market of [steady, broken]) market.advance(83.3);
      broken = reopened(broken);
    }
    steady.advanceDays(9 - steady.day);
    while (broken.day < 8) {
      broken.advance(1.7);
      broken.poses();
    }
    broken.advanceDays(1);
    expect(broken.save()).toEqual(steady.save());
  });

  it('keeps people out of their homes for most of the daytime', () => {
    const market = start();
    const shares = [];
    while (market.day < 2) {
      market.advance(5);
      if (market.clock().phase === 'day')
        shares.push(market.shopperIds().filter((id) => market.shopper(id).place !== 'home').length / 40);
    }
    expect(sum(shares) / shares.length).toBeGreaterThan(0.5);
  });

  it('traces dear bread to the closed mill, whose unpaid hands leave and later come back', () => {
    const market = start();
    market.advanceDays(15);
    const before = market.shop('bakery').prices.bread;
    const changes = record(market, 'jobChanged');
    market.command({ type: 'setOpen', shop: 'mill', open: false });
    market.advanceDays(8);
    expect(market.shop('bakery').prices.bread).toBeGreaterThan(1.3 * before);
    expect(formatWhy(market.explain('bakery'))).toMatch(
      /for bread[\s\S]*could get no more flour[\s\S]*The Mill is closed/,
    );
    expect(changes.filter(({ from }) => from === 'mill').map(({ shopper }) => shopper)).toEqual(['bram', 'cleo']);
    expect(['bram', 'cleo'].map((id) => market.shopper(id).employer).sort()).toEqual(['abbey', 'hall']);
    market.command({ type: 'setOpen', shop: 'mill', open: true });
    market.advanceDays(2);
    expect(market.shopper('bram')).toMatchObject({ employer: 'mill', routine: 'miller' });
  });
});

it('wages are earned by being there', () => {
  const market = start();
  const paid = record(market, 'paid');
  market.command({ type: 'sendTo', place: 'home', shoppers: ['bram'] });
  market.advanceDays(1);
  const wageOf = (id) => paid.find(({ to, reason }) => to === id && reason === 'wage')?.amount;
  expect(wageOf('bram')).toBeUndefined();
  expect(wageOf('cleo') / valley.work.wage).toBeGreaterThan(6);
  expect(wageOf('cleo') / valley.work.wage).toBeLessThan(10);
});

describe('a gap in prices', () => {
  const gapAfter = (market) => {
    market.advanceDays(20);
    return market.shop('store').prices.flour / market.shop('mill').prices.flour;
  };

  it('is narrowed by a carter', () => {
    expect(gapAfter(start())).toBeLessThan(0.7 * gapAfter(start({ work: { carters: { sven: null } } })));
  });

  it('pays a player who carries goods across it, but not one who sells them straight back', () => {
    const market = start({
      work: { carters: { sven: null } },
      shoppers: { me: { personality: 'plain', player: true } },
    });
    gapAfter(market);
    while (!market.shop('mill').serving) market.advance(1);
    const gainAt = (shop) => {
      const { cash } = market.shopper('me');
      market.command({ type: 'buy', shopper: 'me', shop: 'mill', good: 'flour', count: 5 });
      market.command({ type: 'sell', shopper: 'me', shop, good: 'flour', count: 5 });
      return market.shopper('me').cash - cash;
    };
    expect(gainAt('mill')).toBeLessThan(0);
    expect(gainAt('store')).toBeGreaterThan(0);
  });
});

it.each([
  [{ businesses: { mill: { recipes: ['grnd'] } } }, 'Did you mean "grind"'],
  [{ businesses: { mill: { recipes: ['bake'] } } }, 'does not list'],
  [{ businesses: { mill: { staff: ['ada', 'dov'] } } }, 'already works'],
  [{ businesses: { mill: { positions: 1 } } }, 'positions'],
  [{ carters: { ada: {} } }, 'two shops'],
  [{ recipes: { idle: { makes: {}, hours: 1 } } }, 'must name a good'],
])('refuses work that could not happen (%#)', (work, words) => {
  expect(() => start({ work })).toThrow(refusal('bad-world', words));
});

it('refuses more recipes, places or happenings than their limits', () => {
  const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`n${i}`, entry]));
  expect(() => start({ work: { recipes: many(1001, { makes: { ale: 1 }, hours: 1 }) } })).toThrow(
    refusal('over-limit', 'recipes'),
  );
  expect(() => start({ places: many(10_001, { at: [18, 12] }) })).toThrow(refusal('over-limit', 'places'));
  expect(() => start({ happenings: many(1001, { days: 1 }) })).toThrow(refusal('over-limit', 'happenings'));
});
