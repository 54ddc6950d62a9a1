import { expect, it } from 'vitest';
import { createRandom } from '../../../core/random.js';
import { Opinions, RELATIONSHIP } from './opinions.js';

it('hands out rows of zeros that nobody else holds', () => {
  const [random, opinions] = [createRandom(1), new Opinions(0)];
  const runs = Array.from({ length: 12 }, () => ({ first: 0, shops: 0 }));
  const rowsOf = ({ first, shops }) => Array.from({ length: shops }, (_, place) => first + place);
  for (let step = 0; step < 500; step++) {
    const [owner, shops] = [random.int(0, runs.length - 1), random.int(0, 20)];
    const run = { first: opinions.claim(shops), shops };
    opinions.release(runs[owner].first, runs[owner].shops);
    runs[owner] = run;
    for (const row of rowsOf(run)) {
      expect(opinions.data.get(row, RELATIONSHIP)).toBe(0);
      opinions.data.set(row, RELATIONSHIP, owner + 1);
    }
    const held = runs.flatMap(rowsOf);
    expect(new Set(held).size).toBe(held.length);
  }
});

it('wastes few rows on a player who meets one more shop at a time', () => {
  const opinions = new Opinions(0);
  let first = 0;
  for (let shops = 1; shops <= 1000; shops++) {
    const next = opinions.claim(shops);
    opinions.release(first, shops - 1);
    first = next;
  }
  expect(first).toBeLessThan(5000);
});
