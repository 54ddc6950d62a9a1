import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { classic, classicWith, edited, lone, record, refusal, reopened, town, until } from '../../market.fixture.js';

const atCounter = () => {
  const market = lone('saver', { food: 1 });
  until(market, () => market.shopper('ann').activity === 'counter');
  return market;
};

describe('commands', () => {
  it('add a shopper, who goes out the next morning, and remove one from the head of a queue', () => {
    const market = atCounter();
    market.command({ type: 'addShopper', id: 'bob', personality: 'rude', items: { food: 0 } });
    market.command({ type: 'removeShopper', shopper: 'ann' });
    expect([market.shopperIds(), market.shop('right').queue]).toEqual([['bob'], []]);
    const sales = record(market, 'sale');
    market.advanceDays(2);
    expect(sales[0]).toMatchObject({ shopper: 'bob', day: 2 });
  });

  it('add a shop that people then use, and remove one from under them', () => {
    const market = atCounter();
    const { x, y } = market.shop('right').stall.at;
    market.command({ type: 'addShop', id: 'annex', personality: 'saver', standard: 'balance', at: [x + 2, y] });
    market.command({ type: 'removeShop', shop: 'right' });
    market.advanceDays(1);
    expect(market.summary().shops.map(({ id, sales }) => [id, sales])).toEqual([
      ['annex', 4],
      ['center', 0],
      ['left', 0],
    ]);
  });

  it('end the day now, with everyone indoors', () => {
    const market = atCounter();
    market.command({ type: 'endDay' });
    expect([market.clock().phase, market.shopper('ann').activity, market.shop('right').queue]).toEqual([
      'night',
      'home',
      [],
    ]);
  });

  it('borrow a shopper for a cutscene and give it back, to finish its errand from there', () => {
    const market = atCounter();
    market.command({ type: 'borrow', shopper: 'ann' });
    expect([market.shopper('ann').activity, market.shop('right').queue]).toEqual(['away', []]);
    const [square] = market.layout().squares;
    market.command({ type: 'giveBack', shopper: 'ann', at: { x: square.x + 0.2, y: square.y } });
    expect(market.pose('ann').x).toBeCloseTo(square.x);
    market.advanceDays(1);
    expect(market.summary().totals).toMatchObject({ trips: 1, sales: 4 });
  });

  it('let days pass while a shopper is borrowed', () => {
    const market = atCounter();
    market.command({ type: 'borrow', shopper: 'ann' });
    market.advanceDays(3);
    expect(reopened(market).shopper('ann').activity).toBe('away');
  });

  it("put in and take out items by the host's own ids", () => {
    const market = lone('saver', { food: 0 });
    market.command({
      type: 'putItems',
      owner: 'ann',
      good: 'food',
      items: [{ id: 'pie' }, { id: '__proto__', quality: 80 }],
    });
    market.command({ type: 'takeItems', owner: 'ann', good: 'food', ids: ['pie'] });
    expect(market.items('ann').filter(({ good }) => good === 'food')).toMatchObject([{ id: '__proto__', lifetime: 9 }]);
  });

  it('reopen a shop', () => {
    const market = classicWith({}, { shops: { left: { open: false } } });
    market.command({ type: 'setOpen', shop: 'left', open: true });
    expect(market.shop('left')).toMatchObject({ closedOn: null, cash: 575 });
  });

  it.each([
    [null, 'bad-argument', 'object'],
    [{ type: 'setCsh' }, 'bad-argument', 'setCash'],
    [{ type: 'setCash', owner: 'ann', cash: Number.NaN }, 'bad-argument', 'cash'],
    [{ type: 'setCash', owner: 'an', cash: 1 }, 'unknown-id', '"ann"'],
    [{ type: 'setItems', owner: 'ann', good: 'constructor', count: 1 }, 'unknown-id', 'good'],
    [{ type: 'takeItems', owner: 'ann', good: 'food', count: 2 }, 'illegal-command', 'has only 1 food'],
    [{ type: 'putItems', owner: 'ann', good: 'food', items: [{ id: 'a' }, { id: 'a' }] }, 'illegal-command', 'two'],
    [{ type: 'addShopper', id: 'left', personality: 'rude' }, 'illegal-command', 'already'],
    [{ type: 'addShopper', id: 'bob', personality: 'rud' }, 'unknown-id', '"rude"'],
    [{ type: 'addShop', id: 'far', personality: 'rude', at: [900, 900] }, 'illegal-command', 'outside the map'],
    [{ type: 'giveBack', shopper: 'ann' }, 'illegal-command', 'not been borrowed'],
    [{ type: 'arrive', shopper: 'ann' }, 'illegal-command', 'not on a walk'],
    [{ type: 'buy', shopper: 'ann', shop: 'left', good: 'food' }, 'illegal-command', 'acts for itself'],
    [{ type: 'order', shop: 'left', good: 'fridge', count: 2 }, 'illegal-command', 'costs 800'],
    [{ type: 'talk', shopper: 'ann', to: 'left' }, 'illegal-command', 'gossip'],
  ])('refuse %j and change nothing', (command, code, words) => {
    const market = atCounter();
    const [before, events] = [market.save(), record(market)];
    expect(() => market.command(command)).toThrow(refusal(code, words));
    expect([market.save(), events]).toEqual([before, []]);
  });
});

describe('listeners', () => {
  it('see consistent state, and their commands wait until all have heard', () => {
    const market = lone('saver', { food: 1 });
    const seen = [];
    market.on('sale', () => market.command({ type: 'setCash', owner: 'ann', cash: 1 }));
    market.on('sale', () => seen.push([market.shopper('ann').stock.food, market.shopper('ann').cash]));
    market.advanceDays(1);
    expect([seen, market.shopper('ann').cash]).toEqual([Array(4).fill([5, 476.4]), 71]);
  });

  it('can save, and the save holds the commands that still wait', () => {
    const market = lone('saver');
    let copy = null;
    market.on('dayEnded', () => {
      market.command({ type: 'setCash', owner: 'ann', cash: 1 });
      copy ??= reopened(market);
    });
    market.advanceDays(1);
    copy.advance(0);
    expect(copy.save()).toEqual(market.save());
  });

  it('cannot advance the market, and lose it no time by throwing', () => {
    const market = lone('saver');
    market.on('dusk', () => market.advance(1));
    expect(() => market.advanceDays(2)).toThrow(refusal('illegal-command', 'listeners'));
    expect(market.day).toBe(2);
  });

  it('hear commands echoed, which replay to the same run', () => {
    const market = createMarket(town, { seed: 4 });
    const log = record(market, 'command');
    market.on(
      'sale',
      ({ shopper, good }) => good === 'washer' && market.command({ type: 'setCash', owner: shopper, cash: 9 }),
    );
    market.on('dayEnded', ({ day }) => day === 2 && market.command({ type: 'festival', days: 1 }));
    market.advance(61.2345);
    market.command({ type: 'shortage', good: 'food', days: 2 });
    market.advanceDays(4);
    const replay = createMarket(town, { seed: 4 });
    for (const { time, command } of log) {
      replay.advance((time - replay.time) / 1000);
      replay.command(command);
    }
    replay.advanceDays(4 - replay.day);
    expect(log.length).toBeGreaterThan(3);
    expect(replay.save()).toEqual(market.save());
  });
});

describe('a player', () => {
  const withPlayer = () => {
    const market = classicWith({ me: { personality: 'friendly', player: true, cash: 1000 } });
    market.advance(1);
    return market;
  };
  const at = (shop) => ({ shopper: 'me', shop });

  it('looks, buys at the quoted price, and has no needs', () => {
    const market = withPlayer();
    const looks = record(market, 'looked');
    market.command({ type: 'look', ...at('left') });
    market.command({ type: 'buy', ...at('left'), good: 'food', count: 2 });
    market.advanceDays(20);
    expect(looks[0].prices).toEqual(market.quote('me', 'left').asks);
    expect(market.shopper('me')).toMatchObject({ cash: 989, stock: { food: 2 }, activity: 'away' });
  });

  it("sells from the game's own bag, for what was quoted", () => {
    const market = withPlayer();
    const { pays } = market.quote('me', 'left');
    market.command({ type: 'sell', ...at('left'), good: 'washer', items: [{ id: 'loot' }] });
    expect([pays.washer, market.shopper('me').cash]).toEqual([150, 1150]);
    expect(market.items('left').map(({ id }) => id)).toContain('loot');
  });

  it.each([-100, -90, 0, 50])(
    'never profits by buying at a margin of %i and selling straight back, anywhere',
    (margin) => {
      for (const buyer of ['left', 'center']) {
        const market = classicWith(
          { me: { personality: 'saver', player: true } },
          { money: { buyback: 1 }, shops: { left: { margin } } },
        );
        market.advance(1);
        market.command({ type: 'buy', ...at('left'), good: 'washer' });
        market.command({ type: 'sell', ...at(buyer), good: 'washer' });
        expect(market.shopper('me').cash).toBeLessThanOrEqual(500);
      }
    },
  );

  it('is not served at night, or beyond its purse', () => {
    const market = withPlayer();
    expect(() => market.command({ type: 'buy', ...at('center'), good: 'washer', count: 3 })).toThrow(
      refusal('illegal-command', '1080'),
    );
    market.command({ type: 'endDay' });
    expect(market.quote('me', 'left').refusal).toBe('shut');
    expect(() => market.command({ type: 'buy', ...at('left'), good: 'food' })).toThrow(
      refusal('illegal-command', 'shut'),
    );
  });
});

describe('arguments', () => {
  it.each([
    ['advance', -1],
    ['advance', Number.NaN],
    ['advance', Infinity],
    ['advance', '1'],
    ['advanceDays', 1.5],
  ])('%s refuses %s', (method, value) => {
    expect(() => createMarket(classic)[method](value)).toThrow(refusal('bad-argument', method));
  });

  it('names the option that was meant', () => {
    expect(() => createMarket(classic, { sed: 1 })).toThrow(refusal('bad-argument', '"seed"'));
  });
});

describe('in a town', () => {
  const opened = (edits = {}) => {
    const market = createMarket(edited(town, { shoppers: { me: { personality: 'saver', player: true } }, ...edits }), {
      seed: 1,
    });
    market.advance(30);
    return market;
  };

  it('a refusal names things as the player knows them', () => {
    const market = opened({ goods: { relic: { label: 'holy relic', price: 9, lifetime: 9, restocked: false } } });
    const buy = (good, count) => () => market.command({ type: 'buy', shopper: 'me', shop: 'left', good, count });
    expect(buy('relic', 1)).toThrow(refusal('illegal-command', "Penny's has no holy relic."));
    expect(buy('fridge', 99)).toThrow(refusal('illegal-command', "Penny's has only"));
    expect(() => market.command({ type: 'order', shop: 'left', good: 'relic', count: 1 })).toThrow(
      refusal('illegal-command', 'The wholesaler has no holy relic.'),
    );
  });

  it('a place is given as a point or as a cell', () => {
    const market = opened();
    const { home } = market.shopper('shopper-1');
    market.command({ type: 'addShopper', id: 'lodger', personality: 'saver', home });
    market.command({ type: 'addShop', id: 'annex', personality: 'saver', at: { x: 11, y: 4 } });
    market.command({ type: 'borrow', shopper: 'lodger' });
    market.command({ type: 'giveBack', shopper: 'lodger', at: [12, 9] });
    expect([market.shopper('lodger').home, market.shop('annex').stall.at]).toEqual([home, { x: 11, y: 4 }]);
    expect(market.pose('lodger')).toMatchObject({ x: expect.closeTo(12, 0), y: expect.closeTo(9, 0) });
  });

  it.each([
    ['by day, today', 30, 1],
    ['by night, tomorrow', 112, 2],
  ])('a one-day festival called %s brings everyone to the square', (_, seconds, day) => {
    const market = createMarket(town, { seed: 1 });
    market.advance(seconds);
    const walks = record(market, 'walk');
    market.command({ type: 'festival', days: 1 });
    market.advanceDays(day);
    const revelers = walks.filter((walk) => walk.purpose === 'meet' && walk.day === day);
    expect(new Set(revelers.map(({ shopper }) => shopper)).size).toBeGreaterThan(40);
  });

  it('a fixed keeper does not buy what it cannot pay for', () => {
    const market = opened({ goods: { fridge: { reserve: 0 } }, shops: { left: { keeper: 'fixed', cash: 100 } } });
    expect(market.shop('left').stock.fridge).toBe(0);
  });
});

describe('a player in a town', () => {
  const market = () =>
    createMarket(edited(town, { shoppers: { me: { personality: 'saver', player: true } } }), { seed: 1 });

  it('can sell to a shop whose shelf is full, until its back room is too', () => {
    const run = market();
    const { shelf } = town.goods.detergent;
    const sell = (count) =>
      run.command({ type: 'sell', shopper: 'me', shop: 'left', good: 'detergent', items: Array(count).fill({}) });
    run.advance(7.5);
    run.command({ type: 'setItems', owner: 'left', good: 'detergent', count: shelf });
    sell(shelf);
    expect(() => sell(1)).toThrow(refusal('illegal-command', 'no room'));
    expect(Object.keys(run.quote('me', 'left').pays)).toEqual(['food', 'fridge', 'washer']);
  });

  it('is told of a misspelled brand', () => {
    const command = { type: 'putItems', owner: 'me', good: 'food', items: [{ brand: 'orchid' }] };
    expect(() => market().command(command)).toThrow(refusal('unknown-id', 'orchid'));
  });
});
