import { expect, it } from 'vitest';
import { ComponentTable } from '../../engine/data/component-table.js';
import { ShopTerms } from './shop-terms.js';

const knowing = (...ids) => ({ shops: ids.map((id) => ({ id, closedOn: id === 0 ? 1 : null })) });

it('scores open shops by term, and is not disturbed by a term that asks about somebody else', () => {
  const [terms, asker, other] = [new ShopTerms(new ComponentTable(0)), knowing(1, 0, 3), knowing(7, 8, 9)];
  terms.addForEach('plain', (_, shop) => shop.id + 10);
  terms.addForEach('nosy', (shopper) => (shopper === asker ? terms.valuesFor(other, 'prefer')[0] : -1));
  expect([...terms.valuesFor(other, 'prefer')]).toEqual([17, 18, 19, -1, -1, -1]);
  expect([...terms.valuesFor(asker, 'prefer')]).toEqual([11, 0, 13, 17, 0, 17]);
});
