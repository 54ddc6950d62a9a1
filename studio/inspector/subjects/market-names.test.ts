import { createMarket } from 'denizen/market';
import { classic } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { inPlainWords } from './market-names.js';

it('puts labels for ids, but leaves numbers, and an id that could mean two things', () => {
  const { left, center, right } = classic.shops;
  const shops = {
    left: { ...left, label: '肉屋' },
    food: { ...center, label: 'Grocer' },
    3: { ...right, label: 'Three' },
  };
  const market = createMarket({ ...classic, shops }, { seed: 1 });
  expect(inPlainWords(market, "Day 3: left's food is dear (left)")).toBe("Day 3: 肉屋's food is dear (肉屋)");
});
