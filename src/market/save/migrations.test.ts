import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { restoreMarket } from '../index.js';
import { refusal } from '../market.fixture.js';
import { fromVersion1 } from './migrations.js';

const stored = () =>
  JSON.parse(readFileSync(new URL('../../../test/fixtures/v1/market.save.json', import.meta.url), 'utf8'));

it('keeps each price that a shopper of version 1 remembers, with its shop, day and good', () => {
  const remembered = ({ systems: { thrift } }) =>
    thrift[3].map(([shop, day, prices]) => [shop, day, prices.map((price, i) => [thrift[2][i], price])]);
  const before = stored().shoppers.map(({ systems }) => systems.thrift[2]);
  expect(before.flat().length).toBeGreaterThan(8);
  expect(fromVersion1(stored()).shoppers.columns.values.map(remembered)).toEqual(before);
});

it('names the owner of damaged items', () => {
  const save = stored();
  save.shoppers[0].items = [['food', [[50]]]];
  expect(() => fromVersion1(save)).toThrow(refusal('bad-save', `${save.shoppers[0].id}.items`));
});

it.each([
  ['two lists of', ({ items }) => items.push(items.find(([, list]) => list.length > 0))],
  ['too many or too few prices', ({ systems }) => systems.thrift[2].pop()],
])('a migrated save is still refused for %s', (words, harm) => {
  const save = { ...fromVersion1(stored()), denizenSave: 2 };
  expect(restoreMarket(save).changes).toEqual([]);
  harm(save.shoppers.columns.values.find(({ systems }) => systems.thrift[3].length > 0));
  expect(() => restoreMarket(save)).toThrow(refusal('bad-save', words));
});
