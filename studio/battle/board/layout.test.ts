import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGrid } from '../../../src/nav/index.js';
import { Layout } from './layout.js';
import { borders } from './outline.js';

const MOVES = ['four', 'hex-odd-rows', 'hex-even-rows', 'hex-odd-columns', 'hex-even-columns'];
const SIZE = { width: 5, height: 4 };
const CELLS = Array.from({ length: 20 }, (_, i) => ({ x: i % 5, y: Math.floor(i / 5) }));

const area = (loop) => loop.reduce((sum, b, i) => sum + loop.at(i - 1).x * b.y - b.x * loop.at(i - 1).y, 0) / 2;

describe.each(MOVES)('a board with %s moves', (moves) => {
  const layout = new Layout({ ...SIZE, moves });

  it('draws side by side exactly the cells that a step joins', () => {
    const grid = createGrid({ ...SIZE, moves });
    const indexes = (cells) => cells.map((cell) => layout.index(cell)).sort();
    for (const cell of CELLS) {
      const touching = layout.corners.map((_, side) => layout.across(cell, side));
      expect(indexes(touching.filter((next) => layout.contains(next)))).toEqual(indexes(grid.neighbors(cell)));
    }
  });

  it('gives a click just inside any corner to that cell', () => {
    for (const cell of CELLS) {
      const { x, y } = layout.center(cell);
      for (const corner of layout.corners) {
        expect(layout.cellAt({ x: x + 0.97 * corner.x, y: y + 0.97 * corner.y })).toEqual(cell);
      }
    }
  });

  it('covers the cells that a large unit does', () => {
    const grid = createGrid({ width: 9, height: 9, moves });
    const covered = layout.footprint({ x: 4, y: 4 }, 3);
    expect(covered).toHaveLength(layout.isHex ? 19 : 9);
    expect(Math.max(...covered.map((cell) => grid.distance(cell, { x: 4, y: 4 })))).toBe(layout.isHex ? 2 : 4);
  });

  it('outlines any cells with loops that enclose just their area', () => {
    fc.assert(
      fc.property(fc.subarray(CELLS), (cells) => {
        const enclosed = borders(layout, cells).reduce((sum, loop) => sum + area(loop), 0);
        expect(enclosed).toBeCloseTo(cells.length * area(layout.corners), 4);
      }),
    );
  });
});
