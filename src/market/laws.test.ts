import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMarket } from './index.js';
import { cents, classic, record, reopened, sum } from './market.fixture.js';
import { anyPlay, anyWorld, attempt } from './worlds.fixture.js';

const numRuns = Number(process.env.MARKET_RUNS ?? 30);
const always = (law) => fc.assert(fc.property(anyWorld, fc.nat(), anyPlay, law), { numRuns, endOnFailure: true });
const everyone = ({ shops, shoppers }) => [...shops, ...shoppers];

describe('in any world, whatever the host does', () => {
  it('money is conserved to the cent', () => {
    always((world, seed, play) => {
      const market = createMarket(world, { seed });
      for (const [seconds, command] of play) {
        market.advance(seconds);
        attempt(market, command);
        const summary = market.summary();
        const held = sum(everyone(summary).map(({ cash }) => cents(cash)));
        expect(held).toBe(cents(summary.totals.moneyIn) - cents(summary.totals.moneyOut));
        expect(summary.shoppers.filter(({ cash }) => cash < 0)).toEqual([]);
      }
    });
  });

  it("every item, and every cent of a shop's, is accounted for by events", () => {
    always((world, seed, play) => {
      const market = createMarket(world, { seed });
      const books = new Map(
        everyone(market.summary()).map(({ id, cash }) => [id, { cash: cents(cash), items: market.items(id).length }]),
      );
      const enter = (id, items, cash = 0) => {
        const book = books.get(id);
        if (book) Object.assign(book, { items: book.items + items, cash: book.cash + cash });
      };
      market.on('*', (event) => {
        const way = { sale: 1, buyback: -1 }[event.type];
        if (way) enter(event.shopper, way);
        if (way) enter(event.shop, -way, way * cents(event.price));
        if (event.type === 'restocked') enter(event.shop, sum(Object.values(event.bought)), -cents(event.cost));
        if (event.type === 'used' || event.type === 'itemLost') enter(event.shopper, -1);
        if (event.type === 'shopClosed' && event.cause === 'bankrupt') enter(event.shop, 0, -cents(world.money.rent));
        if (event.type !== 'dayEnded') return;
        for (const { id, closedOn } of market.summary().shops)
          if (closedOn === null) enter(id, 0, -cents(world.money.rent));
      });
      for (const [seconds, command] of play) {
        market.advance(seconds);
        attempt(market, command);
      }
      const { shops, shoppers } = market.summary();
      for (const { id } of [...shops, ...shoppers].filter(({ id }) => books.has(id)))
        expect(market.items(id)).toHaveLength(books.get(id).items);
      for (const { id, cash } of shops.filter(({ id }) => books.has(id)))
        expect(cents(cash)).toBe(books.get(id).cash + 0);
    });
  });

  it('every day ends of its own accord, and with no night life everyone is then home and every queue empty', () => {
    always((world, seed, play) => {
      const market = createMarket(world, { seed });
      let dawn = 0;
      market.on('dawn', ({ time }) => {
        dawn = time;
      });
      market.on('dusk', ({ time }) => {
        expect(time - dawn).toBeLessThan(2_000_000);
        if (!world.places)
          expect([market.poses(), market.shopIds().flatMap((id) => market.shop(id).queue)]).toEqual([[], []]);
      });
      for (const [seconds, command] of play) {
        market.advance(seconds);
        attempt(market, command);
      }
      const day = market.day;
      market.advanceDays(4);
      expect(market.day).toBe(day + 4);
    });
  });

  it('saving, restoring, listening and asking at any moment change nothing', () => {
    always((world, seed, play) => {
      const steady = createMarket(world, { seed });
      let broken = createMarket(world, { seed });
      const heard = record(steady);
      for (const [i, [seconds, command]] of play.entries()) {
        const [mark, heardToo] = [heard.length, i % 2 ? record(broken) : undefined];
        for (const market of [steady, broken]) {
          market.advance(seconds);
          attempt(market, command);
        }
        if (heardToo) expect(JSON.stringify(heardToo)).toBe(JSON.stringify(heard.slice(mark)));
        broken = reopened(broken, { world: steady.world });
        const view = (market) =>
          JSON.stringify([
            market.poses(),
            market
              .shopperIds()
              .slice(0, 2)
              .map((id) => [market.explain(id), market.shopper(id)]),
          ]);
        expect(view(broken)).toBe(view(steady));
      }
      for (const market of [steady, broken]) market.advanceDays(3);
      expect(broken.save()).toEqual(steady.save());
      expect(JSON.parse(JSON.stringify(steady.save()))).toStrictEqual(steady.save());
    });
  }, 600_000);
});

describe('time', () => {
  it('gives the same run at any frame rate, and when days are skipped', () => {
    const runs = [1 / 144, 0.37, 11].map((frame) => {
      const market = createMarket(classic, { seed: 7 });
      while (market.day < 4) market.advance(frame);
      market.advanceDays(6 - market.day);
      return market.save();
    });
    const skipped = createMarket(classic, { seed: 7 });
    skipped.advanceDays(6);
    expect(runs).toEqual(Array(3).fill(skipped.save()));
  });

  it('carries fractions of a millisecond', () => {
    const market = createMarket(classic);
    for (let frame = 0; frame < 600; frame++) market.advance(1 / 60);
    expect(market.time).toBe(10_000);
  });
});
