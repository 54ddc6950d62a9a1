import { describe, expect, it } from 'vitest';
import { createMarket } from '../../../index.js';
import { classic, classicWith, edited, mean, record, seeds, town } from '../../../market.fixture.js';
import { fixedShops, meanOver } from '../../../town.fixture.js';
import { root } from './forecast.js';

const leftIs = (left) => ({ shops: { ...fixedShops, left } });
const closed = { open: false };

describe('a merchant', () => {
  it('earns more than a keeper who holds a margin, low or high', () => {
    const profit = (left) => meanOver(leftIs(left), (market) => market.shop('left').profit, { days: 60, runs: 3 });
    const fixed = [15, 30, 50].map((margin) => profit({ keeper: 'fixed', margin }));
    expect(profit({ keeper: 'merchant' })).toBeGreaterThan(Math.max(...fixed));
  });

  it('starts at the margin that it is given, and finds the same level from far above or below', () => {
    const margin = (start, days) =>
      meanOver(leftIs({ margin: start }), (market) => market.shop('left').margin, { days, runs: 2 });
    expect([margin(2, 0), margin(300, 0)]).toEqual([2, 300]);
    expect(Math.abs(margin(2, 20) - margin(300, 20))).toBeLessThan(8);
  });

  it('charges more alone than among rivals', () => {
    const margin = (shops) => meanOver({ shops }, (market) => market.shop('left').margin, { days: 30, runs: 2 });
    expect(margin({ center: closed, right: closed })).toBeGreaterThan(1.5 * margin({}));
  });

  it.each([
    ['among rivals', {}],
    ['alone', { center: closed, right: closed }],
  ])('left to run for years %s, neither sinks its prices to nothing nor explodes them', (_, shops) => {
    const market = createMarket(edited(town, { shops, population: { size: 15 }, money: { rent: 10 } }), { seed: 2 });
    for (let year = 0; year < 3; year++) {
      market.advanceDays(365);
      const ratios = Object.entries(market.shop('left').prices).map(([good, price]) => price / town.goods[good].price);
      expect(Math.min(...ratios)).toBeGreaterThan(0.85);
      expect(Math.max(...ratios)).toBeLessThan(5);
    }
  });

  it('keeps its staples off the lowest margin among rivals, so that their prices move', () => {
    const market = createMarket(town, { seed: 7 });
    market.advanceDays(20);
    const changes = record(market, 'priceChanged');
    market.advanceDays(20);
    const food = changes.filter(({ good }) => good === 'food');
    expect(new Set(food.map(({ shop }) => shop)).size).toBe(3);
  });

  it('has no lead over the others that holds from seed to seed', () => {
    const leaders = seeds(30).map((seed) => {
      const market = createMarket(town, { seed });
      market.advanceDays(60);
      return market.summary().shops.reduce((best, shop) => (shop.profit > best.profit ? shop : best)).id;
    });
    for (const id of Object.keys(town.shops)) {
      expect(leaders.filter((leader) => leader === id).length).toBeLessThanOrEqual(0.7 * leaders.length);
    }
  });

  it('charges more for what it cannot keep on the shelf', () => {
    const price = (shelf) =>
      meanOver({ goods: { food: { shelf } } }, (market) => market.shop('left').prices.food, { runs: 2 });
    expect(price(6)).toBeGreaterThan(1.2 * price(70));
  });

  it('does not undercut its rivals where nobody compares prices', () => {
    const profit = (center) => {
      const market = createMarket(edited(classic, { shops: { center } }), { seed: 1 });
      market.advanceDays(90);
      return market.shop('center').profit;
    };
    expect(profit({ keeper: 'merchant' })).toBeGreaterThan(profit({ margin: 45 }));
  });

  it('marks down what does not sell', () => {
    const edits = {
      merchants: { staleAfter: 3 },
      shops: { left: { keeper: 'merchant' } },
      goods: { fridge: { lifetime: 1e6 } },
    };
    const market = classicWith({ ann: { personality: 'saver' } }, edits);
    market.advanceDays(2);
    const before = market.shop('left').prices.fridge;
    market.advanceDays(2);
    expect(market.shop('left').prices.fridge).toBeLessThan(0.92 * before);
  });

  it('keeps rent in hand, where a fixed keeper spends down to its threshold', () => {
    const cashOf = (keeper) => createMarket(edited(town, leftIs({ keeper, cash: 900 }))).shop('left').cash;
    expect([cashOf('merchant') >= 5 * town.money.rent, cashOf('fixed') >= 5 * town.money.rent]).toEqual([true, false]);
  });

  it('keeps on show a good that only a player would buy, unless it is never restocked', () => {
    const goods = { lamp: { price: 20, lifetime: 99 }, relic: { price: 20, lifetime: 99, restocked: false } };
    const market = createMarket(edited(town, { goods, shoppers: { me: { personality: 'saver', player: true } } }));
    market.advance(30);
    market.command({ type: 'buy', shopper: 'me', shop: 'left', good: 'lamp', count: 3 });
    market.advanceDays(20);
    expect(market.shop('left')).toMatchObject({ stock: { lamp: 3, relic: 0 }, prices: { lamp: 26 } });
  });

  it('explains each price by the others that it weighed', () => {
    const market = createMarket(town, { seed: 1 });
    market.advanceDays(3);
    const { options } = market.explain('left').because.find(({ headline }) => headline.startsWith('food'));
    expect(options[0]).toMatchObject({ chosen: true, name: String(market.shop('left').prices.food) });
    expect(options[1].score).toBeCloseTo(options[1].terms.reduce((product, { value }) => product * value, 1));
  });

  it('takes roots as Math.pow would', () => {
    for (const value of [0.001, 0.5, 3, 1e9]) expect(root(value, 6) / value ** (1 / 6)).toBeCloseTo(1, 5);
  });
});

describe('brands', () => {
  it('set the cost and the quality of what a shop buys in', () => {
    const market = createMarket(edited(town, { shops: fixedShops }), { seed: 1 });
    market.command({ type: 'setBrand', shop: 'left', brand: 'orchard' });
    market.command({ type: 'setItems', owner: 'left', good: 'food', count: 0 });
    market.advanceDays(1);
    const food = market.items('left').filter(({ good }) => good === 'food');
    expect(market.shop('left')).toMatchObject({ costs: { food: 5.7 }, prices: { food: 7.41 } });
    expect(food.length > 0 && food.every(({ brand, quality }) => brand === 'orchard' && quality >= 65)).toBe(true);
  });

  it('are learned by use', () => {
    const liking = (brand) =>
      meanOver(
        { shops: fixedShops },
        (market) => mean(market.shopperIds().flatMap((id) => market.shopper(id).brands[brand] ?? [])),
        { runs: 2 },
      );
    expect(liking('orchard')).toBeGreaterThan(liking('tinned') + 0.3);
  });

  it('are dropped by a merchant when another is better value', () => {
    const market = createMarket(edited(town, { brands: { makes: { orchard: { price: 4 } } } }), { seed: 1 });
    const changes = record(market, 'brandChanged');
    market.advanceDays(1);
    expect(changes).toContainEqual(expect.objectContaining({ shop: 'left', from: 'tinned', to: 'orchard' }));
  });
});
