import { expect, it } from 'vitest';
import { loadWorld } from '../../../../node/index.js';
import { createMarket } from '../../../index.js';
import { record, reopened } from '../../../market.fixture.js';

const valleys = await loadWorld('valley', { set: { 'population.size': 120, 'population.district': 40 } });

it('each copy of the valley hires its own people, has its own carter, and keeps its money', () => {
  const market = createMarket(valleys, { seed: 1 });
  const deliveries = record(market, 'supplied');
  market.advanceDays(7);
  const toStores = deliveries.filter(({ to, good }) => to.startsWith('store') && good === 'flour');
  expect([...new Set(toStores.map(({ from, to }) => `${from} to ${to}`))].sort()).toEqual([
    'shopper-1 to store-2',
    'shopper-41 to store-3',
    'shopper-81 to store-4',
    'sven to store',
  ]);
  expect(market.shopperIds().filter((id) => market.shopper(id).routine === 'idler')).toEqual([]);
  expect(market.summary().totals.moneyOut).toBe(0);
  expect(market.summary().totals.missedMeals).toBeLessThan(0.01 * 7 * 160);

  market.advance(60);
  const restored = reopened(market);
  for (const each of [market, restored]) each.advanceDays(1);
  expect(restored.summary()).toEqual(market.summary());
});
