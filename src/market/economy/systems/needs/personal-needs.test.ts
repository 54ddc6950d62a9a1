import { expect, it } from 'vitest';
import { createMarket } from '../../../index.js';
import { classic, edited, record, refusal, reopened } from '../../../market.fixture.js';

const start = (personal) =>
  createMarket(
    edited(classic, {
      goods: { medicine: { price: 4, lifetime: 90 } },
      needs: { fever: { uses: 'medicine', personal } },
    }),
    { seed: 1 },
  );
const buyers = (sales) => [...new Set(sales.filter(({ good }) => good === 'medicine').map(({ shopper }) => shopper))];

it('only somebody who is ill buys medicine, until it is cured', () => {
  let market = start({ shoppers: ['rude-1'], endsAfter: 3 });
  market.advanceDays(1);
  market = reopened(market);
  expect(market.shopper('rude-1').personalNeeds).toEqual(['fever']);
  const [sales, uses, changes] = ['sale', 'used', 'needChanged'].map((type) => record(market, type));
  market.advanceDays(10);
  expect(buyers(sales)).toEqual(['rude-1']);
  expect(uses.filter(({ need }) => need === 'fever')).toHaveLength(2);
  expect(changes).toMatchObject([{ shopper: 'rude-1', need: 'fever', active: false }]);
  expect(reopened(market).shopper('rude-1').personalNeeds).toEqual([]);
});

it('it comes by chance or by command', () => {
  const [catching, calm] = [start({ chance: 0.05 }), start({})];
  calm.command({ type: 'setNeed', shopper: 'blab-1', need: 'fever', active: true });
  const [many, one] = [catching, calm].map((market) => record(market, 'sale'));
  for (const market of [catching, calm]) market.advanceDays(15);
  expect(buyers(many).length).toBeGreaterThan(2);
  expect(buyers(one)).toEqual(['blab-1']);
  expect(() => calm.command({ type: 'setNeed', shopper: 'blab-1', need: 'eat', active: false })).toThrow(
    refusal('unknown-id', 'personal need'),
  );
});
