import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { createMarket, restoreMarket } from '../index.js';
import { classic, record, refusal, reopened, town } from '../market.fixture.js';

/** It uses every part of the interface that can change a run. */
const tax = {
  name: 'tax',
  settings: z.strictObject({ rate: z._default(z.number(), 0.1) }),
  state: ({ rate }) => ({ rate, sales: 0, audits: 0 }),
  stateSchema: z.strictObject({ rate: z.number(), sales: z.int(), audits: z.int() }),
  events: ['audited'],
  commands: {
    setRate: {
      fields: z.strictObject({ rate: z.number() }),
      run: ({ state }, { rate }) => {
        state.rate = rate;
      },
    },
  },
  on: { sale: ({ state }) => state.sales++ },
  onDawn: (system) => system.setAlarm('audit', 20 * system.random.next()),
  alarms: {
    audit(system) {
      const [shop] = system.market.shopIds();
      system.emit({ type: 'audited', shop, count: ++system.state.audits });
      system.market.command({ type: 'setCash', owner: shop, cash: system.market.shop(shop).cash - 1 });
    },
  },
  conditions: { taxAbove: ({ system }, rate) => system.state.rate > rate },
  terms: { tax: ({ system }) => -system.state.rate },
  adjust: { price: ({ state }, price) => price * (1 + state.rate) },
  isIdle: ({ state }) => state.rate === 0,
};
const morning = { do: { if: { taxAbove: 1 }, do: { goto: 'home' }, else: { goto: 'leave' } } };
const taxed = { ...town, tax: { rate: 0.2 }, brains: { shopper: { states: { morning } } } };
const start = () => createMarket(taxed, { seed: 3, systems: [tax] });
const withSystem = (members) => createMarket(classic, { seed: 1, systems: [{ name: 'own', ...members }] });

describe("a game's own system", () => {
  it('hears events, adjusts prices, and shows in reasons', () => {
    const market = start();
    const [[shopper], [shop]] = [market.shopperIds(), market.shopIds()];
    const { prices } = market.shop(shop);
    expect(market.quote(shopper, shop).asks.food).toBeCloseTo(prices.food * 1.2, 1);
    market.command({ type: 'setRate', rate: 0 });
    expect(market.quote(shopper, shop).asks).toEqual(prices);
    market.advanceDays(3);
    expect(market.systemState('tax')).toEqual({ rate: 0, sales: market.summary().totals.sales, audits: 3 });
    expect(market.explain(shopper).options[0].terms.map(({ name }) => name)).toContain('tax');
  });

  it('goes on from a save made at any moment as if it had never stopped', () => {
    const [straight, expected] = [start(), []];
    straight.on('*', (event) => expected.push(event));
    let market = start();
    const heard = [];
    for (let step = 0; step < 30; step++) {
      market = reopened(market, { systems: [tax] });
      expect(market.changes).toEqual([]);
      market.on('*', (event) => heard.push(event));
      for (const each of [market, straight]) each.advance(7.3);
    }
    expect(expected.some(({ type }) => type === 'audited')).toBe(true);
    expect(heard).toEqual(expected);
    expect(market.save()).toEqual(straight.save());
  });

  it("replays from the host's echoed commands alone", () => {
    const market = start();
    const echoes = record(market, 'command');
    market.on('audited', ({ count }) => market.command({ type: 'setRate', rate: count / 10 }));
    market.advanceDays(4);
    expect(echoes.map(({ command }) => command.type)).toEqual(Array(4).fill('setRate'));
    const replay = start();
    for (const { time, command } of echoes) {
      replay.advance((time - replay.time) / 1000);
      replay.command(command);
    }
    replay.advance((market.time - replay.time) / 1000);
    expect(replay.save()).toEqual(market.save());
  });

  it('is reported once when it is missing from a restore, and when it is back', () => {
    const market = start();
    market.advance(0.01);
    const without = reopened(market);
    expect(without.changes).toEqual([
      { change: 'dropped', what: 'system', id: 'tax' },
      { change: 'dropped', what: 'alarm', id: 'system.tax.audit' },
    ]);
    without.advanceDays(2);
    expect(without.summary().totals.sales).toBeGreaterThan(0);
    expect(reopened(without).changes).toEqual([]);
    expect(reopened(without, { systems: [tax] }).changes).toEqual([{ change: 'added', what: 'system', id: 'tax' }]);
  });

  it('names the cause of a bad section, command or saved state', () => {
    expect(() => createMarket({ ...taxed, tax: { rate: 'high' } }, { systems: [tax] })).toThrow(
      refusal('bad-world', 'tax.rate'),
    );
    expect(() => createMarket(taxed)).toThrow(refusal('bad-world', '"systems" option'));
    expect(() => start().command({ type: 'setRate', rate: 'high' })).toThrow(refusal('bad-argument', 'rate'));
    expect(() => start().command({ type: 'setRat', rate: 1 })).toThrow(refusal('bad-argument', 'setRate'));
    const save = start().save();
    save.plugins.tax.state.sales = 'many';
    expect(() => restoreMarket(save, { systems: [tax] })).toThrow(refusal('bad-save', 'tax.sales'));
    expect(() => withSystem({ state: () => ({ seen: new Set() }) }).save()).toThrow(
      refusal('bad-argument', 'seen is a Set'),
    );
  });

  it.each([
    [{ name: 'gossip' }, 'cannot be named'],
    [{ onDusk: () => {} }, 'onDusk'],
    [{ adjust: { prise: () => 1 } }, 'price'],
    [{ events: ['sale'] }, 'and so has the market'],
    [{ commands: { buy: { run() {} } } }, 'and so has the market'],
    [{ on: { sael: () => {} } }, 'sale'],
  ])('refuses the definition %o', (members, words) => {
    expect(() => withSystem(members)).toThrow(refusal('bad-argument', words));
  });

  it.each([
    ['throws', { onDawn: () => JSON.parse('') }, 'onDawn'],
    ['returns no number', { adjust: { price: () => Number.NaN } }, 'adjust.price'],
    ['draws while it only reads', { adjust: { price: ({ random }) => random.next() } }, 'only from a command'],
    [
      'gives a command while it only reads',
      { adjust: { price: ({ market }) => market.command({ type: 'endDay' }) } },
      'cannot give commands',
    ],
    [
      'answers its own event forever',
      {
        events: ['echo'],
        onDawn: ({ emit }) => emit({ type: 'echo' }),
        on: { echo: ({ emit }) => emit({ type: 'echo' }) },
      },
      'limit',
    ],
  ])('leaves the run sound when it %s', (_, members, words) => {
    const market = withSystem(members);
    expect(() => market.advanceDays(2)).toThrow(refusal('behavior-failed', words));
    expect(market.day).toBe(2);
    expect(market.summary().totals.sales).toBeGreaterThan(0);
  });

  it('can call people home in the middle of a trip', () => {
    const alarm = {
      name: 'alarm',
      state: () => false,
      commands: {
        ring: {
          run(system) {
            system.state = true;
            system.rethink();
          },
        },
      },
      conditions: { ringing: ({ system }) => system.state },
    };
    const browse = { do: 'goToUnseenShop', transitions: [{ when: 'ringing', to: 'goHome' }], next: 'goHome' };
    const market = createMarket(
      { ...classic, brains: { shopper: { states: { browse } } } },
      { seed: 1, systems: [alarm] },
    );
    const walks = record(market, 'walk');
    while (walks.length === 0) market.advance(0.1);
    market.command({ type: 'ring' });
    market.advance(0.001);
    expect(walks.at(-1)).toMatchObject({ shopper: walks[0].shopper, purpose: 'home', time: market.time });
  });
});

it("a host's conditions and actions get their argument and tick", () => {
  const calls = [];
  const market = createMarket(
    { ...classic, brains: { shopper: { mind: { if: { hourAfter: 9 }, do: { nap: 11 } } } } },
    {
      seed: 1,
      conditions: { hourAfter: (_, hour, { now }) => calls.push(['hourAfter', hour, now]) > 0 },
      actions: {
        nap(_, seconds, tick) {
          calls.push(['nap', seconds, tick.now]);
          tick.wakeAt(tick.since + seconds);
          return tick.first ? 'running' : 'success';
        },
      },
    },
  );
  market.advanceDays(1);
  expect([...new Set(calls.map(String))]).toEqual(
    expect.arrayContaining(['hourAfter,9,0.001', 'nap,11,0.001', 'nap,11,11.001']),
  );
});
