import { describe, expect, it } from 'vitest';
import { formatWhy } from '../core/index.js';
import { loadWorld } from '../node/index.js';
import { createMarket } from './index.js';
import { classic, edited, lone, record, refusal, reopened, until } from './market.fixture.js';
import { checkMarketWorld } from './world.js';

const withStates = (states) => ({ brains: { shopper: { states } } });

describe("a world's own brains", () => {
  it('replace one state and leave the rest of the trip alone', () => {
    const market = lone('perfectionist', { food: 1 }, { edits: withStates({ compare: { next: 'plan' } }) });
    const events = record(market, 'looked', 'sale');
    market.advanceDays(1);
    expect(events.map(({ type, shop }) => `${type} ${shop}`)).toEqual([
      'looked center',
      ...Array(4).fill('sale center'),
    ]);
  });

  it('may cut built-in states off', () => {
    const market = lone('saver', { food: 0 }, { edits: withStates({ morning: { next: 'home' } }) });
    market.advanceDays(2);
    expect(market.summary().totals).toMatchObject({ trips: 0, missedMeals: 2 });
  });

  it('can be given to one personality, and wait in seconds', () => {
    const brains = { stroller: { mind: { sequence: [{ wait: 2.5 }, 'walkToSquare', 'linger'] } } };
    const market = lone('saver', {}, { edits: { brains, personalities: { saver: { brain: 'stroller' } } } });
    const events = record(market, 'walk', 'cameHome');
    market.advanceDays(1);
    expect(events).toMatchObject([{ purpose: 'meet', time: 2501 }, { purpose: 'home' }, { type: 'cameHome' }]);
  });

  it("use the host's conditions and actions, whose commands are queued", () => {
    const morning = { do: { if: 'raining', do: { sequence: ['sulk', { goto: 'home' }] }, else: { goto: 'leave' } } };
    const options = {
      conditions: { raining: ({ market }) => market.day === 0 },
      actions: { sulk: ({ id, market }) => market.command({ type: 'setCash', owner: id, cash: 7 }) },
    };
    const market = lone('saver', { food: 0 }, { edits: withStates({ morning }), options });
    market.advanceDays(1);
    expect([market.summary().totals.trips, market.shopper('ann').cash]).toEqual([0, 77]);
    const restored = reopened(market, options);
    restored.advanceDays(1);
    expect(restored.summary().totals.trips).toBe(1);
  });

  it('refuse a name that nobody registered, with its place in the world', () => {
    const world = edited(classic, withStates({ plan: { do: 'planPurchase', next: 'errands' } }));
    expect(() => checkMarketWorld(world)).not.toThrow();
    for (const use of [() => checkMarketWorld(world, true), () => createMarket(world)]) {
      expect(use).toThrow(refusal('bad-world', 'brains.shopper.states.plan.do'));
    }
  });

  it("pass an action's exception on, send the shopper home, and let the day end", () => {
    const options = { actions: { trip: () => JSON.parse('{') } };
    const market = lone(
      'saver',
      { food: 0 },
      { edits: withStates({ plan: { do: 'trip', next: 'errands' } }), options },
    );
    expect(() => market.advanceDays(1)).toThrow(refusal('behavior-failed', 'ann'));
    expect([market.day, market.shopper('ann').activity]).toEqual([1, 'home']);
  });

  it.each([
    ['loops', { plan: { next: 'regroup' } }],
    ['blocks the counter', { look: { do: { wait: 1e9 }, next: 'plan' } }],
    [
      'buys without queueing',
      { leave: { do: { sequence: ['buy', 'look', 'waitInQueue', 'linger'] }, next: 'browse' } },
    ],
  ])('cannot keep a day from ending, even one that %s', (_, states) => {
    const market = createMarket(edited(classic, { ...withStates(states), calendar: { longestDay: 60 } }), { seed: 1 });
    market.advanceDays(5);
    expect([market.day, market.poses()]).toEqual([5, []]);
  });

  it('run the village, which has no fridge in it', async () => {
    const market = createMarket(await loadWorld('village'), { seed: 1 });
    const [sales, dawns] = [record(market, 'sale'), record(market, 'dawn')];
    market.advanceDays(60);
    expect(new Set(sales.map(({ good }) => good))).toEqual(
      new Set(['bread', 'cauldron', 'firewood', 'larder', 'potion']),
    );
    expect(dawns.filter(({ shut }) => shut).map(({ day }) => day % 5)).toEqual(Array(12).fill(0));
    expect(market.summary().totals.missedMeals).toBeLessThan(0.08 * 60 * 21);
    expect(market.inspect('granny').name).toBe('stickler');
  });
});

describe('looking inside', () => {
  it('explains a choice by the scores and the branch of that moment, whatever has happened since', () => {
    const market = lone(
      'saver',
      { food: 1 },
      { relationships: { right: 4.5, center: 2 }, edits: { shopping: { curiosity: 0 } } },
    );
    market.command({ type: 'setOpen', shop: 'left', open: false });
    market.advanceDays(1);
    market.command({ type: 'setRelationship', shopper: 'ann', shop: 'right', value: -50 });
    const why = market.explain('ann');
    expect(why.options).toMatchObject([
      { name: 'right', chosen: true, score: 9.5, terms: [{ value: 4 }, { value: 4.5 }, { value: 1 }] },
      { name: 'center', chosen: false, score: 2.25 },
      { name: 'left', score: null, ruledOut: 'closed' },
    ]);
    expect(why.branch).toMatchObject([{ label: 'Short of anything?', answer: 'food' }]);
    expect(formatWhy(why)).toMatch(/^Day 1: ann went to right\n[\s\S]*at home/);
    expect(reopened(market).explain('ann')).toEqual(why);
  });

  it('explains where it bought among the shops that it had seen', () => {
    const market = lone('perfectionist', { food: 1 });
    market.advanceDays(1);
    expect(formatWhy(market.explain('ann'))).toMatch(
      /^Day 1: ann went to center to buy\s+Short of anything\?: food → Any shop left to see\?: no[\s\S]*nothing to buy there/,
    );
  });

  it("adds the host's terms to a score, and shows them", () => {
    const market = lone(
      'saver',
      { food: 1 },
      { options: { terms: { banner: (_, shop) => (shop === 'left' ? 20 : 0) } } },
    );
    expect(market.shopper('ann').preferredShop).toBe('left');
    expect(market.explain('ann').options[0].terms).toContainEqual({ name: 'banner', value: 20 });
  });

  it('lights the state that a shopper is in', () => {
    const market = lone('saver', { food: 1 });
    until(market, () => market.shopper('ann').activity === 'counter');
    const running = market.inspect('ann').root.children.filter(({ status }) => status === 'running');
    expect(running.map(({ label }) => label)).toEqual(['look']);
  });

  it('says who changed shops, and why', () => {
    const market = lone(
      'blab',
      { food: 0 },
      { edits: { shops: { left: { quality: [0, 0] } }, shopping: { curiosity: 0 } } },
    );
    const changes = record(market, 'preferenceChanged');
    market.advanceDays(1);
    market.command({ type: 'setOpen', shop: 'right', open: false });
    market.advanceDays(1);
    expect(changes).toMatchObject([
      { shopper: 'ann', from: 'left', to: 'right', reason: 'bad food from left' },
      { from: 'right', to: 'center', reason: 'right closed' },
    ]);
  });
});
