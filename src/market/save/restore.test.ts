import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMarket, restoreMarket } from '../index.js';
import { cents, classic, edited, record, refusal, reopened, sum, town, until } from '../market.fixture.js';

/** A market with some walking and some in a queue. */
function busy(world = classic) {
  const market = createMarket(world, { seed: 5 });
  market.advanceDays(2);
  until(market, () =>
    ['walking', 'queueing'].every((doing) => market.poses().some(({ activity }) => activity === doing)),
  );
  return market;
}

const patched = (market, edits) => reopened(market, { world: edited(market.world, edits) });

function goesOn(market) {
  const before = market.summary().totals.sales;
  reopened(market).advanceDays(1);
  market.advanceDays(6);
  const { totals, shops, shoppers } = market.summary();
  expect(totals.sales).toBeGreaterThan(before);
  expect(sum([...shops, ...shoppers].map(({ cash }) => cents(cash)))).toBe(
    cents(totals.moneyIn) - cents(totals.moneyOut),
  );
}

describe.each([
  ['classic', classic],
  ['town', town],
])('a save of %s, in a patched game', (_, world) => {
  it('takes a new good and a new need', () => {
    const tea = { price: 2, lifetime: 9, want: { below: 1, upTo: 2 } };
    const market = patched(busy(world), { goods: { tea }, needs: { sip: { uses: 'tea' } } });
    const sales = record(market, 'sale');
    expect(market.changes).toEqual([
      { change: 'added', what: 'good', id: 'tea' },
      { change: 'added', what: 'need', id: 'sip' },
    ]);
    goesOn(market);
    expect(sales.map(({ good }) => good)).toContain('tea');
  });

  it('drops a good', () => {
    const order = ['fridge', 'washer', 'food'];
    const market = patched(busy(world), {
      goods: { detergent: null },
      needs: { wear: null },
      brands: null,
      shopping: { order },
      restocking: { order },
    });
    expect(market.changes).toContainEqual({ change: 'dropped', what: 'good', id: 'detergent' });
    goesOn(market);
  });

  it('drops the shop that people are queueing at, and adds another', () => {
    const before = busy(world);
    const { shop } = before.poses().find(({ activity }) => activity === 'queueing');
    const market = patched(before, { shops: { [shop]: null, annex: world.shops[shop] } });
    expect(market.changes).toContainEqual({ change: 'dropped', what: 'shop', id: shop });
    expect(market.changes).toContainEqual({ change: 'added', what: 'shop', id: 'annex' });
    goesOn(market);
    expect(market.shop('annex').sales).toBeGreaterThan(0);
  });

  it('starts trips again on an edited map', () => {
    const before = busy(world);
    const market = patched(before, { map: { rows: [...world.map.rows, world.map.rows.at(-1)] } });
    for (const { id } of before.poses()) expect(market.changes).toContainEqual({ change: 'reset', what: 'trip', id });
    goesOn(market);
  });

  it('resets only those who were in a part of the brain that is gone', () => {
    const before = busy(world);
    const queue = { do: { sequence: [{ wait: 1 }, 'waitInQueue'] }, next: 'look' };
    const market = patched(before, {
      brains: {
        shopper: {
          states: {
            browse: { do: 'goToUnseenShop', next: 'line', transitions: [{ on: 'failure', to: 'plan' }] },
            line: queue,
            errands: { next: 'goHome' },
          },
        },
      },
    });
    const reset = market.changes.map(({ id }) => id);
    for (const { id } of before.poses().filter(({ activity }) => activity === 'queueing')) expect(reset).toContain(id);
    expect(reset.length).toBeLessThan(before.shopperIds().length);
    market.advanceDays(2);
    expect(market.day).toBe(4);
  });

  it('takes settings that the patch changed, and keeps what has happened', () => {
    const before = busy(world);
    before.command({ type: 'setPrice', shop: 'right', good: 'food', price: 4.44 });
    const market = patched(before, { shops: { left: { margin: 40, keeper: 'player' }, center: { open: false } } });
    expect(market.shop('left')).toMatchObject({ margin: 40, keeper: 'player', cash: before.shop('left').cash });
    expect([market.shop('right').prices.food, market.shop('center').closedOn]).toEqual([4.44, 3]);
    goesOn(market);
  });
});

describe('a save', () => {
  it('opens without the shopper that was at the counter, and with a new one', () => {
    const before = busy();
    const [first] = before.shop(before.poses().find(({ activity }) => activity === 'queueing').shop).queue;
    const market = patched(before, { shoppers: { [first]: null, zed: { personality: 'rude' } } });
    expect(market.changes).toEqual([
      { change: 'dropped', what: 'shopper', id: first },
      { change: 'added', what: 'shopper', id: 'zed' },
    ]);
    goesOn(market);
  });

  it('keeps what the host added and removed through a patch', () => {
    const before = busy();
    before.command({ type: 'removeShopper', shopper: 'blab-1' });
    before.command({ type: 'addShopper', id: 'zed', personality: 'rude' });
    expect(patched(before, { money: { rent: 1 } }).shopperIds()).toEqual(before.shopperIds());
  });

  it('opens with systems switched on or off, and says which', () => {
    const richer = patched(busy(), { gossip: {}, society: {}, thrift: {}, goals: {} });
    expect(richer.changes).toContainEqual({ change: 'added', what: 'system', id: 'gossip' });
    goesOn(richer);
    const plainer = patched(busy(town), { gossip: null, brands: null, thrift: null });
    expect(plainer.shop('left').costs).toEqual({ fridge: 400, washer: 300, detergent: 10, food: 5 });
    goesOn(plainer);
  });

  it('takes under 1,400 bytes a shopper', () => {
    const market = createMarket(
      edited(town, { population: { size: 600, district: 60 }, shopping: { knownShops: 4 } }),
      { seed: 1 },
    );
    market.advanceDays(20);
    market.advance(70);
    expect(JSON.stringify(market.save()).length / 600).toBeLessThan(1400);
  });

  it('says so if it is from a newer release, or is no save', () => {
    expect(() => restoreMarket({ ...busy().save(), denizenSave: busy().save().denizenSave + 1 })).toThrow(
      refusal('newer-version'),
    );
    expect(() => restoreMarket(classic)).toThrow(refusal('bad-save'));
  });

  it('when damaged anywhere, is refused or else runs on', () => {
    const market = busy(edited(town, { population: { size: 20 }, shopping: { turn: 8 } }));
    const { world, ...state } = market.save();
    const text = JSON.stringify(state);
    const junk = fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      1,
      0.5,
      7,
      1e15,
      1e300,
      '',
      'left',
      'shopper-1',
      'counter',
      'night',
      true,
      false,
      [],
      {},
    );
    const harm = (steps, value) => {
      const save = JSON.parse(text);
      let [parent, key] = [{ save }, 'save'];
      for (const step of steps) {
        const keys = typeof parent[key] === 'object' ? Object.keys(parent[key] ?? {}) : [];
        if (keys.length > 0)
          [parent, key] = [
            parent[key],
            key === 'save' && step % 3 ? ['shops', 'shoppers'][step % 2] : keys[step % keys.length],
          ];
      }
      if (value === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
      else parent[key] = value;
      return { ...save, world };
    };
    const property = fc.property(
      fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 8 }),
      junk,
      (steps, value) => {
        let restored = market;
        try {
          restored = restoreMarket(harm(steps, value));
        } catch (error) {
          expect(['bad-save', 'newer-version'], error.stack).toContain(error.code);
          return;
        }
        restored.on('*', () => {});
        restored.poses();
        for (const id of [...restored.shopIds(), ...restored.shopperIds()]) restored.explain(id);
        restored.advanceDays(2);
        expect(JSON.stringify(restored.summary())).not.toMatch(/"cash":null/);
      },
    );
    fc.assert(property, { numRuns: 10 * Number(process.env.MARKET_RUNS ?? 25), endOnFailure: true });
  }, 600_000);
});
