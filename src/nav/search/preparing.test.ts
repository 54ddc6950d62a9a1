import { describe, expect, it } from 'vitest';
import { at } from '../drawing.fixture.js';
import { openGrid } from '../grid/grid.js';
import {
  createField,
  createGraph,
  createGrid,
  createPathfinder,
  gridToData,
  startPreparing,
  startSearch,
} from '../index.js';
import { ALL_MOVES, costsFrom, diceFor, randomBoard } from '../plain.fixture.js';
import { spaceFor } from './options.js';

const SIDE = 260;

function largeGrid(moves, terrain, seed = 1) {
  const { roll, pick } = diceFor(seed);
  return createGrid({ width: SIDE, height: SIDE, moves, cost: () => (roll(9) ? pick(terrain) : Infinity) });
}

describe('a large grid', () => {
  it('answers short queries from the rows nearby', () => {
    const grid = createGrid({ width: 300, height: 300, moves: 'eight' });
    const finder = createPathfinder(grid);
    expect(finder.findPath(at(9, 9), at(14, 11)).cost).toBeCloseTo(3 + 2 * Math.SQRT2);
    expect(finder.reach(at(9, 9), 1).cells).toHaveLength(5);
    expect(createField(grid, [at(9, 9)], { budget: 3 }).costAt(at(9, 12))).toBe(3);
    expect(openGrid(grid).movements.get().unread).toBeGreaterThan(280);
  });

  it('makes its tables a little with each short query', () => {
    const grid = largeGrid('four', [1]);
    const finder = createPathfinder(grid);
    for (let x = 0; x < 6; x++) grid.setCost(x, 0, 1);
    let queries = 0;
    for (; spaceFor(grid).isCold && queries < 5000; queries++) finder.findPath(at(0, 0), at(5, 0));
    expect(queries).toBeGreaterThan(100);
    expect(queries).toBeLessThan(5000);
  });

  it.each([
    ['four', [1], {}],
    ['eight', [1], { size: 2 }],
    ['eight', [1, 3], {}],
    ['hex-odd-rows', [2, 3], {}],
  ])('gives the costs of a fully read twin while it warms, through edits, with %s', (moves, terrain, mover) => {
    const { roll, pick } = diceFor(3);
    const [grid, twin] = [largeGrid(moves, terrain), largeGrid(moves, terrain)];
    openGrid(twin).movementFor(mover);
    const preparation = startPreparing(grid, mover);
    const near = ({ x, y }) => at(x + roll(9), y + roll(9));
    for (let round = 0; round < 60; round++) {
      const spot = at(roll(SIDE - 9), roll(SIDE - 9));
      const [from, to] = [near(spot), near(spot)];
      const search = startSearch(grid, from, to, { ...mover, budget: 60 });
      do {
        const [{ x, y }, cost] = [near(spot), pick([...terrain, Infinity])];
        for (const each of [grid, twin]) each.setCost(x, y, cost);
      } while (!search.advance(20));
      const least = createPathfinder(twin).reach(from, 60, mover).costTo(to);
      for (const path of [search.path, createPathfinder(grid).findPath(from, to, { ...mover, budget: 60 })]) {
        expect(path?.cost ?? Infinity).toBeCloseTo(least, 9);
      }
      if (round > 20) preparation.advance(40_000);
    }
    expect(spaceFor(grid, mover).isCold).toBe(false);
  });

  it('follows a link into rows that are unread, and makes its tables for a long way', () => {
    const grid = createGrid({ width: SIDE, height: SIDE, links: [{ from: at(2, 2), to: at(200, 200), cost: 1 }] });
    expect([createPathfinder(grid).findPath(at(0, 2), at(200, 203)).cost, spaceFor(grid).isCold]).toEqual([6, true]);
    const walled = createGrid({ width: SIDE, height: SIDE, cost: (x, y) => (x === 5 && y < 200 ? 'wall' : 1) });
    expect([createPathfinder(walled).findPath(at(0, 0), at(9, 0)).cost, spaceFor(walled).isCold]).toEqual([409, false]);
  });
});

describe('a batch of edits', () => {
  const repaint = (grid, { roll }) => {
    for (let i = 0; i < 900; i++) grid.setCost(i % 30, Math.floor(i / 30), i % 899 && !roll(6) ? 'wall' : 1 + roll(9));
  };
  const fresh = (grid) => createPathfinder(createGrid(gridToData(grid))).findPath(at(0, 0), at(29, 29)).cost;

  it('drops the tables, and queries prepare them again', () => {
    const grid = createGrid({ width: 30, height: 30 });
    const finder = createPathfinder(grid);
    finder.prepare();
    const before = spaceFor(grid);
    repaint(grid, diceFor(1));
    expect(spaceFor(grid)).not.toBe(before);
    const costs = Array.from({ length: 60 }, () => finder.findPath(at(0, 0), at(29, 29)).cost);
    expect(new Set(costs)).toEqual(new Set([fresh(grid)]));
    expect(startPreparing(grid).advance(1)).toBe(true);
  });

  it('is followed by a paused search and a paused preparation, even if one comes every frame', () => {
    const [grid, dice] = [createGrid({ width: 30, height: 30, cost: (x) => 1 + (x % 2) }), diceFor(2)];
    const [from, blocked] = [at(0, 0), [at(29, 0)]];
    const [search, preparation] = [startSearch(grid, from, at(29, 29), { blocked }), startPreparing(grid)];
    Object.assign(from, at(5, 5));
    Object.assign(blocked[0], at(29, 29));
    while (!search.advance(5)) repaint(grid, dice);
    expect(search.path.cost).toBe(fresh(grid));
    let frames = 0;
    for (; !preparation.advance(100) && frames < 50; frames++) repaint(grid, dice);
    expect(frames).toBeLessThan(50);
  });

  it('leaves a table that is held up to date', () => {
    const grid = createGrid({ width: 30, height: 30 });
    const held = openGrid(grid).movementFor();
    repaint(grid, diceFor(1));
    expect(held.costs).toEqual(openGrid(grid).costs);
  });
});

describe('preparing over frames', () => {
  it('takes many slices, and ends with the paths that prepare gives', () => {
    const make = () => createGrid({ width: 40, height: 40, cost: (x, y) => 1 + ((x * 7 + y * y) % 4) });
    const [grid, twin] = [make(), make()];
    createPathfinder(twin).prepare();
    const preparation = startPreparing(grid);
    let frames = 1;
    while (!preparation.advance(1000)) frames++;
    expect([frames > 20, preparation.done]).toEqual([true, true]);
    const paths = (map) => [5, 20, 39].map((y) => createPathfinder(map).findPath(at(0, 3), at(39, y)));
    expect(paths(grid)).toEqual(paths(twin));
    expect(() => preparation.advance(0)).toThrow('steps must be 1 or more');
  });

  it.each(ALL_MOVES)('keeps paths cheapest whatever is edited meanwhile, with %s', (moves) => {
    for (let seed = 0; seed < 6; seed++) {
      const dice = diceFor(seed);
      const board = randomBoard(dice, {
        moves,
        terrain: [1, 2, 5],
        features: seed % 2 ? ['link', 'oneWay'] : undefined,
        side: 30,
      });
      for (const preparation = startPreparing(board.grid); !preparation.advance(1); )
        for (let i = 0; i < 5; i++) board.edit();
      const from = dice.pick(board.cells);
      const best = costsFrom(board.stepsFor({}), board.id(from));
      for (const to of Array.from({ length: 60 }, () => dice.pick(board.cells))) {
        expect(createPathfinder(board.grid).findPath(from, to)?.cost ?? Infinity).toBeCloseTo(best[board.id(to)], 7);
      }
    }
  });

  it('works on a graph, and is undone by a shortcut', () => {
    const road = createGraph({ edges: Array.from({ length: 300 }, (_, from) => ({ from, to: from + 1 })) });
    const preparation = startPreparing(road);
    for (let frame = 0; frame < 12; frame++) expect(preparation.advance(64)).toBe(false);
    road.addEdge({ from: 100, to: 301 });
    road.addEdge({ from: 301, to: 300 });
    while (!preparation.advance(64));
    expect(createPathfinder(road).findPath(110, 290).cost).toBe(22);
  });
});
