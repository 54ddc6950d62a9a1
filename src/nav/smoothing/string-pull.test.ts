import { describe, expect, it } from 'vitest';
import { at, gridFrom } from '../drawing.fixture.js';
import { createGrid, createPathfinder, smoothPath } from '../index.js';
import { ALL_MOVES, centerOf, diceFor, randomBoard } from '../plain.fixture.js';

const smooth = (grid, from, to, options?) =>
  smoothPath(grid, createPathfinder(grid).findPath(from, to, options), options);

describe('smoothing', () => {
  it.each(ALL_MOVES)('crosses open ground in one line, with %s', (moves) => {
    expect(smooth(createGrid({ width: 20, height: 20, moves }), at(0, 1), at(17, 8))).toEqual([at(0, 1), at(17, 8)]);
  });

  it('keeps out of mud, and away from other units', () => {
    expect(smooth(gridFrom('..9..\n.....'), at(0, 0), at(4, 0)).length).toBeGreaterThan(2);
    expect(smooth(gridFrom('.....\n.....'), at(0, 0), at(4, 0), { blocked: [at(2, 0)] }).length).toBeGreaterThan(2);
  });

  it('keeps both ends of a link, and a path of one cell', () => {
    const grid = gridFrom('...#...', { links: [{ from: at(2, 0), to: at(4, 0) }] });
    expect(smooth(grid, at(0, 0), at(6, 0)).map(({ x }) => x)).toEqual([0, 2, 4, 6]);
    expect(smooth(grid, at(0, 0), at(0, 0))).toEqual([at(0, 0)]);
  });

  it.each(ALL_MOVES)('never passes through a wall or costs more, with %s', (moves) => {
    for (let seed = 0; seed < 60; seed++) {
      const dice = diceFor(seed);
      const { grid, cells } = randomBoard(dice, { moves, terrain: [1, 1, 1, 1, 1, 3] });
      const from = dice.pick(cells);
      const path = createPathfinder(grid).findPath(from, dice.pick(cells), { nearest: true });
      const centers = cells.map((cell) => centerOf(moves, cell));
      const turns = smoothPath(grid, path).map((cell) => centerOf(moves, cell));
      // Each short piece of a line pays for the cell under it. The start is free, as it is to a path.
      let cost = 0;
      for (const [i, b] of turns.slice(1).entries()) {
        const a = turns[i];
        const length = Math.hypot(b.x - a.x, b.y - a.y);
        for (let share = 0.0101; share < 1; share += 0.02) {
          const gaps = centers.map(({ x, y }) =>
            Math.hypot(a.x + (b.x - a.x) * share - x, a.y + (b.y - a.y) * share - y),
          );
          const under = gaps.indexOf(Math.min(...gaps));
          if (centers[under].x !== a.x || centers[under].y !== a.y)
            cost += 0.02 * length * grid.costAt(cells[under].x, cells[under].y);
        }
      }
      expect(cost).toBeLessThanOrEqual(path.cost + 1e-9);
    }
  });
});
