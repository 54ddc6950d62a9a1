import { expect, it } from 'vitest';
import { boxBetween, brushesFor, LONGEST_SIDE, lineBetween, painted, resized } from './terrain.js';

const map = { legend: { '~': { name: 'fog' } }, rows: ['🌲..', '...', '...'] };
const water = brushesFor('battle', map).find(({ name }) => name === 'water');

it('gives a new terrain a free character, once, and paints only within the map', () => {
  const once = painted(map, water, lineBetween([1, 0], [4, 3]));
  const twice = painted(once, water, boxBetween([1, 2], [0, 2]));
  expect(twice.rows).toEqual(['🌲a.', '..a', 'aa.']);
  expect(Object.keys(twice.legend)).toEqual(['~', 'a']);
});

it('cuts and grows a map, up to its limit', () => {
  expect(resized(map, 4, 2).rows).toEqual(['🌲...', '....']);
  for (const side of [0, 1.5, LONGEST_SIDE + 1]) expect(() => resized(map, side, 3)).toThrow(`1 to ${LONGEST_SIDE}`);
});
