// Draws the terrain: cell by cell from near, and as one pixel for each cell from afar.
import type { Point } from 'denizen/nav';
import { darker, INK, lighter, noise, SHADOW } from '../art/color.js';
import { blankCanvas, Pen } from '../art/pen.js';
import { tree } from '../art/props.js';
import type { EditableMap } from './board.js';
import { isBlock, type Terrain } from './terrain.js';

/** In screen pixels for each cell. */
export const CELLS_SHOW = 9;
export const DETAILS_SHOW = 15;
const BLOCK_HEIGHT = 0.2;
const TREE_SIZE = 0.37;
const TREE_PIXELS = 64;

/** Fills cells with their colors, one path for each color. */
export function fillCells(
  pen: Pen,
  board: EditableMap,
  cells: readonly Point[],
  colorOf: (cell: Point) => string | undefined,
  scale = 1,
  drop = 0,
): void {
  const paths = new Map<string, Path2D>();
  for (const cell of cells) {
    const color = colorOf(cell);
    if (color === undefined) continue;
    if (!paths.has(color)) paths.set(color, new Path2D());
    board.lattice.trace(paths.get(color) as Path2D, cell, scale, drop);
  }
  for (const [color, path] of paths) pen.flat.shape(path, color);
}

/** A picture with one pixel for each cell. Colors are `#rrggbb` or `#rrggbbaa`. */
export function miniature({ grid }: EditableMap, colorOf: (cell: Point) => string | undefined): HTMLCanvasElement {
  const context = blankCanvas(grid.width, grid.height);
  const image = context.createImageData(grid.width, grid.height);
  const pixels = new DataView(image.data.buffer);
  const values = new Map<string | undefined, number>([[undefined, 0]]);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const color = colorOf({ x, y });
      if (!values.has(color)) values.set(color, Number.parseInt(`${color?.slice(1)}`.padEnd(8, 'f'), 16));
      pixels.setUint32(4 * (y * grid.width + x), values.get(color) as number);
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** From afar a wall has no height to show, so it is darker instead. */
export function distantColor(terrain: Terrain): string | undefined {
  if (terrain.cost < Infinity || terrain.detail === 'waves') return terrain.color;
  return isBlock(terrain) ? '#4d4660' : terrain.color && '#3f7a4e';
}

const trees: HTMLCanvasElement[] = [];

function drawTree(pen: Pen, { x, y }: Point, style: number): void {
  const { box, paint } = tree(style);
  if (!trees[style]) {
    const context = blankCanvas(box.width * TREE_PIXELS, box.height * TREE_PIXELS);
    context.setTransform(TREE_PIXELS, 0, 0, TREE_PIXELS, -box.x * TREE_PIXELS, -box.y * TREE_PIXELS);
    new Pen(context).at(0, 0, 1, paint, 1.7);
    trees[style] = context.canvas;
  }
  const [left, top] = [x + box.x * TREE_SIZE, y + 0.4 + box.y * TREE_SIZE];
  pen.context.drawImage(trees[style], left, top, box.width * TREE_SIZE, box.height * TREE_SIZE);
}

const MARKS = {
  tufts: {
    share: 0.22,
    shape: 'M-.09.05l-.03-.11M0 .05v-.15M.09.05l.03-.11',
    tint: (color: string) => darker(color, 0.16),
  },
  reeds: {
    share: 1,
    shape: 'M-.2.14h.4M-.08.14l-.04-.22M.02.14v-.3M.1.14l.05-.18',
    tint: (color: string) => darker(color, 0.3),
  },
  waves: { share: 0.55, shape: 'M-.2 0q.1.1.2 0q.1.1.2 0', tint: (color: string) => lighter(color, 0.55) },
};

function drawMarks(pen: Pen, board: EditableMap, cells: readonly Point[]): void {
  for (const [detail, { share, shape, tint }] of Object.entries(MARKS)) {
    const [all, one] = [new Path2D(), new Path2D(shape)];
    let color: string | undefined;
    for (const cell of cells) {
      const terrain = board.terrainAt(cell);
      if (terrain.detail !== detail || noise(cell.x, cell.y) >= share) continue;
      const { x, y } = board.lattice.centerOf(cell);
      const [dx, dy] = [1, 2].map((purpose) => 0.36 * (noise(cell.x, cell.y, purpose) - 0.5));
      all.addPath(one, { e: x + dx, f: y + dy });
      color = terrain.color;
    }
    if (color) pen.line(all, tint(color), 0.045);
  }
}

/** All that lies flat. */
export function drawFloor(pen: Pen, board: EditableMap, cells: readonly Point[], scale: number): void {
  const { lattice } = board;
  // Cells overlap by a pixel, or the background would show between them.
  fillCells(pen, board, cells, (cell) => board.terrainAt(cell).color, 1 + 1 / scale);
  const isWater = (cell: Point): boolean => board.terrainAt(cell).detail === 'waves';
  pen.line(lattice.border(cells, isWater), '#d9f1f7b0', 0.07);
  const lines = new Path2D();
  for (const cell of cells) if (board.terrainAt(cell).color && !isWater(cell)) lattice.trace(lines, cell);
  pen.line(lines, `${INK}${scale >= DETAILS_SHOW ? '1c' : '0e'}`, 1 / scale);
  if (scale >= DETAILS_SHOW) drawMarks(pen, board, cells);
}

/** All that stands up. A block keeps within its own cell, so that it hides no path behind it. */
export function drawStanding(pen: Pen, board: EditableMap, cells: readonly Point[], scale: number): void {
  const { lattice } = board;
  const isWall = (cell: Point): boolean => isBlock(board.terrainAt(cell));
  const walls = cells.filter(isWall);
  const footprint = new Path2D();
  for (const cell of walls) lattice.trace(footprint, cell);
  fillCells(pen, board, walls, () => SHADOW, 1, 0.12);
  pen.context.save();
  pen.context.clip(footprint);
  fillCells(pen, board, walls, (cell) => darker(board.terrainAt(cell).color as string, 0.42), 1 + 1 / scale);
  fillCells(pen, board, walls, (cell) => board.terrainAt(cell).color, 1 + 1 / scale, -BLOCK_HEIGHT);
  fillCells(pen, board, walls, (cell) => (noise(cell.x, cell.y) < 0.4 ? '#ffffff12' : undefined), 1, -BLOCK_HEIGHT);
  pen.context.restore();
  pen.line(lattice.border(cells, isWall), INK, Math.max(0.05, 1 / scale));
  pen.line(
    lattice.border(cells, (cell) => board.terrainAt(cell).color !== undefined),
    INK,
    2 / scale,
  );
  // A map's fences and one-way sides stand between open cells.
  const isOpen = (cell: Point): boolean => board.terrainAt(cell).cost < Infinity;
  const isFenced = (cell: Point, beyond: Point | undefined): boolean =>
    beyond !== undefined && isOpen(beyond) && board.grid.stepCost(cell, beyond) === Infinity;
  if (board.map) pen.line(lattice.sides(cells.filter(isOpen), isFenced), INK, Math.max(0.1, 2 / scale));
  for (const cell of cells) {
    if (board.terrainAt(cell).detail === 'trees')
      drawTree(pen, lattice.centerOf(cell), Math.floor(5 * noise(cell.x, cell.y, 3)));
  }
}
