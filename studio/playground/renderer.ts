// Draws the playground. The ground is kept from frame to frame, as most frames only move the cursor.
import type { Point } from 'denizen/nav';
import { INK } from '../art/color.js';
import { blankCanvas, Pen } from '../art/pen.js';
import type { FlatSurface } from '../canvas/flat-surface.js';
import type { EditableMap } from './board.js';
import { drawCrowd } from './crowd-renderer.js';
import type { QueryResult } from './query.js';
import type { Sandbox } from './sandbox.js';
import {
  CELLS_SHOW,
  DETAILS_SHOW,
  distantColor,
  drawFloor,
  drawStanding,
  fillCells,
  miniature,
} from './terrain-renderer.js';

export const END_COLORS = { start: '#3f86e0', goal: '#e2524b' };
const ROUTE = '#fffaf0';
const BARRED = '#ff8d82';
const NUMBERS_SHOW = 24;

/** In the scene's units, the radius of A and B, which stay large enough to grab from afar. */
export const endRadius = (scale: number): number => Math.max(0.42, 10 / scale);

/** Remembers the last thing made, for as long as what it was made from stays the same. */
function keeper<Value>(): (from: readonly unknown[], make: () => Value) => Value {
  let kept: { from: readonly unknown[]; value: Value } | undefined;
  return (from, make) => {
    if (!kept?.from.every((each, i) => each === from[i])) kept = { from, value: make() };
    return kept.value;
  };
}

function drawArrows(
  pen: Pen,
  { lattice }: EditableMap,
  cells: readonly Point[],
  next: NonNullable<QueryResult['next']>,
): void {
  const [all, arrow] = [new Path2D(), new Path2D('M-.17 0H.17M.05-.12L.18 0 .05.12')];
  for (const cell of cells) {
    const to = next(cell);
    if (!to) continue;
    const [here, there] = [lattice.centerOf(cell), lattice.centerOf(to)];
    const length = Math.hypot(there.x - here.x, there.y - here.y);
    const [cosine, sine] = [(there.x - here.x) / length, (there.y - here.y) / length];
    all.addPath(arrow, { a: cosine, b: sine, c: -sine, d: cosine, e: here.x, f: here.y });
  }
  pen.line(all, `${INK}c0`, 0.055);
}

function drawNear(pen: Pen, board: EditableMap, cells: readonly Point[], answer: QueryResult, scale: number): void {
  const { wash, has, costAt, next } = answer;
  drawFloor(pen, board, cells, scale);
  drawStanding(pen, board, cells, scale);
  if (wash) fillCells(pen, board, cells, (cell) => board.terrainAt(cell).color && wash(cell));
  if (has) pen.line(board.lattice.border(cells, has), ROUTE, Math.max(0.07, 1.5 / scale));
  if (next && scale >= DETAILS_SHOW) drawArrows(pen, board, cells, next);
  for (const cell of costAt && has && scale >= NUMBERS_SHOW ? cells.filter(has) : []) {
    const { x, y } = board.lattice.centerOf(cell);
    if (board.terrainAt(cell).detail === 'trees') pen.flat.rect(x - 0.36, y - 0.21, 0.72, 0.42, '#dcebd9', 0.2);
    pen.text(`${Number(costAt?.(cell).toFixed(1))}`, x, y, 0.34, 0.8, INK);
  }
}

/** Where a path takes a door, the pen is lifted. */
function drawRoute(pen: Pen, { lattice, grid }: EditableMap, cells: readonly Point[], scale: number): void {
  const isDoor = (from: Point, to: Point): boolean => grid.distance(from, to) > 1 && grid.stepCost(from, to) < Infinity;
  const line = new Path2D();
  for (const [i, cell] of cells.entries()) {
    const { x, y } = lattice.centerOf(cell);
    if (i > 0 && !isDoor(cells[i - 1], cell)) line.lineTo(x, y);
    else line.moveTo(x, y);
  }
  const width = Math.max(0.15, 2.5 / scale);
  pen.line(line, INK, width + Math.max(0.11, 2 / scale));
  pen.line(line, ROUTE, width);
}

function drawDashes(pen: Pen, { lattice }: EditableMap, from: Point, to: Point, color: string, scale: number): void {
  const [a, b] = [lattice.centerOf(from), lattice.centerOf(to)];
  pen.context.setLineDash([1 / scale, 7 / scale]);
  pen.line(`M${a.x} ${a.y}L${b.x} ${b.y}`, INK, 5.5 / scale);
  pen.line(`M${a.x} ${a.y}L${b.x} ${b.y}`, color, 3.5 / scale);
  pen.context.setLineDash([]);
}

function drawOver(pen: Pen, { board, answer, question, cursor, crowd }: Sandbox, scale: number): void {
  const { lattice, grid } = board;
  const { path, sees } = answer;
  for (const { at, name, class: kind } of board.map?.objects ?? []) {
    if (!(name || kind) || !grid.contains(at.x, at.y)) continue;
    const { x, y } = lattice.centerOf(at);
    pen.at(x, y, Math.max(1, 16 / scale), (mark) => mark.shape('M0-.26L.22 0 0 .26-.22 0z', '#f2b84b'));
  }
  for (const { from, to } of board.links) drawDashes(pen, board, from, to, '#f2b84b', scale);
  if (path) drawRoute(pen, board, answer.turns ?? path.cells, scale);
  if (path && !path.complete) drawDashes(pen, board, path.cells[path.cells.length - 1], question.goal, BARRED, scale);
  if (sees !== undefined) drawDashes(pen, board, question.start, question.goal, sees ? ROUTE : BARRED, scale);
  if (crowd) drawCrowd(pen, board, crowd, END_COLORS, scale);
  if (cursor) {
    const outline = new Path2D();
    lattice.trace(outline, cursor, Math.max(1, 8 / scale));
    pen.line(outline, INK, 4 / scale);
    pen.line(outline, '#fff', 2 / scale);
  }
  for (const [end, letter] of [
    ['goal', 'B'],
    ['start', 'A'],
  ] as const) {
    const { x, y } = lattice.centerOf(question[end]);
    const radius = endRadius(scale);
    pen.at(x, y, radius, (token) => {
      token.flat.dot(0, 0.16, 1.14, '#2c244055');
      token.flat.dot(0, 0, 1.12, INK);
      token.flat.dot(0, 0, 1, ROUTE);
      token.flat.dot(0, 0, 0.84, END_COLORS[end]);
      token.text(letter, 0, 0, 1.15, 2, '#fff');
    });
  }
}

export function createPainter(surface: FlatSurface, sandbox: Sandbox): () => void {
  const { camera, canvas, context } = surface;
  const ground = blankCanvas(1, 1);
  const [keepGround, keepTerrain, keepWash] = [
    keeper<void>(),
    keeper<HTMLCanvasElement>(),
    keeper<HTMLCanvasElement>(),
  ];

  const penOn = (target: CanvasRenderingContext2D): Pen => {
    const ratio = surface.pixelRatio;
    target.setTransform(camera.scale * ratio, 0, 0, camera.scale * ratio, camera.x * ratio, camera.y * ratio);
    return new Pen(target);
  };
  const drawGround = (): void => {
    const { board, answer } = sandbox;
    Object.assign(ground.canvas, { width: canvas.width, height: canvas.height });
    const pen = penOn(ground);
    if (camera.scale >= CELLS_SHOW) {
      drawNear(pen, board, board.lattice.cellsIn(camera.view()), answer, camera.scale);
      return;
    }
    const { wash } = answer;
    const { width, height } = board.lattice.box;
    ground.imageSmoothingEnabled = camera.scale * surface.pixelRatio < 2;
    const terrain = keepTerrain([board, board.version], () =>
      miniature(board, (cell) => distantColor(board.terrainAt(cell))),
    );
    ground.drawImage(terrain, 0, 0, width, height);
    const washOf = (cell: Point): string | undefined => board.terrainAt(cell).color && wash?.(cell);
    if (wash)
      ground.drawImage(
        keepWash([answer], () => miniature(board, washOf)),
        0,
        0,
        width,
        height,
      );
  };

  return () => {
    const { board, answer } = sandbox;
    keepGround(
      [board, board.version, answer.wash, camera.x, camera.y, camera.scale, canvas.width, canvas.height],
      drawGround,
    );
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(ground.canvas, 0, 0);
    drawOver(penOn(context), sandbox, camera.scale);
  };
}
