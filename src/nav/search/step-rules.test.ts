import { describe, expect, it } from 'vitest';
import { at, drawn, gridFrom, picture } from '../drawing.fixture.js';
import {
  createField,
  createFleeField,
  createGraph,
  createGrid,
  createPathfinder,
  smoothPath,
  startSearch,
} from '../index.js';
import { ALL_MOVES, centerOf, costsFrom, diceFor, randomBoard, walkedCost } from '../plain.fixture.js';

function headingOf(moves, from, to) {
  const [a, b] = [centerOf(moves, from), centerOf(moves, to)];
  return `${Math.round(10 * (b.x - a.x))} ${Math.round(10 * (b.y - a.y))}`;
}

function turnsOf({ moves }, { cells }) {
  const headings = cells.slice(1).map((cell, i) => headingOf(moves, cells[i], cell));
  return headings.filter((heading, i) => i > 0 && heading !== headings[i - 1]).length;
}

/** The least cost from one cell to another, by relaxing every pair of a cell and a heading. */
function leastWithTurns({ grid, cells, id }, steps, from, to, turnCost) {
  const best = new Map([[`${id(from)}`, 0]]);
  const open = [[id(from), undefined, 0]];
  for (const [cell, heading, cost] of open) {
    for (const [next, step] of steps[cell]) {
      const onward = headingOf(grid.moves, cells[cell], cells[next]);
      const total = cost + step + (heading && heading !== onward ? turnCost : 0);
      if (total >= (best.get(`${next} ${onward}`) ?? Infinity) - 1e-11) continue;
      best.set(`${next} ${onward}`, total);
      open.push([next, onward, total]);
    }
  }
  return Math.min(...open.filter(([cell]) => cell === id(to)).map(([, , cost]) => cost));
}

function sliced(grid, from, to, options, between = () => {}) {
  const search = startSearch(grid, from, to, options);
  while (!search.advance(3)) between();
  return search.path;
}

describe('turns', () => {
  const open = createGrid({ width: 10, height: 10 });
  const cross = (options) => createPathfinder(open).findPath(at(0, 0), at(9, 9), options);

  it('are one instead of many across open ground, and may have a cost', () => {
    expect(turnsOf(open, cross())).toBeGreaterThan(15);
    expect([turnsOf(open, cross({ fewestTurns: true })), cross({ fewestTurns: true, budget: 18 }).cost]).toEqual([
      1, 18,
    ]);
    expect([cross({ turnCost: 2.5 }).cost, cross({ turnCost: 2.5, budget: 20 })]).toEqual([20.5, null]);
  });

  it.each(ALL_MOVES)('agree with a plain search, also in slices between edits, with %s', (moves) => {
    for (let seed = 0; seed < 25; seed++) {
      const dice = diceFor(seed);
      const board = randomBoard(dice, {
        moves,
        terrain: dice.pick([[1], [1, 2]]),
        features: ['fence', 'oneWay'],
        side: 8,
      });
      const [from, to, blocked] = [dice.pick(board.cells), dice.pick(board.cells), [dice.pick(board.cells)]];
      const turnCost = dice.pick([0, 0.5, 4]);
      const options = { blocked, turnCost, fewestTurns: true };
      const paths = [
        sliced(board.grid, from, to, options, board.edit),
        createPathfinder(board.grid).findPath(from, to, options),
      ];
      const steps = board.stepsFor({ blocked });
      const least = leastWithTurns(board, steps, from, to, turnCost + 1e-4);
      for (const path of paths) {
        expect(path === null).toBe(least === Infinity);
        if (!path) continue;
        const turns = turnsOf(board.grid, path);
        expect(path.cost).toBeCloseTo(walkedCost(steps, path.cells.map(board.id)) + turns * turnCost, 9);
        expect(path.cost + turns * 1e-4).toBeCloseTo(least, 7);
      }
    }
  });

  it('are free on either side of a link', () => {
    const grid = gridFrom('..#.\n###.', { links: [{ from: at(1, 0), to: at(3, 0) }] });
    expect(createPathfinder(grid).findPath(at(0, 0), at(3, 1), { turnCost: 9 }).cost).toBe(3);
  });
});

describe('blocked cells with corners', () => {
  it('leave no way between two that touch', () => {
    const finder = createPathfinder(createGrid({ width: 2, height: 2, moves: 'eight' }));
    const blocked = [at(1, 0), at(0, 1)];
    expect(finder.findPath(at(0, 0), at(1, 1), { blocked }).cells).toHaveLength(2);
    expect(finder.findPath(at(0, 0), at(1, 1), { blocked, blockedCorners: true })).toBeNull();
  });

  it.each(['avoid', 'cut', 'squeeze'])(
    'act as walls do in paths, ranges and fields, when corners are %s',
    (corners) => {
      for (let seed = 0; seed < 30; seed++) {
        const { roll } = diceFor(seed);
        const kinds = Array.from({ length: 49 }, (_, cell) => (cell % 48 ? roll(7) : 2));
        const gridOf = (most) =>
          createGrid({
            width: 7,
            height: 7,
            moves: 'eight',
            corners,
            cost: kinds.map((kind) => (kind <= most ? 'wall' : 1)),
          });
        const answers = (grid, options) => [
          createPathfinder(grid).findPath(at(0, 0), at(6, 6), options)?.cost.toFixed(9),
          createPathfinder(grid).reach(at(0, 0), 7, options).cells,
          createField(grid, [at(6, 6)], options).costAt(at(0, 0)),
        ];
        const blocked = ({ x, y }) => kinds[7 * y + x] === 1;
        expect(answers(gridOf(0), { blocked, blockedCorners: true })).toEqual(answers(gridOf(1)));
      }
    },
  );
});

describe('a character inside a building', () => {
  const grid = gridFrom(`
    . . . . . # .
    . # # # . # .
    . # # # . # .
    . # # # . # .
    . . . . . . .`);
  const finder = createPathfinder(grid);

  it('takes the shortest way out, and enters no wall again', () => {
    expect(finder.findPath(at(2, 2), at(6, 2))).toBeNull();
    const path = finder.findPath(at(2, 2), at(6, 2), { escapeCost: 1 });
    expect([path.cost, path.cells.filter(({ x, y }) => grid.costAt(x, y) === Infinity).length]).toEqual([8, 2]);
    expect(sliced(grid, at(2, 2), at(6, 2), { escapeCost: 1 })).toEqual(path);
    expect(smoothPath(grid, path, { escapeCost: 1 }).slice(0, 2)).toEqual(path.cells.slice(0, 2));
    expect(finder.findNearest(at(2, 2), ({ x, y }) => grid.costAt(x, y) < Infinity, { escapeCost: 1 }).cost).toBe(2);
  });

  it('leaves by the nearest side if walls are dear enough', () => {
    const cost = (escapeCost) => finder.findPath(at(1, 2), at(4, 2), { escapeCost }).cost;
    expect([cost(1), cost(100)]).toEqual([3, 9]);
  });

  it('ends outside even if the goal is a wall, and gains nothing if it starts outside', () => {
    expect(finder.findPath(at(2, 2), at(3, 1), { escapeCost: 1, nearest: true }).cells).toHaveLength(4);
    expect(finder.findPath(at(0, 2), at(4, 2), { escapeCost: 1 }).cost).toBe(8);
  });
});

describe('a large unit', () => {
  it('arrives in the far corner if any covered cell counts', () => {
    const grid = createGrid({ width: 6, height: 6 });
    expect(createPathfinder(grid).findPath(at(0, 0), at(5, 5), { size: 2 })).toBeNull();
    const path = createPathfinder(grid).findPath(at(0, 0), at(5, 5), { size: 2, coverGoal: true });
    expect([path.cells.at(-1), path.complete]).toEqual([at(4, 4), true]);
  });

  it('stops on touching the target that it follows, from any side', () => {
    const finder = createPathfinder(createGrid({ width: 10, height: 10 }));
    const follow = (from) => finder.findPath(from, at(4, 4), { size: 2, blocked: [at(4, 4)], nearest: true }).cost;
    expect([at(0, 4), at(4, 0), at(7, 3), at(3, 7), at(2, 3)].map(follow)).toEqual([2, 2, 2, 2, 0]);
  });

  it('fits a cart of 2 × 1 where a square unit would not, but not through a narrow gate', () => {
    const grid = gridFrom(`
      . . . . . .
      # . # # . .
      . . . . . .`);
    const finder = createPathfinder(grid);
    expect(finder.findPath(at(0, 0), at(0, 2), { size: 2 })).toBeNull();
    expect(picture(grid, finder.findPath(at(0, 0), at(0, 2), { width: 2 }).cells)).toEqual(
      drawn('*****.\n#.##*.\n*****.'),
    );
  });

  it.each(ALL_MOVES)('covers its goal by the cheapest way, whatever its shape, with %s', (moves) => {
    for (let seed = 0; seed < 40; seed++) {
      const dice = diceFor(seed);
      const board = randomBoard(dice, { moves, terrain: [1, 2], features: seed % 4 ? undefined : ['fence'], side: 9 });
      const mover = moves.startsWith('hex') ? { size: 2 } : { width: 1 + dice.roll(3), height: 1 + dice.roll(2) };
      const fits = (cell) => board.footprint(cell, mover).every((part) => board.id(part) >= 0);
      const [from, to] = [dice.pick(board.cells.filter(fits)), dice.pick(board.cells)];
      if (!from) continue;
      const options = { ...mover, coverGoal: true, nearest: seed % 3 === 0 };
      const paths = [
        sliced(board.grid, from, to, options, board.edit),
        createPathfinder(board.grid).findPath(from, to, options),
      ];
      const best = costsFrom(board.stepsFor(mover), board.id(from));
      const covers = (cell) => board.footprint(cell, mover).some((part) => board.id(part) === board.id(to));
      const least = Math.min(...board.cells.filter(covers).map((cell) => best[board.id(cell)]));
      for (const path of paths) expect(path?.complete ? path.cost : Infinity).toBeCloseTo(least, 9);
    }
  });
});

describe('bad input', () => {
  const line = (cost) => createGrid({ width: 3, height: 1, cost: () => cost });
  const ask = (options, grid = line(1)) => createPathfinder(grid).findPath(at(0, 0), at(2, 0), options);
  const huge = Number.MAX_VALUE;

  it.each([
    ['a cell', () => line(huge)],
    ['an edit', () => line(1).setCost(0, 0, huge)],
    ['a class', () => createGrid({ width: 1, height: 1, classes: { ox: [huge] } })],
    ['a link', () => line(1).addLink({ from: at(0, 0), to: at(2, 0), cost: huge })],
    ['an edge', () => createGraph({ edges: [{ from: 'a', to: 'b', cost: huge }] })],
    ['an extra cost', () => ask({ extraCost: () => huge })],
    ['a turn', () => ask({ turnCost: huge })],
    ['an escape', () => ask({ escapeCost: huge })],
    ['daring', () => createFleeField(line(9), [at(0, 0)], { daring: huge })],
  ])('refuses %s so dear that a sum could overflow', (_, act) => {
    expect(act).toThrow('at most');
  });

  it.each([1e290, Number.MIN_VALUE])('finds a path over cells that cost %s, prepared or not', (cost) => {
    const grid = createGrid({ width: 30, height: 30, cost: (x, y) => (x === 9 && y < 29 ? 'wall' : cost) });
    const finder = createPathfinder(grid);
    const length = () => finder.findPath(at(0, 0), at(29, 0)).cells.length;
    expect([length(), finder.prepare() ?? length()]).toEqual([88, 88]);
  });

  it('refuses an oblong unit on hexes, and grid options on a graph', () => {
    expect(() => ask({ width: 2 }, createGrid({ width: 3, height: 3, moves: 'hex-odd-rows' }))).toThrow('on hexes');
    expect(() => ask({ height: 0.5 })).toThrow('height must be a whole number');
    const roads = createPathfinder(createGraph({ edges: [{ from: 'a', to: 'b' }] }));
    expect(() => roads.findPath('a', 'b', { turnCost: 1 })).toThrow('turnCost');
  });
});
