import { describe, expect, it } from 'vitest';
import { loadWorld } from '../node/index.js';
import { createMarket } from './index.js';
import { classicWith, edited, lone, record, refusal, reopened, stock, town, until } from './market.fixture.js';
import { fixedShops, meanOver } from './town.fixture.js';

describe('goals', () => {
  it('have a shopper stock up before the days when shops are shut', () => {
    const missed = (goals) =>
      meanOver(
        { goals, calendar: { shut: ['Friday', 'Saturday', 'Sunday'] } },
        (market) => market.summary().totals.missedMeals,
      );
    expect(missed({})).toBeLessThan(0.25 * missed(null));
  });

  it('have a shopper save for a fridge, and then buy it', () => {
    const dayBought = (goals) => {
      const market = lone('saver', { fridge: 0 }, { cash: 0, edits: { goals, money: { upkeep: 0.12 } } });
      const sales = record(market, 'sale');
      market.advanceDays(30);
      return sales.find(({ good }) => good === 'fridge')?.day ?? Infinity;
    };
    expect(dayBought({})).toBeLessThan(dayBought(null) - 3);
  });

  it('compete, and the planner says which won and what its plan is', () => {
    const market = lone('saver', {}, { cash: 0, income: 0, edits: { goals: {} } });
    market.advanceDays(5);
    stock(market, 'ann', { washer: 0, food: 1 });
    market.advance(0.01);
    const { options } = market.explain('ann').because.find(({ headline }) => headline.includes('means to'));
    expect(options.map(({ name }) => name)).toEqual(['stockUp', 'equip', 'seeFriend']);
    market.advanceDays(2);
    market.advance(0.01);
    expect(market.inspect('ann', 'goals').root.plan).toMatchObject({
      goal: 'equip',
      steps: ['saveUp', 'buyEquipment'],
    });
  });

  it('send the lonely to see somebody', () => {
    const outings = (goals) =>
      meanOver(
        { goals, society: { company: 0, personalities: null } },
        (_, walks) => walks.filter(({ purpose }) => purpose === 'meet').length,
        { days: 10, runs: 3, types: ['walk'] },
      );
    expect([outings({}) > 20, outings(null)]).toEqual([true, 0]);
  });
});

describe('fading', () => {
  it('keeps relationships from growing without end', () => {
    const strongest = (fading) =>
      meanOver(
        { fading },
        (market) => Math.max(...market.summary().shoppers.flatMap(({ relationships }) => Object.values(relationships))),
        { runs: 2 },
      );
    expect([strongest({}) < 4, strongest(null) > 20]).toEqual([true, true]);
  });
});

describe('attitudes', () => {
  it('give a regular a discount', () => {
    const market = classicWith(
      { me: { personality: 'friendly', player: true } },
      { attitudes: { regular: 5, discount: 10 } },
    );
    market.advance(1);
    market.command({ type: 'buy', shopper: 'me', shop: 'right', good: 'food', count: 5 });
    expect([market.quote('me', 'right').asks.food, market.quote('me', 'center').asks.food]).toEqual([5.31, 6]);
  });

  it('have keepers turn troublemakers away, but not so that they starve', () => {
    const rowdy = { society: { bother: 50, talkative: 1, personalities: null }, shopping: { turn: 3 } };
    const refusals = (attitudes) =>
      meanOver({ ...rowdy, attitudes }, (_, events) => events.length, { runs: 3, types: ['turnedAway'] });
    expect([refusals({ offense: 9 }) > 5, refusals(null)]).toEqual([true, 0]);
    const alone = { ...rowdy, attitudes: { offense: 9 }, shops: { left: { open: false }, right: { open: false } } };
    expect(meanOver(alone, (_, events) => events.length, { runs: 1, types: ['turnedAway'] })).toBe(0);
  });
});

describe('newcomers', () => {
  it('take over a bankrupt stall, and the list of shops does not grow with each failure', () => {
    const edits = { newcomers: { after: 2 }, shops: { left: { cash: 0, rent: 50 }, right: { open: false } } };
    const market = classicWith({ ann: { personality: 'rude' } }, edits);
    const openings = record(market, 'shopOpened');
    market.advanceDays(15);
    expect(openings.map(({ shop, replaces }) => [shop, replaces])).toEqual([
      ['left-day5', 'left'],
      ['left-day10', 'left-day5'],
      ['left-day15', 'left-day10'],
    ]);
    expect(market.shopIds()).toEqual(['center', 'left', 'left-day15', 'right']);
    expect(market.shop('left-day15')).toMatchObject({ keeper: 'merchant', stall: market.shop('left').stall });
    expect(Object.keys(market.shopper('ann').relationships)).toEqual(['center', 'left-day15', 'right']);
  });
});

describe('haggling', () => {
  /** Ann wants a washer, for which she would pay at most 450. */
  function atOffer(price) {
    const thrift = { spread: 0, whim: 0, tolerance: 50, means: [1, 1] };
    const shut = { open: false };
    const edits = {
      haggling: { chance: 1, cut: [20, 20] },
      thrift,
      shops: { right: { keeper: 'player' }, left: shut, center: shut },
    };
    const market = lone('saver', { washer: 0 }, { cash: 900, edits });
    market.command({ type: 'putItems', owner: 'right', good: 'washer', items: [{ id: 'mine' }] });
    market.command({ type: 'setPrice', shop: 'right', good: 'washer', price });
    const offers = record(market, 'offer');
    until(market, () => offers.length > 0);
    return { market: reopened(market), offer: offers[0] };
  }

  it.each([
    [500, { answer: 'accept' }, 'sold', [360]],
    [500, { answer: 'counter', price: 450 }, 'sold', [450]],
    [500, { answer: 'counter', price: 451 }, 'declined', []],
    [500, { answer: 'refuse' }, 'refused', []],
    [400, { answer: 'refuse' }, 'refused', [400]],
  ])('at a price of %i, the answer %j ends as %s', (price, answer, outcome, paid) => {
    const { market } = atOffer(price);
    const [ends, sales] = [record(market, 'offerEnded'), record(market, 'sale')];
    market.command({ type: 'answer', shop: 'right', ...answer });
    market.advanceDays(1);
    expect([ends.map((end) => end.outcome), sales.map((sale) => sale.price)]).toEqual([[outcome], paid]);
  });

  it("ends when the shopper's patience does", () => {
    const { market, offer } = atOffer(500);
    const ends = record(market, 'offerEnded');
    market.advance(10);
    expect(ends).toMatchObject([{ outcome: 'expired', time: offer.until }]);
    expect(offer.until - offer.time).toBe(10_000);
    expect(() => market.command({ type: 'answer', shop: 'right', answer: 'accept' })).toThrow(
      refusal('illegal-command'),
    );
  });
});

describe('occasions', () => {
  it('a shortage raises prices and empties shelves, and then passes', () => {
    const market = createMarket(edited(town, { shops: fixedShops }), { seed: 1 });
    const usual = market.shop('right').prices.food;
    market.command({ type: 'shortage', good: 'food', days: 20, supply: 0, cost: 2 });
    market.advanceDays(19);
    expect(market.shop('right')).toMatchObject({ prices: { food: 2 * usual }, stock: { food: 0 } });
    expect(market.summary().totals.missedMeals).toBeGreaterThan(300);
    const sales = record(market, 'sale');
    market.advanceDays(4);
    expect([market.shop('right').prices.food, sales.some(({ good }) => good === 'food')]).toEqual([usual, true]);
  });

  it('a festival brings everyone out, to buy more', () => {
    const [usual, festive] = [false, true].map((isOn) => {
      const market = createMarket(town, { seed: 1 });
      if (isOn) market.command({ type: 'festival', days: 1 });
      market.advanceDays(1);
      return market.summary().totals;
    });
    expect(festive.trips).toBe(60);
    expect(festive.sales).toBeGreaterThan(2 * usual.sales);
  });
});

describe('speech', () => {
  it("fills the world's templates, for each personality", () => {
    const speech = { sale: ['no'], personalities: { saver: { sale: ['{speaker}: {good} from {shop}, {price}. $&'] } } };
    const market = lone(
      'saver',
      { food: 1 },
      { label: '{shop}', edits: { speech, money: { sign: '£' }, shopping: { curiosity: 0 } } },
    );
    const sales = record(market, 'sale');
    market.advanceDays(1);
    expect(sales[0].line).toBe('{shop}: food from right, £5.90. $&');
  });

  it('refuses a blank that it cannot fill', () => {
    expect(() => classicWith({}, { speech: { chat: ['Hello, {lisener}'] } })).toThrow(
      refusal('bad-world', '{listener}'),
    );
  });
});

describe('the city', () => {
  it('grows its map and shops with its people, who each know a few shops near home', async () => {
    const [small, large] = await Promise.all(
      [120, 480].map(async (size) =>
        createMarket(await loadWorld('city', { set: { 'population.size': size } }), { seed: 1 }),
      ),
    );
    expect([small, large].map((market) => [market.shopIds().length, market.shopperIds().length])).toEqual([
      [6, 120],
      [24, 480],
    ]);
    expect(large.layout().homes).toHaveLength(4 * small.layout().homes.length);
    large.advanceDays(7);
    for (const id of large.shopperIds()) {
      const { relationships, home } = large.shopper(id);
      const distances = Object.keys(relationships).map((shop) =>
        Math.hypot(large.shop(shop).stall.at.x - home.x, large.shop(shop).stall.at.y - home.y),
      );
      expect(distances.length === 4 && Math.max(...distances) < 45).toBe(true);
    }
    expect(large.summary().totals.missedMeals).toBeLessThan(0.05 * 480 * 7);
  });
});

it('a system set to null in code is off, as it is in a file', () => {
  expect(createMarket({ ...town, gossip: null }).world).not.toHaveProperty('gossip');
});
