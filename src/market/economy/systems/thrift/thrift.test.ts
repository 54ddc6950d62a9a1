import { describe, expect, it } from 'vitest';
import { lone, record } from '../../../market.fixture.js';
import { fixedShops, meanOver } from '../../../town.fixture.js';

const everywhere = (margin) => ({ left: { margin }, center: { margin }, right: { margin } });
const thrifty = (holds, margin, thrift = {}, spec = {}) =>
  lone('saver', holds, { ...spec, edits: { thrift: { spread: 0, whim: 0, ...thrift }, shops: everywhere(margin) } });

describe('thrift', () => {
  it('makes no sale when the seller asks 20 and the buyer will pay at most 10', () => {
    const market = thrifty({ detergent: 1 }, 100, { tolerance: 0 });
    const lost = record(market, 'lostSale');
    market.advanceDays(1);
    expect([market.shop('right').prices.detergent, market.summary().totals.sales]).toEqual([20, 0]);
    expect(lost).toMatchObject(Array(3).fill({ good: 'detergent', reason: 'tooDear' }));
  });

  it('puts off what is too dear for some days, but pays more for food when there is none', () => {
    const market = thrifty({ detergent: 1, food: 9 }, 150);
    const trips = record(market, 'setOut');
    market.advanceDays(5);
    expect(trips.map(({ day }) => day)).toEqual([1, 4]);
    const hungry = thrifty({ food: 0 }, 150);
    hungry.advanceDays(1);
    expect(hungry.summary().totals).toMatchObject({ sales: 1, missedMeals: 0 });
  });

  it('lets the well off pay what the poor will not', () => {
    const sales = (spec) => {
      const market = thrifty({ detergent: 1 }, 100, {}, spec);
      market.advanceDays(1);
      return market.summary().totals.sales;
    };
    expect([sales({ cash: 100, income: 20 }), sales({ cash: 3000 })]).toEqual([0, 1]);
  });

  it('goes only by prices that it has seen', () => {
    const market = thrifty({ food: 1 }, 35, {});
    market.command({ type: 'setMargin', shop: 'right', margin: 80 });
    expect(market.shopper('ann').preferredShop).toBe('right');
    market.advanceDays(1);
    expect(market.shopper('ann').preferredShop).not.toBe('right');
  });

  it('wins the cheaper shop customers', () => {
    const shops = { ...fixedShops, left: { keeper: 'fixed', margin: 5 } };
    const share = (edits) =>
      meanOver(
        { shops, brands: null, ...edits },
        (market) => market.shop('left').sales / market.summary().totals.sales,
      );
    expect(share({})).toBeGreaterThan(1.5 * share({ thrift: null }));
  });

  it('has people try another shop now and then', () => {
    const shopsTried = (whim) =>
      meanOver(
        { thrift: { whim, personalities: null }, shopping: { curiosity: 0 }, shops: fixedShops },
        (_, looks) => new Set(looks.map(({ shopper, shop }) => shopper + shop)).size,
        { types: ['looked'] },
      );
    expect(shopsTried(0.3)).toBeGreaterThan(1.15 * shopsTried(0));
  });

  it('has some leave a long queue', () => {
    const leavers = (thrift) =>
      meanOver({ thrift, shopping: { turn: 5 } }, (_, events) => events.filter(({ leaves }) => leaves).length, {
        days: 7,
        types: ['queueFull'],
      });
    expect(leavers({})).toBeGreaterThan(1);
    expect(leavers({ personalities: null })).toBe(0);
  });
});
