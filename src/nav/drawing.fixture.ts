import { createGrid } from './index.js';

const rowsOf = (drawing) =>
  drawing
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', ''));

export const at = (x, y) => ({ x, y });

/** `#` is a wall, a digit is a cost, and anything else costs 1. */
export function gridFrom(drawing, options = {}) {
  const rows = rowsOf(drawing);
  const cost = (x, y) => (rows[y][x] === '#' ? Infinity : Number(rows[y][x]) || 1);
  return createGrid({ width: rows[0].length, height: rows.length, cost, ...options });
}

/** Draws a grid's walls, with a star on each of some cells. */
export function picture(grid, cells) {
  const mark = (x, y) => (cells.some((c) => c.x === x && c.y === y) ? '*' : grid.costAt(x, y) < Infinity ? '.' : '#');
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => mark(x, y)).join(''),
  );
}

export const drawn = rowsOf;
