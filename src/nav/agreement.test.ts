import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createField, createGraph, createGrid, createPathfinder, gridToData, startSearch } from './index.js';
import { ALL_MOVES, apart, costsFrom, diceFor, randomBoard, walkedCost } from './plain.fixture.js';

const TERRAINS = [[1], [2.5], [1, 1, 1, 1, 3], [1, 2, 3, 4], [0.25, 1, 3.7], [0.01, 1, 900]];
const FEATURES = ['class', 'fence', 'oneWay', 'link'];
const forSeeds = (numRuns, test) =>
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => test(diceFor(seed))),
    { numRuns },
  );

function anyBoard(dice) {
  const features = dice.pick([undefined, FEATURES, [dice.pick(FEATURES)]]);
  return randomBoard(dice, {
    moves: dice.pick([...ALL_MOVES, 'four', 'eight', 'eight']),
    terrain: dice.pick(TERRAINS),
    features,
  });
}

const anyMover = ({ roll, pick }) => ({ ...(roll(3) ? {} : { class: 'flyer' }), size: pick([1, 1, 1, 1, 2, 2, 3]) });

function anyObstacles({ roll, pick }, cells) {
  return {
    ...(roll(4) ? {} : { blocked: Array.from({ length: roll(8) }, () => pick(cells)) }),
    ...(roll(5) ? {} : { extraCost: ({ x, y }) => ((x * 7 + y * 3) % 5 ? 0 : 1.5) }),
  };
}

function expectPath(path, { id }, steps, from, cost, to) {
  if (cost === Infinity) return expect(path).toBeNull();
  expect(path.cells[0]).toEqual(from);
  if (to !== undefined) expect(path.cells.at(-1)).toEqual(to);
  expect(path.cost).toBeCloseTo(cost, 7);
  expect(walkedCost(steps, path.cells.map(id))).toBeCloseTo(cost, 7);
}

function expectAnswer(path, board, from, to, options) {
  const { cells, id, grid } = board;
  const steps = board.stepsFor(options);
  const best = costsFrom(steps, id(from)).map((cost) => (cost > (options.budget ?? Infinity) + 1e-9 ? Infinity : cost));
  if (path) expect(path.complete).toBe(best[id(to)] < Infinity);
  if (!options.nearest) return expectPath(path, board, steps, from, best[id(to)], to);
  const gapAt = (cell) => {
    const covered = board.footprint(cell, options);
    const parts = covered.some((part) => id(part) < 0) ? [cell] : covered;
    return Math.min(...parts.map((part) => apart(grid.moves, part, to))) || (id(cell) === id(to) ? 0 : 0.5);
  };
  const gaps = cells.map((cell) => (best[id(cell)] < Infinity ? gapAt(cell) : Infinity));
  const least = Math.min(...gaps);
  expect(gaps[id(path.cells.at(-1))]).toBeCloseTo(least, 9);
  expectPath(path, board, steps, from, Math.min(...best.filter((_, cell) => gaps[cell] < least + 1e-9)));
}

function anyQuery(dice, { cells }, mover) {
  const budget = dice.roll(5) ? {} : { budget: dice.roll(20) };
  return [
    dice.pick(cells),
    dice.pick(cells),
    { ...mover, ...anyObstacles(dice, cells), ...budget, nearest: !dice.roll(3) },
  ];
}

describe('beside a plain search', () => {
  it('jumps to the same costs on plain ground, prepared or not, through edits', () => {
    forSeeds(150, (dice) => {
      const board = randomBoard(dice, {
        moves: dice.pick(['four', 'eight']),
        terrain: [dice.pick([1, 0.3])],
        side: 36,
      });
      const finder = createPathfinder(board.grid);
      for (let round = 0; round < 4; round++) {
        if (round === 1) finder.prepare();
        const steps = board.stepsFor({});
        const from = dice.pick(board.cells);
        const best = costsFrom(steps, board.id(from));
        for (let i = 0; i < 25; i++) {
          const to = dice.pick(board.cells);
          expectPath(finder.findPath(from, to), board, steps, from, best[board.id(to)], to);
        }
        for (let i = dice.roll(5); i > 0; i--) board.edit();
      }
    });
  });

  it('jumps far across wide, nearly empty maps, while walls come and go', () => {
    forSeeds(30, ({ roll, pick }) => {
      const [width, height, sparse] = [60 + roll(60), 60 + roll(60), pick([15, 100, 2000])];
      const cost = () => (roll(sparse) ? 1 : Infinity);
      const grid = createGrid({ width, height, moves: pick(['four', 'eight']), cost });
      const finder = createPathfinder(grid);
      const anywhere = () => ({ x: roll(width), y: roll(height) });
      for (let round = 0; round < 6; round++) {
        if (round === 3) finder.prepare();
        const from = anywhere();
        const flooded = finder.reach(from, Infinity);
        for (const to of Array.from({ length: 15 }, anywhere)) {
          const { cells } = finder.findPath(from, to) ?? { cells: [from, to] };
          const walked = cells.slice(1).reduce((sum, cell, i) => sum + grid.stepCost(cells[i], cell), 0);
          expect(cells.at(-1)).toEqual(to);
          expect(walked).toBeCloseTo(flooded.costTo(to), 7);
        }
        for (let walls = 0; walls < 4; walls++) {
          const [{ x, y }, [dx, dy], price] = [
            anywhere(),
            pick([
              [1, 0],
              [0, 1],
            ]),
            pick([1, Infinity, Infinity]),
          ];
          for (let i = 0; i < 50 && grid.contains(x + i * dx, y + i * dy); i++)
            grid.setCost(x + i * dx, y + i * dy, price);
        }
      }
    });
  });

  it('finds the cheapest path under every option, prepared or not, through edits', () => {
    forSeeds(250, (dice) => {
      const [board, mover] = [anyBoard(dice), anyMover(dice)];
      const finder = createPathfinder(board.grid);
      for (let i = 0; i < 12; i++) {
        if (!dice.roll(5)) finder.prepare(mover);
        while (!dice.roll(2)) board.edit();
        const query = anyQuery(dice, board, mover);
        expectAnswer(finder.findPath(...query), board, ...query);
      }
    });
  });

  it('gives the answer for the map as it then is when a sliced search ends, whatever came between', () => {
    forSeeds(500, (dice) => {
      const [board, mover] = [anyBoard(dice), anyMover(dice)];
      const finder = createPathfinder(board.grid);
      const calm = dice.pick([1, 4, 1000]);
      let searches = [0, 1, 2].map(() => anyQuery(dice, board, mover)).map((q) => [startSearch(board.grid, ...q), q]);
      while (searches.length) {
        for (const [search, query] of searches) {
          if (!dice.roll(calm)) board.edit();
          if (!dice.roll(20)) finder.prepare(mover);
          if (!dice.roll(4)) finder.findPath(...anyQuery(dice, board, mover));
          if (search.advance(1 + dice.roll(6))) expectAnswer(search.path, board, ...query);
        }
        searches = searches.filter(([search]) => !search.done);
      }
    });
  });

  it('agrees on reach, fields and the nearest of many goals', () => {
    forSeeds(300, (dice) => {
      const board = anyBoard(dice);
      const { cells, id } = board;
      const finder = createPathfinder(board.grid);
      const options = { ...anyMover(dice), ...anyObstacles(dice, cells) };
      const steps = board.stepsFor(options);
      const [from, budget] = [dice.pick(cells), dice.roll(15)];
      const goals = Array.from({ length: dice.pick([0, 1, 3, 30]) }, () => dice.pick(cells));
      const best = costsFrom(steps, id(from));
      const within = (cost) => (cost <= budget + 1e-9 ? cost : Infinity);
      const toGoal = (costs) => Math.min(...goals.map((goal) => costs[id(goal)]));
      const reach = finder.reach(from, budget, options);
      const field = createField(board.grid, goals, { ...options, budget });
      const isGoal = (cell) => goals.some((goal) => id(goal) === id(cell));
      for (const path of [finder.findNearest(from, goals, options), finder.findNearest(from, isGoal, options)]) {
        expectPath(path, board, steps, from, toGoal(best));
        if (path) expect(goals).toContainEqual(path.cells.at(-1));
      }

      board.edit();
      finder.reach(dice.pick(cells), Infinity, options);
      expect(reach.cells.map(id).sort()).toEqual(
        cells
          .map(id)
          .filter((cell) => within(best[cell]) < Infinity)
          .sort(),
      );
      for (const cell of Array.from({ length: 8 }, () => dice.pick(cells))) {
        expectPath(reach.pathTo(cell), board, steps, from, within(best[id(cell)]), cell);
        const path = field.pathFrom(cell);
        expectPath(path, board, steps, cell, within(toGoal(costsFrom(steps, id(cell)))));
        expect(field.costAt(cell)).toBe(path?.cost ?? Infinity);
        expect(field.next(cell)).toEqual(path?.cells[1] ?? null);
      }
    });
  });

  it('has the same steps, also after a trip through JSON', () => {
    forSeeds(200, (dice) => {
      const [board, mover] = [anyBoard(dice), anyMover(dice)];
      const data = gridToData(board.grid);
      const copy = createGrid(JSON.parse(JSON.stringify(data)));
      expect(gridToData(copy)).toEqual(data);
      const round = (steps) => steps.map(([cell, cost]) => `${cell} ${cost.toFixed(8)}`).sort();
      const stepsFrom = (cell) =>
        copy.neighbors(cell, mover).map((to) => [board.id(to), copy.stepCost(cell, to, mover)]);
      expect(board.cells.map(stepsFrom).map(round)).toEqual(board.stepsFor(mover).map((steps) => round([...steps])));
    });
  });

  it('finds the cheapest path on a graph, prepared, sliced and edited', () => {
    forSeeds(300, ({ roll, pick }) => {
      const steps = Array.from({ length: 1 + roll(25) }, () => new Map());
      const graph = createGraph({ nodes: steps.keys() });
      const finder = createPathfinder(graph);
      function edit() {
        if (!roll(15)) graph.addNode(steps.push(new Map()) - 1);
        const edge = {
          from: roll(steps.length),
          to: roll(steps.length),
          cost: pick([0, 1, 2.5, 40, Infinity]),
          oneWay: !roll(2),
        };
        graph.addEdge(edge);
        steps[edge.from].set(edge.to, edge.cost);
        if (!edge.oneWay) steps[edge.to].set(edge.from, edge.cost);
      }
      for (let i = roll(60); i > 0; i--) edit();
      for (let i = 0; i < 12; i++) {
        if (!roll(3)) finder.prepare();
        const [from, to] = [roll(steps.length), roll(steps.length)];
        const search = startSearch(graph, from, to);
        while (!search.advance(2)) if (!roll(4)) edit();
        const cost = costsFrom(steps, from)[to];
        const paths = [
          search.path,
          finder.findPath(from, to),
          createField(graph, [to]).pathFrom(from),
          finder.reach(from, Infinity).pathTo(to),
        ];
        for (const path of paths) expectPath(path, { id: (node) => node }, steps, from, cost, to);
      }
    });
  });
});
