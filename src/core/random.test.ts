import { describe, expect, it } from 'vitest';
import { createRandom, restoreRandom, seedOrFresh } from './random.js';

const draws = (random, count) => Array.from({ length: count }, () => random.next());

describe('random streams', () => {
  it('differ by seed, purpose and agent, and by nothing else', () => {
    const origins = [[1], [2], [-1], [2 ** 32 + 1], [1, 'dice'], [1, 'dice', 'a'], [1, 'dic', 'ea'], [1, '', 'dice']];
    expect(new Set(origins.map((origin) => createRandom(...origin).next())).size).toBe(origins.length);
    expect(draws(createRandom(1, 'dice', 'a'), 5)).toEqual(draws(createRandom(1, 'dice', 'a'), 5));
  });

  it('go on from a save as if never stopped', () => {
    const random = createRandom(7);
    draws(random, 3);
    expect(draws(restoreRandom(JSON.parse(JSON.stringify(random.save()))), 9)).toEqual(draws(random, 9));
  });

  it.each([
    ['along one stream', (_, shared) => shared],
    ['across neighboring seeds', (i) => createRandom(i)],
    ['across agents', (i) => createRandom(1, 'trip', `shopper-${i}`)],
  ])('spread pairs of draws evenly %s', (_, streamFor) => {
    const [shared, counts] = [createRandom(3), new Array(100).fill(0)];
    for (let i = 0; i < 20_000; i++) {
      const random = streamFor(i, shared);
      counts[10 * random.int(0, 9) + random.int(0, 9)]++;
    }
    const chiSquare = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    expect(chiSquare).toBeLessThan(149); // 99 degrees of freedom, p = 0.001
  });

  it('refuse a seed or a state that is not one', () => {
    for (const seed of [1.5, Number.NaN, '7', 2 ** 53]) expect(() => createRandom(seed)).toThrow('whole number');
    expect(() => restoreRandom([1, 0.5])).toThrow('32-bit');
  });

  it('get a fresh seed only when none is given', () => {
    expect(seedOrFresh(0)).toBe(0);
    expect(new Set([seedOrFresh(), seedOrFresh(), seedOrFresh()]).size).toBeGreaterThan(1);
  });
});

it('gives each agent with a number for its id a stream of its own', () => {
  const [one, two, named] = [1, 2, '2'].map((id) => createRandom(7, 'loot', id).next());
  expect(one).not.toBe(two);
  expect(two).toBe(named);
});
