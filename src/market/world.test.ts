import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGrid } from '../nav/index.js';
import { createMarket } from './index.js';
import { classic, edited, refusal, reopened, town } from './market.fixture.js';
import { nearestAmong } from './people/places/nearest.js';
import { checkMarketWorld } from './world.js';

const tiny = {
  denizen: 1,
  kind: 'market',
  goods: { bun: { price: 1, lifetime: 3, want: { below: 1, upTo: 2 } } },
  needs: { eat: { uses: 'bun', meal: true } },
  personalities: { plain: {} },
  shops: { stall: { personality: 'plain', at: [4, 0] } },
  population: { size: 3 },
  map: { rows: ['..#..', '.....'] },
};

const salesIn = (world) => {
  const market = createMarket(world, { seed: 1 });
  market.advanceDays(4);
  return reopened(market).summary().totals.sales;
};

describe('a market world', () => {
  it('needs only a few settings, and is never edited', () => {
    const before = structuredClone(tiny);
    expect(salesIn(tiny)).toBe(12);
    expect([tiny, Object.isFrozen(tiny.goods)]).toEqual([before, false]);
  });

  it("may stand on the host's own grid", () => {
    expect(salesIn({ ...tiny, map: createGrid({ width: 6, height: 6 }) })).toBe(12);
  });

  it('checks again to itself', () => {
    expect(checkMarketWorld(town)).toEqual(town);
  });

  it('gives the same run whatever the order of its keys', () => {
    const reversed = (value) =>
      Array.isArray(value) || typeof value !== 'object'
        ? value
        : Object.fromEntries(
            Object.entries(value)
              .reverse()
              .map(([key, entry]) => [key, reversed(entry)]),
          );
    const [one, other] = [town, reversed(town)].map((world) => createMarket(world, { seed: 1 }));
    for (const market of [one, other]) market.advanceDays(10);
    expect(other.summary()).toEqual(one.summary());
  });

  it('takes constructor and __proto__ as names like any other', () => {
    const text = JSON.stringify(tiny)
      .replaceAll('bun', '__proto__')
      .replaceAll('plain', '__proto__')
      .replace('stall', 'constructor');
    expect(salesIn({ ...JSON.parse(text), thrift: {}, gossip: {}, society: {}, goals: {}, speech: {} })).toBe(12);
  });

  it.each([
    [
      { shops: { stall: { at: [2, 1], facing: 'north' } } },
      'shops.stall.at puts its counter at [2, 0], which is on wall',
    ],
    [{ map: { rows: ['..#..', '..#..'] } }, 'no way to and from'],
    [{ homes: [[9, 9]] }, 'homes[0] is at [9, 9], which is outside the map'],
    [{ shoppers: { stall: { personality: 'plain' } } }, 'also the id of a shop'],
    [{ shoppers: { 'shopper-3': { personality: 'plain' } } }, 'also the id of a generated shopper'],
    [{ calendar: { shut: ['Sundy'] } }, 'Did you mean "Sunday"?'],
    [{ needs: { eat: { uses: 'bum' } } }, 'Did you mean "bun"?'],
    [{ goods: { bun: { want: { below: 3 } } } }, 'must be at most upTo'],
    [{ shops: { stall: { quality: [60, 40] } } }, 'lower end first'],
    [{ shops: { stall: { hours: [9, 17] } } }, 'needs calendar.clock'],
    [{ population: { mix: { plain: 0 } } }, 'a weight above 0'],
    [{ population: { district: 1 }, map: { rows: ['.....#', '.....#', '######'] } }, 'across each of its edges'],
  ])('with %j is refused', (edits, words) => {
    expect(() => checkMarketWorld(edited(tiny, edits))).toThrow(refusal('bad-world', words));
  });

  it('with over 250,000 shoppers is refused at once', () => {
    expect(() => checkMarketWorld(edited(tiny, { population: { size: 250_001 } }))).toThrow(
      refusal('over-limit', '250000'),
    );
  });
});

describe('the nearest things to a point', () => {
  it('are those that sorting them all would give', () => {
    const point = fc.record({ x: fc.nat(9), y: fc.nat(9) });
    const property = fc.property(
      fc.array(point, { maxLength: 30 }),
      point,
      fc.integer({ min: 1, max: 5 }),
      (things, from, most) => {
        const squared = ({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2;
        const nearest = things.toSorted((a, b) => squared(a) - squared(b)).slice(0, most);
        expect(nearestAmong(things, (thing) => thing)(from, most)).toEqual(
          things.filter((thing) => nearest.includes(thing)),
        );
      },
    );
    fc.assert(property);
  });
});

describe('classic, whose rules are frozen', () => {
  it('gives this run for seed 1', () => {
    const market = createMarket(classic, { seed: 1 });
    market.advanceDays(100);
    const { shops, shoppers, totals } = market.summary();
    expect({
      shops: shops.map(({ id, cash, closedOn }) => `${id} ${cash} ${closedOn}`),
      shoppers: shoppers.map(
        ({ id, cash, preferredShop, relationships }) =>
          `${id} ${cash} ${preferredShop} ${Object.values(relationships)}`,
      ),
      totals,
    }).toMatchInlineSnapshot(`
      {
        "shoppers": [
          "blab-1 1513.2 right 2.5,-3.5,172",
          "blab-2 3308.3 right 10,-13.5,126",
          "friendly-1 4116 center 222.5,0,0",
          "friendly-2 4092.2 center 226.5,0,2.5",
          "lonely-1 3998.1 right 28.5,0,149",
          "lonely-2 3328.4 right 2.5,0,183.5",
          "perfectionist-1 3962.8 center 223,-2,16.5",
          "perfectionist-2 3631.2 center 215.5,1,1",
          "rude-1 1770.6 center 230.5,-2.5,2",
          "rude-2 3266.5 center 242.5,-5,0",
          "saver-1 3292.8 right 7,0,136",
          "saver-2 3680.7 right 6,0.5,177.5",
          "selfish-1 3692.1 center 179,-23.5,0.5",
          "selfish-2 3649.1 center 152.5,-17.5,0.5",
        ],
        "shops": [
          "center 753 null",
          "left -73 45",
          "right 588 null",
        ],
        "totals": {
          "missedMeals": 2,
          "moneyIn": 106600,
          "moneyOut": 58030,
          "sales": 1988,
          "trips": 386,
        },
      }
    `);
  });
});
