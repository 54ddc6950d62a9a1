import { expect, it } from 'vitest';
import { classicWith, record, refusal, reopened, stock } from '../../../market.fixture.js';

/** Every shop is closed, so Ann and Bo run out of food on the first night. */
function famine(requests = {}, cash = 100) {
  const hungry = { personality: 'saver', cash, income: 0, items: { food: 0 } };
  const me = { personality: 'friendly', player: true, label: 'Tom', cash: 0, items: { food: 1 } };
  const edits = { requests: { needs: ['eat'], ...requests }, deeds: {}, money: { sign: '$' } };
  const market = classicWith({ ann: hungry, bo: hungry, me }, edits);
  for (const shop of market.shopIds()) market.command({ type: 'setOpen', shop, open: false });
  return market;
}

const fulfill = (market, request = 1) => market.command({ type: 'fulfill', shopper: 'me', request });

it('is made after two nights without, and pays the helper from its own purse, with thanks', () => {
  let market = famine();
  market.advanceDays(1);
  expect(market.requests()).toEqual([]);
  market.advanceDays(1);
  market = reopened(market);
  const [thanks, { totals }] = [record(market, 'requestFulfilled'), market.summary()];
  expect(market.requests()[0]).toMatchObject({
    shopper: 'ann',
    good: 'food',
    text: 'I have no food. Can you help? I can pay $10.',
  });
  fulfill(market);
  expect(market.shopper('ann')).toMatchObject({ cash: 90, stock: { food: 1 } });
  expect(market.shopper('me')).toMatchObject({ cash: 10, stock: { food: 0 } });
  expect(market.summary().totals).toEqual(totals);
  expect(thanks[0].line).toBe('Thank you, Tom! I will not forget this.');
  expect(market.opinion('ann', 'me')).toBe(4);
});

it('offers only what it can spare', () => {
  const market = famine({}, 6);
  market.advanceDays(2);
  market.command({ type: 'setCash', owner: 'bo', cash: -5 });
  expect(market.requests().map(({ reward }) => reward)).toEqual([3, 0]);
  fulfill(market, 2);
  expect(market.shopper('bo').cash).toBe(-5);
});

it('waits its turn when too many are open, and is withdrawn when the need is met', () => {
  const market = famine({ most: 1 });
  const withdrawn = record(market, 'requestWithdrawn');
  market.advanceDays(3);
  expect(market.requests().map(({ shopper }) => shopper)).toEqual(['ann']);
  stock(market, 'ann', { food: 3, fridge: 1 });
  market.advanceDays(1);
  expect([withdrawn, market.requests()]).toMatchObject([[{ shopper: 'ann' }], [{ shopper: 'bo' }]]);
});

it('needs something to ask for', () => {
  expect(() => famine({ needs: [] })).toThrow(refusal('bad-world', 'no need'));
});

it('cannot be fulfilled twice, or without the good', () => {
  const market = famine();
  market.advanceDays(2);
  fulfill(market);
  const before = market.save();
  expect(() => fulfill(market)).toThrow(refusal('illegal-command', 'no open request'));
  expect(() => fulfill(market, 2)).toThrow(refusal('illegal-command', 'no food'));
  expect(market.save()).toEqual(before);
});
