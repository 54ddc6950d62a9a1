import { expect, it } from 'vitest';
import { FeelingLog, NO_FEELING } from './feeling-log.js';

const shop = { id: 'mill', label: 'The Mill' };

it("gives one shopper's feelings of tonight, oldest first", () => {
  const log = new FeelingLog();
  const changes = (latest) => log.upTo(latest).map(({ change }) => change);
  const ada = log.add(NO_FEELING, shop, 1, 'good', null);
  const bram = log.add(NO_FEELING, shop, -2, 'bad', null);
  const adaAgain = log.add(ada, shop, 0.5, 'good', null);
  expect([changes(adaAgain), changes(bram), changes(NO_FEELING)]).toEqual([[1, 0.5], [-2], []]);
  log.clear();
  expect(log.upTo(log.add(adaAgain, shop, -3, 'a lie', null))).toEqual([
    { shop, change: -3, verdict: 'a lie', good: null },
  ]);
  expect(changes(bram)).toEqual([]);
});
