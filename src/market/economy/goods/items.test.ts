import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { edited, record, refusal, reopened, until } from '../../market.fixture.js';

const one = { below: 1, upTo: 1 };
const base = {
  denizen: 1,
  kind: 'market',
  goods: {
    bread: { price: 2, lifetime: 9, tags: ['food'] },
    fish: { price: 3, lifetime: 2, tags: ['food'] },
    'Sword +1.5': { price: 100, tags: ['weapon'], restocked: false },
    gem: { price: 50 },
  },
  personalities: { plain: {}, fighter: { wants: { weapon: one } } },
  shops: { shop: { personality: 'plain', at: [2, 0] } },
  shoppers: { ann: { personality: 'plain' } },
  homes: [[0, 4]],
  map: { rows: ['..#..', '.....', '.....', '.....', '.....'] },
};
const SWORD = 'Sword +1.5';
const hungry = { wants: { food: { below: 2, upTo: 4 } }, needs: { eat: { uses: 'food', meal: true } } };
const marketWith = (edits, options = {}) => createMarket(edited(base, edits), { seed: 1, ...options });

function salesIn(market, days = 1) {
  const sales = record(market, 'sale');
  market.advanceDays(days);
  return sales;
}

/** A player's shop with these swords, and a fighter. */
function armory(items, ann = {}, edits = {}) {
  const market = marketWith({
    shops: { shop: { keeper: 'player' } },
    shoppers: { ann: { personality: 'fighter', ...ann }, me: { personality: 'plain', player: true } },
    ...edits,
  });
  market.command({ type: 'putItems', owner: 'shop', good: SWORD, items });
  return market;
}

describe('a tag', () => {
  it('lets one food stand in for another, with no lost sale and no missed meal', () => {
    const market = marketWith({ ...hungry, goods: { bread: { restocked: false } } });
    const lost = record(market, 'lostSale');
    expect(market.shopper('ann').wants).toEqual({ food: 4 });
    expect(new Set(salesIn(market, 10).map(({ good }) => good))).toEqual(new Set(['fish']));
    expect([lost, market.summary().totals.missedMeals]).toEqual([[], 0]);
  });

  it('is one want, filled from several shelves if need be, the better bargain first', () => {
    const market = marketWith(hungry);
    market.command({ type: 'setItems', owner: 'shop', good: 'fish', count: 3 });
    market.command({ type: 'setPrice', shop: 'shop', good: 'bread', price: 4 });
    expect(salesIn(market).map(({ good }) => good)).toEqual(['bread', 'fish', 'fish', 'fish']);
  });

  it('counts an item toward every want that takes it', () => {
    const market = marketWith({ ...hungry, wants: { ...hungry.wants, bread: { below: 1, upTo: 3 } } });
    expect(salesIn(market)).toHaveLength(4);
  });

  it('has a need use what will spoil first', () => {
    const market = marketWith({ needs: hungry.needs });
    const used = record(market, 'used');
    for (const good of ['bread', 'fish']) market.command({ type: 'setItems', owner: 'ann', good, count: 1 });
    market.advanceDays(2);
    expect(used.map(({ good }) => good)).toEqual(['fish', 'bread']);
  });

  it('says what a shop sells, and why a shopper went out', () => {
    const market = marketWith({ ...hungry, shops: { shop: { sells: ['food'] } } });
    market.advanceDays(1);
    expect(Object.keys(market.shop('shop').prices)).toEqual(['bread', 'fish']);
    expect(reopened(market).explain('ann').branch[0].answer).toBe('food');
  });

  it('must exist, and a want must make sense', () => {
    expect(() => marketWith({ wants: { wepon: one } })).toThrow(refusal('bad-world', '"weapon"'));
    expect(() => marketWith({ wants: { food: { below: 3, upTo: 1 } } })).toThrow(refusal('bad-world', 'at most upTo'));
    expect(() => marketWith({ goods: { gem: { tags: Array(65).fill('a') } } })).toThrow(refusal('bad-world', '64'));
    const bob = { type: 'addShopper', id: 'bob', personality: 'plain', tastes: { fod: 2 } };
    expect(() => marketWith({}).command(bob)).toThrow(refusal('unknown-id', '"food"'));
  });
});

describe('a shopper', () => {
  it("wants only what its personality does, and its own tastes replace its personality's", () => {
    const market = marketWith({
      ...hungry,
      personalities: { plain: { tastes: { fish: 0 } } },
      shoppers: { bob: { personality: 'plain', tastes: { fish: 2 } }, cy: { personality: 'fighter' } },
    });
    expect(['ann', 'cy'].map((id) => market.shopper(id).wants)).toEqual([{ food: 4 }, { food: 4, weapon: 1 }]);
    const sales = salesIn(market, 6);
    const diet = (id) => [...new Set(sales.filter(({ shopper }) => shopper === id).map(({ good }) => good))];
    expect([diet('ann'), diet('bob')]).toEqual([['bread'], ['fish']]);
  });

  it('pays more for what it has a taste for', () => {
    const buys = (weapon) => salesIn(armory([{ price: 260 }], { tastes: { weapon } }, { thrift: {} })).length;
    expect([buys(1), buys(2)]).toEqual([0, 1]);
  });

  it('keeps to its budget each day, through a save', () => {
    const market = marketWith({ ...hungry, shoppers: { ann: { budget: 5, tastes: { fish: 0 } } } });
    until(market, () => market.summary().totals.sales > 0);
    const restored = reopened(market);
    expect(restored.save()).toEqual(market.save());
    restored.command({ type: 'borrow', shopper: 'ann' });
    restored.command({ type: 'giveBack', shopper: 'ann' });
    expect([market.summary().totals.sales, salesIn(restored).length, salesIn(restored).length]).toEqual([2, 0, 2]);
  });
});

describe('an item', () => {
  const swords = [
    { id: 'rusty', worth: 20 },
    { id: 'fine.1', worth: 300, data: { runes: ['fire'] } },
    { id: 'regal', worth: 5000 },
  ];

  it('is priced by its own worth, and a shopper takes the finest that it can afford', () => {
    expect(armory(swords).items('shop')).toMatchObject([{ price: 24 }, { price: 360 }, { price: 6000 }]);
    expect(salesIn(reopened(armory(swords)))).toMatchObject([{ price: 360, item: swords[1] }]);
    expect(salesIn(armory(swords, { cash: 100 }))).toMatchObject([{ price: 24, item: { id: 'rusty' } }]);
  });

  it('may have its own price, which thrifty shoppers judge against its worth', () => {
    const market = armory([swords[0]], {}, { thrift: {} });
    const lost = record(market, 'lostSale');
    market.command({ type: 'setPrice', shop: 'shop', good: SWORD, ids: ['rusty'], price: 90 });
    expect([salesIn(market), lost[0].reason]).toEqual([[], 'tooDear']);
    market.command({ type: 'putItems', owner: 'shop', good: SWORD, items: [{ ...swords[1], price: 400 }] });
    expect(salesIn(market, 4)).toMatchObject([{ price: 400 }]);
  });

  it('fetches more for its quality, from shoppers and from shops, where the world says so', () => {
    const market = armory([{ quality: 0 }, { quality: 100 }], {}, { items: { worth: [40, 160] } });
    const bought = record(market, 'buyback');
    expect(market.items('shop').map(({ price }) => price)).toEqual([48, 192]);
    market.advance(0.001);
    market.command({ type: 'sell', shopper: 'me', shop: 'shop', good: SWORD, items: [{ quality: 0 }, { worth: 900 }] });
    expect(bought.map(({ price }) => price)).toEqual([20, 450]);
  });

  it('is named in an offer, which buys that very item', () => {
    let market = armory(swords, {}, { thrift: {}, haggling: { chance: 1 } });
    const offers = record(market, 'offer');
    until(market, () => offers.length > 0);
    market = reopened(market);
    market.command({ type: 'answer', shop: 'shop', answer: 'accept' });
    expect(offers).toMatchObject([{ asking: 360, count: 1, item: { id: 'fine.1' } }]);
    expect(market.items('ann')).toMatchObject([{ id: 'fine.1', price: offers[0].price }]);
  });

  it('keeps its data safe from the host, up to a limit', () => {
    const market = armory(swords);
    market.items('shop')[1].data.runes.push('ice');
    expect(market.items('shop')[1].data).toEqual({ runes: ['fire'] });
    expect(() => armory([{ data: { lore: 'x'.repeat(70_000) } }])).toThrow(refusal('bad-argument', '65536'));
  });

  it('lasts forever if its good has no lifetime, while an unwanted gift still spoils', () => {
    const market = marketWith({ goods: { gem: { start: 1 } } });
    market.command({ type: 'give', from: 'shop', to: 'ann', good: 'fish' });
    market.advanceDays(400);
    expect(market.items('ann')).toMatchObject([{ good: 'gem', lifetime: 1_000_000 }]);
  });
});

describe('a shop of 150 kinds of loot', () => {
  const loot = Object.fromEntries(
    Array.from({ length: 150 }, (_, i) => [`loot ${i}`, { price: 5 + i, lifetime: 3, shelf: 2, tags: ['loot'] }]),
  );
  const crowd = {
    goods: loot,
    thrift: {},
    population: { size: 10 },
    shops: { shop: { cash: 1e6, keeper: 'merchant' } },
  };

  it('quotes to its customers only the kinds that they care for', () => {
    const quoted = new Set();
    const price = (_system, asked, _shop, _shopper, good) => quoted.add(good) && asked;
    marketWith({ ...crowd, ...hungry }, { systems: [{ name: 'spy', adjust: { price } }] }).advanceDays(3);
    expect([...quoted].sort()).toEqual([SWORD, 'bread', 'fish']);
  });

  it('spreads a want for any loot over many kinds, the same after a save in mid-day', () => {
    const market = marketWith({ ...crowd, wants: { loot: one } });
    expect(new Set(salesIn(market, 20).map(({ good }) => good)).size).toBeGreaterThan(20);
    until(market, () => market.shop('shop').queue.length > 1);
    const restored = reopened(market);
    for (const each of [market, restored]) each.advanceDays(3);
    expect(restored.save()).toEqual(market.save());
  });

  it("lets a game's system make people want a good that they otherwise would not", () => {
    const wantGem = (_system, count, _shopper, good) => (good === 'gem' ? 1 : count);
    const market = marketWith(
      {},
      { systems: [{ name: 'fad', adjust: { reorderPoint: wantGem, reorderTarget: wantGem } }] },
    );
    expect(salesIn(market)).toMatchObject([{ good: 'gem' }]);
  });
});
