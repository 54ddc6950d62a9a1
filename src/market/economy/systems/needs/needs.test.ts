import { describe, expect, it } from 'vitest';
import { createMarket } from '../../../index.js';
import { boughtFrom, classic, lone, record, seeds, stock, sum } from '../../../market.fixture.js';

const ann = (market) => market.shopper('ann');
const feeling = (market) => ann(market).relationships.left;

function withItems(bought, holds = {}, seed = 1) {
  const market = lone('saver', { food: 50, ...holds }, { options: { seed } });
  boughtFrom(market, 'left', bought);
  return market;
}

describe('eating', () => {
  it.each([
    [65, 2],
    [64, 0.5],
    [36, 0.5],
    [35, -1],
  ])('REQ7.1: eats the food bought first, and quality %i moves the relationship by %d', (quality, change) => {
    const market = withItems({ food: [{ quality }, { quality: 100 }] });
    market.advanceDays(1);
    expect([feeling(market), ann(market).stock.food]).toEqual([change, 1]);
  });

  it('REQ7.1: loses leftover food without a fridge, and blames nobody', () => {
    const market = withItems({ food: [{}, { quality: 0 }, { quality: 0 }] }, { fridge: 0 });
    const lost = record(market, 'itemLost');
    market.advanceDays(1);
    expect([feeling(market), ann(market).stock.food]).toEqual([0.5, 0]);
    expect(lost.map(({ cause }) => cause)).toEqual(['spoiled', 'spoiled']);
  });

  it("blames the broken fridge's seller for each missed meal", () => {
    const market = withItems({ fridge: [{ age: 30 }] }, { food: 0 });
    market.advanceDays(1);
    expect([feeling(market), ann(market).stock.fridge]).toEqual([0, 0]);
    market.advanceDays(2);
    expect([feeling(market), market.summary().totals.missedMeals]).toEqual([-2, 3]);
  });
});

describe('washing', () => {
  it('REQ7.2: washes on the night that the last outfit is worn', () => {
    const market = withItems({ detergent: [{ quality: 50 }] });
    const outfits = seeds(4).map(() => {
      market.advanceDays(1);
      return ann(market).needs.wear;
    });
    expect([outfits, feeling(market), ann(market).stock.detergent]).toEqual([[2, 1, 3, 2], 0.5, 0]);
  });

  it('REQ7.2: stays dirty after a failed wash, tries again the next night, and wears the washer', () => {
    const market = withItems({ detergent: [{ quality: 0 }, { quality: 0 }, { quality: 90 }] });
    market.advanceDays(4);
    expect([ann(market).needs.wear, feeling(market)]).toEqual([0, -2]);
    expect(market.items('ann').find(({ good }) => good === 'washer').lifetime).toBe(18);
    market.advanceDays(1);
    expect([ann(market).needs.wear, feeling(market)]).toEqual([3, -1.5]);
  });

  it('works with a chance of quality over 50', () => {
    const edits = { needs: { wear: { lasts: 1, toolWear: 0 } } };
    const market = lone('saver', {}, { edits });
    const long = { lifetime: 9999 };
    boughtFrom(market, 'left', { washer: [long], detergent: seeds(600).map(() => ({ ...long, quality: 20 })) });
    const washes = record(market, 'used');
    market.advanceDays(600);
    const worked = washes.filter(({ need }) => need === 'wear').map((wash) => Number(wash.worked));
    expect(sum(worked) / 600).toBeCloseTo(0.4, 1);
  });

  it("blames the broken washer's seller each night, and keeps its detergent", () => {
    const market = withItems({ washer: [{ age: 20 }] });
    market.advanceDays(4);
    expect([feeling(market), ann(market).stock.detergent]).toEqual([-2, 3]);
  });
});

describe('aging', () => {
  it('REQ9: destroys an item on the night that its age passes its lifetime', () => {
    const market = withItems({ fridge: [{ lifetime: 2 }] });
    market.advanceDays(2);
    expect(ann(market).stock.fridge).toBe(1);
    market.advanceDays(1);
    expect(ann(market).stock.fridge).toBe(0);
  });

  it.each([
    ['fridge', 80, 39, 18],
    ['fridge', 80, 25, 0],
    ['fridge', 20, 21, -9],
    ['fridge', 20, 35, 0],
    ['washer', 40, 18, -1],
    ['washer', 60, 22, 1],
    ['detergent', 90, 70, 0],
  ])('judges the seller of a %s of quality %i that lasted %i days by %d', (good, quality, lifetime, change) => {
    const market = withItems({ [good]: [{ quality, lifetime, age: lifetime }] });
    market.advanceDays(1);
    expect([feeling(market), ann(market).stock[good]]).toEqual([change, 0]);
  });

  it('starts everyone with part-used items that have no seller', () => {
    const items = seeds(150).flatMap((seed) => createMarket(classic, { seed }).items('blab-1'));
    const foods = items.filter(({ good }) => good === 'food');
    expect([items.length, foods.length]).toEqual([150 * 7, 150 * 3]);
    expect(new Set(foods.map(({ age }) => age))).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7]));
    expect(foods.every(({ seller, lifetime }) => seller === null && lifetime === 7)).toBe(true);
  });

  it('pays income last', () => {
    const market = lone('saver', {}, { income: 50 });
    stock(market, 'ann', { food: 9 });
    market.advanceDays(2);
    expect(ann(market).cash).toBe(600);
  });
});
