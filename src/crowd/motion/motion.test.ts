import { describe, expect, it } from 'vitest';
import { createRandom } from '../../core/index.js';
import { createGrid, createPathfinder } from '../../nav/index.js';
import { at, cellsOf, crowdFrom, gap, room, statuses, watch } from '../crowd.fixture.js';
import { createCrowd } from '../index.js';

describe('a body that moves freely', () => {
  it('crosses open ground in a nearly straight line, at its speed, and stops on the point', () => {
    const { crowd } = crowdFrom(room(30, 12));
    crowd.add('a', { at: at(1, 1), speed: 4, acceleration: 8 });
    crowd.goTo('a', at(27.3, 9.8));
    const trail = watch(crowd, 9).trails.a;
    const steps = trail.slice(1).map((pose, i) => 30 * gap(pose, trail[i]));
    expect(steps.reduce((sum, step) => sum + step) / 30).toBeLessThan(1.005 * gap(at(1, 1), at(27.3, 9.8)));
    expect(Math.max(...steps)).toBeCloseTo(4);
    expect(steps.findIndex((speed) => speed > 3.99)).toBe(15);
    expect(gap(crowd.pose('a'), at(27.3, 9.8))).toBeLessThan(0.07);
    expect(crowd.pose('a')).toMatchObject({ status: 'arrived', moving: false });
  });

  it('passes an oncoming body on the right, with room to spare and without slowing', () => {
    const { crowd } = crowdFrom(`${room(12, 1)}Ba........bA\n${room(12, 1)}`);
    const { trails, closest } = watch(crowd, 3.9);
    expect(closest).toBeGreaterThan(0.62);
    expect(Math.max(...trails.a.map(({ y }) => y))).toBeGreaterThan(1.25);
    expect(statuses(crowd)).toEqual(['arrived']);
  });

  it('keeps its course before a body of lower priority', () => {
    const { crowd } = crowdFrom(`${room(12, 1)}Ba........bA\n${room(12, 1)}`, { bodies: { a: { priority: 1 } } });
    expect(Math.max(...watch(crowd, 5).trails.a.map(({ y }) => Math.abs(y - 1)))).toBeLessThan(0.05);
    expect(statuses(crowd)).toEqual(['arrived']);
  });

  it('gets sixty through a gate both ways, without overlapping, shivering or spinning', () => {
    const crowd = createCrowd(
      createGrid({ width: 31, height: 14, cost: (x, y) => (x === 15 && y >> 1 !== 3 ? 'wall' : 1) }),
      { seed: 1 },
    );
    for (let i = 0; i < 60; i++) {
      const [side, column, row] = [i % 2 ? 1 : -1, (i >> 1) % 5, Math.floor(i / 10)];
      crowd.add(`${i}`, { at: at(15 + side * (4 + column), 4 + row) });
      crowd.goTo(`${i}`, at(15 - side * (6 + 2 * column), 1 + 2 * row));
    }
    const { closest, reversals, degrees } = watch(crowd, 32);
    expect(statuses(crowd)).toEqual(['arrived']);
    expect(closest).toBeGreaterThan(0.48);
    expect(reversals).toBeLessThan(0.05);
    expect(degrees).toBeLessThan(45);
  });

  it('files through a door one cell wide, though two reach it abreast', () => {
    const crowd = createCrowd(
      createGrid({ width: 36, height: 20, moves: 'eight', cost: (x, y) => (x === 20 && y !== 14 ? 'wall' : 1) }),
      { seed: 1 },
    );
    for (let i = 0; i < 36; i++) {
      crowd.add(`${i}`, { at: at(2 + (i % 6), 2 + Math.floor(i / 6)) });
      crowd.goTo(`${i}`, at(30, 8));
    }
    crowd.advance(35);
    expect(statuses(crowd)).toEqual(['arrived']);
    expect(crowd.near(at(30, 8), 3)).toHaveLength(36);
  });

  it('spreads out from a heap on one spot', () => {
    const { crowd } = crowdFrom(room(11, 11));
    for (let i = 0; i < 25; i++) crowd.add(`${i}`, { at: at(5, 5) });
    crowd.advance(4);
    expect(watch(crowd, 1)).toMatchObject({ closest: expect.toSatisfy((gap) => gap > 0.57), reversals: 0 });
  });

  it('slides along a wall when it is driven, however fast', () => {
    const { crowd } = crowdFrom('a.#..\n..#..\n..#..', { bodies: { a: { speed: 200, acceleration: 1e6 } } });
    crowd.drive('a', at(5, 1));
    crowd.advance(1);
    expect(crowd.pose('a')).toMatchObject({ x: expect.closeTo(1.2), y: expect.closeTo(2.2) });
  });

  it('takes the wide door if it is too wide for the near one', () => {
    const drawing = '.....#.....\n.a.......A.\n.....#.....\n.....#.....\n...........\n...........';
    const { crowd } = crowdFrom(drawing, { bodies: { a: { radius: 0.9 } } });
    const inDoor = watch(crowd, 7).trails.a.filter(({ x }) => Math.abs(x - 5) < 0.5);
    expect(Math.min(...inDoor.map(({ y }) => y))).toBeGreaterThan(4.39);
    expect(crowd.pose('a').status).toBe('arrived');
  });
});

describe.each([
  ['freely', { moves: 'eight' }, false],
  ['freely, with cut corners', { moves: 'eight', corners: 'cut' }, false],
  ['freely, with four moves', { moves: 'four' }, false],
  ['on tiles', { moves: 'eight' }, true],
  ['on hexes', { moves: 'hex-odd-rows' }, true],
])('bodies that move %s', (_, rules, tiles) => {
  it.each([1, 2, 3])('arrive or say why not on random map %i, by legal steps only', (seed) => {
    const random = createRandom(seed);
    const spot = () => at(random.int(0, 15), random.int(0, 15));
    const side = () => (random.chance(0.5) ? 'east' : 'west');
    const grid = createGrid({
      ...rules,
      width: 16,
      height: 16,
      cost: () => (random.chance(0.18) ? 'wall' : random.int(1, 2)),
      fences: Array.from({ length: 12 }, () => ({ ...spot(), side: side() })),
    });
    const crowd = createCrowd(grid, { seed, tiles });
    const expected = [];
    for (let i = 0; i < 12; i++) {
      crowd.add(`${i}`, { at: spot(), nearest: true });
      const goal = spot();
      crowd.goTo(`${i}`, goal);
      expected.push(createPathfinder(grid).findPath(crowd.pose(`${i}`), goal) ? 'arrived' : 'unreachable');
    }
    crowd.advance(1);
    const { trails, closest } = watch(crowd, 40);
    const cellOf = ({ x, y }) => at(Math.round(x), Math.round(y));
    for (const trail of tiles ? [] : Object.values(trails)) {
      const isLegal = (a, b) =>
        gap(a, b) === 0 ||
        grid.neighbors(a).some((by) => gap(by, b) === 0 || (gap(a, b) > 1 && grid.stepCost(by, b) < Infinity));
      expect(trail.every((pose, i) => i === 0 || isLegal(cellOf(trail[i - 1]), cellOf(pose)))).toBe(true);
    }
    expect(closest).toBeGreaterThan(tiles ? 0.6 : 0.48);
    expect(crowd.poses().map(({ status }) => status)).toEqual(expected);
  });
});

describe('a body on tiles', () => {
  it('is driven from center to center, and stops before a cell that is taken', () => {
    const { crowd } = crowdFrom('a...b', { tiles: true });
    crowd.drive('a', at(1, 0));
    crowd.advance(0.1);
    crowd.drive('a', at(0, 0));
    crowd.advance(1);
    expect(crowd.pose('a').x).toBe(1);
    crowd.drive('a', at(1, 0));
    crowd.advance(3);
    expect([crowd.pose('a').x, crowd.body('a').waitingFor]).toEqual([3, 'b']);
  });

  it('gets through a door that two throngs want at once, and never shares a cell', () => {
    const { crowd } = crowdFrom(
      `
      G.H.ab#gh.A.B
      ....cd#ij....
      I.J.......C.D
      ....ef#kl....
      K.L...#...E.F`,
      { tiles: true },
    );
    const trails = Object.values(watch(crowd, 40).trails);
    expect(trails[0].every((_, step) => cellsOf(trails.map((trail) => trail[step])).size === 12)).toBe(true);
    expect(statuses(crowd)).toEqual(['arrived']);
  });
});
