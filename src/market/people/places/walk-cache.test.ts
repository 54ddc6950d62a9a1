import { expect, it } from 'vitest';
import { createRandom } from '../../../core/random.js';
import { createPathfinder } from '../../../nav/index.js';
import { TravelTimes } from './travel-times.js';

const legend = { ',': { cost: 6 }, '=': { cost: 0.5 } };
const districts = { count: 27, columns: 6, rows: 5, width: 5, height: 4 };

it.each([
  ['four moves', { moves: 'four' }],
  ['eight moves', { moves: 'eight' }],
  ['a portal', { moves: 'four', links: [{ from: [0, 0], to: [4, 3], cost: 0 }] }],
])('with %s, a walk that districts share is as short as one searched for on the spot', (_, rules) => {
  const times = new TravelTimes({ rows: ['=,,,=', '.#,#,', ',#,#,', '=,#,.'], legend, ...rules }, 1, districts);
  const finder = createPathfinder(times.grid);
  const random = createRandom(1);
  const near = (at, side) => Math.max(0, Math.min(side - 1, at + random.int(-7, 7)));
  for (let i = 0; i < 2500; i++) {
    const from = { x: random.int(0, 29), y: random.int(0, 19) };
    const to = { x: near(from.x, 30), y: near(from.y, 20) };
    if (!times.isOpen(from.x, from.y)) continue;
    const cost = finder.findPath(from, to)?.cost ?? Infinity;
    expect(times.timeBetween(from, to)).toBe(Math.round(1000 * cost));
    if (cost === Infinity || cost === 0) continue;
    const { cells } = times.route(from, to);
    const walked = cells.slice(1).reduce((sum, cell, step) => sum + times.grid.stepCost(cells[step], cell), 0);
    expect([cells[0], cells.at(-1), walked]).toEqual([from, to, expect.closeTo(cost)]);
  }
});
