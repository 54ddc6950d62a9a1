import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { classic, classicWith, edited, lone, record, seeds, stock, until } from '../../market.fixture.js';

const empty = { fridge: 0, washer: 0, detergent: 0, food: 0 };

describe('the week', () => {
  it('REQ1: shuts the shops on Sunday, whose night still happens', () => {
    const market = lone('saver');
    market.advanceDays(6);
    stock(market, 'ann', { food: 1 });
    const [rentDue, events] = [market.shop('left').cash, record(market, 'dawn', 'setOut', 'used')];
    market.advanceDays(1);
    expect(events[0]).toMatchObject({ type: 'dawn', day: 7, weekday: 'Sunday', shut: true });
    expect(events.map(({ type }) => type)).not.toContain('setOut');
    expect(events).toContainEqual(expect.objectContaining({ type: 'used', good: 'food' }));
    expect(market.shop('left').cash).toBeLessThanOrEqual(rentDue - 35);
    market.advanceDays(1);
    expect(events).toContainEqual(expect.objectContaining({ type: 'setOut', day: 8 }));
  });

  it('REQ2: runs for months with no command, and no two seeds or weeks are alike', () => {
    const runs = seeds(5).map((seed) => {
      const market = createMarket(classic, { seed });
      const sales = record(market, 'sale');
      market.advanceDays(98);
      const week = (n) =>
        sales.filter(({ day }) => Math.ceil(day / 7) === n).map(({ shopper, good }) => shopper + good);
      return seeds(14).map((n) => week(n).join());
    });
    expect(new Set(runs.flat()).size).toBe(70);
  });
});

describe('a shop', () => {
  it('REQ3: trades its oldest item for the base price plus its margin, to the cent', () => {
    const market = lone('saver', { food: 0 });
    const oldest = market.items('right').filter(({ good }) => good === 'food');
    until(market, () => market.shopper('ann').stock.food === 5);
    const bought = market.items('ann').filter(({ good }) => good === 'food');
    expect(bought).toEqual(oldest.slice(0, 5).map((item) => ({ ...item, price: 5.9, seller: 'right' })));
    expect([market.shopper('ann').cash, market.shop('right').cash]).toEqual([470.5, 604.5]);
  });

  it('rounds a price half up, and reprices its shelves for a new margin', () => {
    const market = classicWith({});
    market.command({ type: 'setMargin', shop: 'left', margin: 10.1 });
    expect(market.shop('left').prices).toEqual({ fridge: 440.4, washer: 330.3, detergent: 11.01, food: 5.51 });
  });

  it('REQ4: restocks in order of priority, down to its cash thresholds', () => {
    for (const shop of classicWith({}).summary().shops) {
      expect(shop).toMatchObject({ cash: 575, profit: 0, stock: { fridge: 1, washer: 3, detergent: 7, food: 11 } });
    }
  });

  it('REQ4: lets no shelf get over 40 points ahead, so with no washer food stops at 6', () => {
    const market = classicWith({});
    stock(market, 'left', empty);
    market.advanceDays(1);
    expect(market.shop('left')).toMatchObject({ cash: 470, stock: { fridge: 0, washer: 0, detergent: 4, food: 6 } });
  });

  it('REQ4: buys nothing once its cash is no longer above the threshold', () => {
    const market = classicWith({});
    stock(market, 'left', empty);
    market.command({ type: 'setCash', owner: 'left', cash: 195 });
    market.advanceDays(1);
    expect(market.shop('left')).toMatchObject({ cash: 150, stock: { ...empty, detergent: 1 } });
  });

  it('is not held back by a good that it does not sell', () => {
    const market = classicWith({}, { shops: { left: { sells: ['food'] } } });
    expect(market.shop('left')).toMatchObject({ stock: { ...empty, food: 15 }, prices: { food: 5.5 } });
  });

  it('REQ5: closes for good on the third night in a row that ends in debt', () => {
    const market = classicWith({});
    const closings = record(market, 'shopClosed');
    market.command({ type: 'setCash', owner: 'left', cash: 0 });
    market.advanceDays(2);
    market.command({ type: 'setCash', owner: 'left', cash: 35 });
    market.advanceDays(3);
    expect(market.shop('left').closedOn).toBeNull();
    market.advanceDays(3);
    expect(market.shop('left')).toMatchObject({ closedOn: 6, cash: -105 });
    expect(closings).toMatchObject([{ shop: 'left', cause: 'bankrupt', day: 6 }]);
  });

  it('REQ6: pays 35 in rent every night', () => {
    const market = classicWith({});
    market.advanceDays(7);
    expect(market.summary().shops.map(({ profit }) => profit)).toEqual([-245, -245, -245]);
  });

  it('REQ10: stocks items of its own range of quality, whose lifetime follows their quality', () => {
    const items = seeds(40).flatMap((seed) => createMarket(classic, { seed }).items('left'));
    const qualities = items.map(({ quality }) => quality);
    expect([Math.min(...qualities), Math.max(...qualities)]).toEqual([5, 60]);
    for (const { good, quality, lifetime } of items) {
      expect(lifetime).toBe(Math.round((classic.goods[good].lifetime * (50 + quality)) / 100));
    }
  });

  it('keeps items fresh on its shelves', () => {
    const market = classicWith({});
    const before = market.items('center');
    market.advanceDays(12);
    expect(market.items('center')).toEqual(expect.arrayContaining(before));
  });

  it('reports 0 as its closing day if it never opened', () => {
    const market = createMarket(edited(classic, { shops: { center: { open: false } } }));
    expect(market.shop('center')).toMatchObject({ closedOn: 0, cash: 2000, stock: empty });
  });
});
