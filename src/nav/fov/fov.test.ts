import { describe, expect, it } from 'vitest';
import { at, drawn, gridFrom, picture } from '../drawing.fixture.js';
import { openGrid } from '../grid/grid.js';
import { canSee, createGrid, fieldOfView } from '../index.js';
import { ALL_MOVES, diceFor, randomBoard } from '../plain.fixture.js';
import { scanSight } from './shadowcast.js';

describe('sight', () => {
  it('is mutual between a side passage and its corridor', () => {
    const grid = gridFrom('####.####\n####.####\n.........\n#########');
    const [a, b] = [at(4, 1), at(0, 2)];
    const answers = [canSee(grid, a, b), canSee(grid, b, a), fieldOfView(grid, a).has(b), fieldOfView(grid, b).has(a)];
    expect(new Set(answers).size).toBe(1);
  });

  it.each(ALL_MOVES)('is mutual, and the same by shadows as by lines, with %s', (moves) => {
    for (let seed = 0; seed < 24; seed++) {
      const features = seed % 2 ? ['fence'] : undefined;
      const { grid, cells, id } = randomBoard(diceFor(seed), { moves, terrain: [1], features });
      const inside = openGrid(grid);
      for (const from of cells.filter((_, i) => i % 3 === 0)) {
        const byLines = cells.filter((to) => canSee(grid, from, to)).map(id);
        const byShadows = [];
        scanSight(inside, id(from), Infinity, (cell) => byShadows.push(cell));
        expect(byShadows.sort((a, b) => a - b)).toEqual(byLines);
        expect(cells.filter((to) => canSee(grid, to, from)).map(id)).toEqual(byLines);
        const isFloor = (cell) => !inside.stopsSight(cell);
        expect(fieldOfView(grid, from).cells.map(id).filter(isFloor)).toEqual(byLines.filter(isFloor));
      }
    }
  });

  it.each(ALL_MOVES)('takes in the whole of an empty board, with %s', (moves) => {
    const grid = createGrid({ width: 9, height: 8, moves });
    for (const from of [at(0, 0), at(8, 1), at(1, 7), at(4, 4)]) expect(fieldOfView(grid, from).cells).toHaveLength(72);
  });

  it('shows the whole of a room, and nothing behind a pillar or a wall', () => {
    const grid = gridFrom(`
      # # # # # # # # # .
      # . . . . . . . # .
      # . . . # . . . # .
      # . . . . . . . # .
      # # # # # # # # # .`);
    expect(picture(grid, fieldOfView(grid, at(1, 2)).cells)).toEqual(
      drawn(`
      * * * * * * * * * .
      * * * * * * * * * .
      * * * * * . . . # .
      * * * * * * * * * .
      * * * * * * * * * .`),
    );
  });

  it('is round on squares, and counts steps on hexes', () => {
    const seen = (moves) => fieldOfView(createGrid({ width: 9, height: 9, moves }), at(4, 4), 2).cells.length;
    expect([seen('eight'), seen('hex-even-columns')]).toEqual([13, 19]);
  });

  it('crosses a chasm but not a thicket', () => {
    const grid = gridFrom('.#...', { opaque: [null, false, null, true, null] });
    expect([1, 2, 3, 4].map((x) => canSee(grid, at(0, 0), at(x, 0)))).toEqual([true, true, true, false]);
  });

  it('finds no crack in a fence, or where it meets a wall', () => {
    const fences = [0, 1, 3, 4].map((y) => ({ x: 1, y, side: 'east' }));
    const grid = gridFrom('.....\n.....\n.##..\n.....\n.....', { fences });
    for (const from of [0, 1, 3, 4].flatMap((y) => [at(0, y), at(1, y)])) {
      expect(fieldOfView(grid, from).cells.filter(({ x, y }) => x > 1 && y !== 2)).toEqual([]);
    }
  });
});
