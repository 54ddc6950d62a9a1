import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { classic, record, refusal, reopened } from '../../market.fixture.js';

describe('pay', () => {
  it('pays fourteen wages from a listener without making money', () => {
    const [market, unpaid] = [createMarket(classic, { seed: 1 }), createMarket(classic, { seed: 1 })];
    const paid = record(market, 'paid');
    market.on('dusk', () => {
      for (const to of market.shopperIds())
        market.command({ type: 'pay', from: 'left', to, amount: 1.01, reason: 'wage' });
    });
    for (const each of [market, unpaid]) each.command({ type: 'endDay' });
    expect(paid).toHaveLength(14);
    expect(paid[0]).toMatchObject({ from: 'left', to: 'blab-1', amount: 1.01, reason: 'wage' });
    expect(market.summary().totals).toEqual(unpaid.summary().totals);
    expect(unpaid.shop('left').cash - market.shop('left').cash).toBeCloseTo(14.14);
    expect(market.shopper('blab-1').cash).toBe(301.01);
  });
});

describe('give', () => {
  it('moves the very items, which a save keeps', () => {
    const market = createMarket(classic, { seed: 1 });
    const given = record(market, 'given');
    market.command({ type: 'putItems', owner: 'rude-1', good: 'food', items: [{ id: 'pie', quality: 91, age: 2 }] });
    market.command({ type: 'give', from: 'rude-1', to: 'left', good: 'food', ids: ['pie'] });
    const pie = { id: 'pie', quality: 91, age: 2 };
    expect(given).toMatchObject([{ from: 'rude-1', to: 'left', good: 'food', items: [pie] }]);
    expect(reopened(market).items('left')).toContainEqual(expect.objectContaining(pie));
    expect(market.shopper('rude-1').stock.food).toBe(3);
  });
});

it.each([
  [{ type: 'pay', from: 'rude-1', to: 'left', amount: 300.01 }, 'illegal-command', 'can pay only 300'],
  [{ type: 'pay', from: 'rude-1', to: 'left', amount: -1 }, 'bad-argument', 'amount'],
  [{ type: 'pay', from: 'left', to: 'left', amount: 1 }, 'illegal-command', 'both'],
  [{ type: 'pay', from: 'left', to: 'rigth', amount: 1 }, 'unknown-id', 'right'],
  [{ type: 'give', from: 'rude-1', to: 'left', good: 'food', count: 5 }, 'illegal-command', 'only 4'],
  [{ type: 'give', from: 'rude-1', to: 'left', good: 'food', ids: ['pie'] }, 'illegal-command', 'two food'],
])('%j is refused, and changes nothing', (command, code, words) => {
  const market = createMarket(classic, { seed: 1 });
  for (const owner of ['rude-1', 'left'])
    market.command({ type: 'putItems', owner, good: 'food', items: [{ id: 'pie' }] });
  const before = market.save();
  expect(() => market.command(command)).toThrow(refusal(code, words));
  expect(market.save()).toEqual(before);
});
