import { describe, expect, it } from 'vitest';
import { at, drawn, gridFrom, picture } from './drawing.fixture.js';
import { createGrid, createPathfinder, startSearch } from './index.js';
import { ALL_MOVES, centerOf, diceFor } from './plain.fixture.js';

const pathOn = (grid, from, to, options?) => createPathfinder(grid).findPath(from, to, options);

/** The cells that a search looks at, as a measure of its work that needs no clock. */
function stepsOf(grid, from, to, options?) {
  const search = startSearch(grid, from, to, options);
  let steps = 1;
  while (!search.advance(1)) steps++;
  return steps;
}

describe('findPath', () => {
  it('stays on the row when the goal is on it', () => {
    const { cells } = pathOn(createGrid({ width: 10, height: 10, moves: 'eight' }), at(0, 0), at(7, 0));
    expect(cells).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((x) => at(x, 0)));
  });

  it.each(ALL_MOVES)('keeps close to the straight line across open ground, with %s', (moves) => {
    const { roll } = diceFor(1);
    for (const mud of [1, 3]) {
      const finder = createPathfinder(createGrid({ width: 40, height: 41, moves, cost: (_, y) => (y < 40 ? 1 : mud) }));
      for (let i = 0; i < 60; i++) {
        if (i === 30) finder.prepare();
        const { cells } = finder.findPath(at(roll(40), roll(20)), at(roll(40), 20 + roll(20)));
        const points = cells.map((cell) => centerOf(moves, cell));
        const [a, b] = [points[0], points.at(-1)];
        const off = ({ x, y }) =>
          Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / Math.hypot(b.x - a.x, b.y - a.y);
        expect(Math.max(...points.map(off))).toBeLessThan(0.75);
      }
    }
  });

  it('goes straight to a corner, and straight on from it', () => {
    const grid = gridFrom(
      `
      . . . . . . # . . . . . .
      . . . . . . # . . . . . .
      . . . . . . . . . . . . .`,
      { moves: 'eight' },
    );
    expect(picture(grid, pathOn(grid, at(0, 0), at(12, 0)).cells)).toEqual(
      drawn(`
      * * . . . . # . . . . * *
      . . * * . . # . . * * . .
      . . . . * * * * * . . . .`),
    );
  });

  it('slides past a pillar, where going round by the edge would cost the same', () => {
    const grid = createGrid({ width: 21, height: 21, cost: (x, y) => (x === 10 && y === 10 ? 'wall' : 1) });
    const { cells } = pathOn(grid, at(0, 0), at(20, 20));
    expect(Math.max(...cells.map(({ x, y }) => Math.abs(x - y)))).toBeLessThanOrEqual(2);
  });

  it('gives cells that are plain objects', () => {
    expect(pathOn(createGrid({ width: 2, height: 1 }), at(0, 0), at(1, 0)).cells).toStrictEqual([at(0, 0), at(1, 0)]);
  });

  it('gives one cell at no cost when the start is the goal', () => {
    expect(pathOn(gridFrom('..'), at(1, 0), at(1, 0))).toEqual({ cells: [at(1, 0)], cost: 0, complete: true });
  });

  it('steps off a wall, but never onto one', () => {
    expect(pathOn(gridFrom('#..'), at(0, 0), at(2, 0)).cost).toBe(2);
    expect(pathOn(gridFrom('#..'), at(2, 0), at(0, 0))).toBeNull();
  });

  it('ends at the nearest reachable cell, marked incomplete', () => {
    const path = pathOn(gridFrom('....\n.##.\n.#.#\n.##.'), at(0, 0), at(3, 3), { nearest: true });
    expect([path.cells.at(-1), path.complete]).toEqual([at(3, 1), false]);
  });

  it('goes through a cell that can be entered only from the right', () => {
    const grid = gridFrom('.#.\n...\n...', { oneWays: [{ x: 1, y: 1, enter: ['east'] }] });
    expect(pathOn(grid, at(2, 0), at(0, 0)).cells).toEqual([at(2, 0), at(2, 1), at(1, 1), at(0, 1), at(0, 0)]);
    expect(pathOn(grid, at(0, 0), at(2, 0)).cells).toHaveLength(7);
  });

  it.each([
    ['avoid', 2, undefined],
    ['cut', Math.SQRT2, undefined],
    ['squeeze', Math.SQRT2, Math.SQRT2],
  ])('passes one corner and two by the rule %s', (corners, pastOne, pastTwo) => {
    const across = (drawing) => pathOn(gridFrom(drawing, { moves: 'eight', corners }), at(0, 0), at(1, 1))?.cost;
    expect([across('.#\n..'), across('.#\n#.')]).toEqual([pastOne, pastTwo]);
  });

  it('sends a large unit by the wide gap', () => {
    const grid = gridFrom(`
      . . . . . .
      . . # # . .
      . . . . . .
      . . . . . .`);
    expect(pathOn(grid, at(0, 0), at(4, 0)).cost).toBe(4);
    expect(pathOn(grid, at(0, 0), at(4, 0), { size: 2 }).cost).toBe(8);
    expect(pathOn(grid, at(0, 0), at(4, 0), { size: 1e6 })).toBeNull();
  });

  it('takes a portal that lies the wrong way', () => {
    const grid = createGrid({ width: 30, height: 1, links: [{ from: at(0, 0), to: at(29, 0), cost: 0 }] });
    expect(pathOn(grid, at(2, 0), at(28, 0)).cells.map(({ x }) => x)).toEqual([2, 1, 0, 29, 28]);
  });

  it('answers many searches on one grid as on fresh ones, and leaves earlier results alone', () => {
    const { roll } = diceFor(2);
    const cost = Array.from({ length: 400 }, () => (roll(4) ? 1 : Infinity));
    const fresh = () => createPathfinder(createGrid({ width: 20, height: 20, moves: 'eight', cost }));
    const trips = Array.from({ length: 200 }, () => [at(roll(20), roll(20)), at(roll(20), roll(20))]);
    const finder = fresh();
    expect(trips.map((trip) => finder.findPath(...trip))).toEqual(trips.map((trip) => fresh().findPath(...trip)));
  });

  it('lets a callback ask its own questions, or throw', () => {
    const finder = createPathfinder(gridFrom('....\n.2..'));
    const extraCost = (cell) => finder.findPath(at(0, 0), cell).cost + finder.reach(cell, 0).costTo(cell);
    const fail = () => JSON.parse('{');
    expect(() => finder.findPath(at(0, 0), at(3, 0), { extraCost: fail })).toThrow(SyntaxError);
    expect(finder.findPath(at(0, 0), at(3, 0), { extraCost }).cost).toBe(3 + 1 + 2 + 3);
  });

  it.each([
    [(finder) => finder.findPath(at(0, 0), at(2, 0)), '(2, 0) is outside the 2 × 1 grid'],
    [(finder) => finder.findPath(at(NaN, 0), at(1, 0)), 'both finite numbers'],
    [(finder) => finder.findPath([0, 0], at(1, 0)), 'must be { x, y }'],
    [(finder) => finder.findPath(at(0, 0), at(1, 0), { neerest: true }), '"neerest"'],
    [(finder) => finder.findPath(at(0, 0), at(1, 0), { class: 'constructor' }), 'class must be'],
    [(finder) => finder.findPath(at(0, 0), at(1, 0), { size: 0 }), 'size must be'],
    [(finder) => finder.findPath(at(0, 0), at(1, 0), { blocked: at(1, 0) }), 'blocked must be a list'],
    [(finder) => finder.findPath(at(0, 0), at(1, 0), { extraCost: () => -1 }), 'An extra cost must be'],
    [(finder) => finder.findNearest(at(0, 0), null), 'goals must be a list'],
    [(finder) => finder.reach(at(0, 0), Number.NaN), 'budget must be'],
    [() => createPathfinder({ width: 2, height: 1 }), 'from createGrid or createGraph'],
  ])('refuses bad input by name (%#)', (ask, cause) => {
    const refusal = { name: 'DenizenError', code: 'bad-argument', message: expect.stringContaining(cause) };
    expect(() => ask(createPathfinder(gridFrom('..')))).toThrow(expect.objectContaining(refusal));
  });
});

describe('the work of a search', () => {
  /** Rough ground, halved by a wall with a door at the bottom. */
  const halves = (options = {}) =>
    createGrid({
      width: 61,
      height: 60,
      cost: (x, y) => (x === 30 && y < 59 ? Infinity : 1 + ((x * y) % 3)),
      ...options,
    });
  const [west, east] = [at(5, 5), at(55, 5)];

  it('floods for an unreachable goal only once, and sees a door open and shut', () => {
    const grid = halves();
    for (let round = 0; round < 20; round++) {
      grid.setCost(30, 59, 'wall');
      expect(stepsOf(grid, west, east)).toBeGreaterThan(1000);
      expect(stepsOf(grid, at(9, 40), at(40, 9))).toBe(1);
      grid.setCost(30, 59, 1);
      expect(pathOn(grid, west, east)).not.toBeNull();
    }
  });

  it('learns as much of a goal behind a one-way door', () => {
    const grid = halves({ oneWays: [{ x: 30, y: 59, enter: ['east'] }] });
    expect(pathOn(grid, west, east, { blocked: [at(0, 0)] })).toBeNull();
    expect(stepsOf(grid, west, east)).toBe(1);
    expect(pathOn(grid, east, west)).not.toBeNull();
  });

  it('does not flood for a goal that other units surround', () => {
    const grid = halves();
    expect(stepsOf(grid, west, east, { blocked: grid.neighbors(east) })).toBeLessThan(300);
  });

  it('is less after prepare(), and is so again once later queries have absorbed an edit', () => {
    const grid = halves();
    const finder = createPathfinder(grid);
    const unprepared = stepsOf(grid, west, east);
    finder.prepare();
    expect(stepsOf(grid, west, east)).toBeLessThan(unprepared / 3);
    grid.setCost(30, 50, 1);
    const { cost } = finder.findPath(west, east);
    for (let i = 0; i < 20; i++) expect(finder.findPath(west, east).cost).toBe(cost);
    expect(stepsOf(grid, west, east)).toBeLessThan(unprepared / 3);
  });

  it('is tiny on plain ground, and is so again once the last mud and fence are gone', () => {
    const grid = halves({ cost: (x, y) => (x === 30 && y < 59 ? Infinity : 1) });
    const plain = stepsOf(grid, west, east);
    expect(plain).toBeLessThan(20);
    grid.setCost(0, 0, 0.5);
    grid.setFence(1, 1, 'east', true);
    expect(stepsOf(grid, west, east)).toBeGreaterThan(plain);
    grid.setCost(0, 0, 1);
    grid.setFence(2, 1, 'west', false);
    expect(stepsOf(grid, west, east)).toBe(plain);
  });
});
