// Painting and dragging, by pointer and by keyboard.
import type { Point } from 'denizen/nav';
import type { FlatSurface } from '../canvas/flat-surface.js';
import { endRadius } from './renderer.js';
import type { Sandbox } from './sandbox.js';
import { GRASS, type Terrain } from './terrain.js';

type Grip = { end: 'start' | 'goal' } | { terrain: Terrain; last: Point };

const STEPS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);
const LONG_STEP = 5;

const isSame = (a: Point | undefined, b: Point | undefined): boolean => a?.x === b?.x && a?.y === b?.y;

/** Takes the presses that paint or drag, and leaves the others to the surface, which pans. Returns what undoes it. */
export function followPointer({ canvas, camera }: FlatSurface, sandbox: Sandbox): () => void {
  const closing = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, listener, { capture: true, signal: closing.signal });
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => camera.toScene({ x: offsetX, y: offsetY });
  const cellAt = (point: Point): Point | undefined => {
    const cell = sandbox.board.lattice.cellAt(point);
    return sandbox.board.grid.contains(cell.x, cell.y) ? cell : undefined;
  };
  const endAt = (point: Point): 'start' | 'goal' | undefined =>
    (['start', 'goal'] as const).find((end) => {
      const { x, y } = sandbox.board.lattice.centerOf(sandbox.question[end]);
      return Math.hypot(x - point.x, y - point.y) <= 1.25 * endRadius(camera.scale);
    });
  /** A quick hand skips cells between events, so the whole line is painted. */
  const paintLine = (from: Point, to: Point, terrain: Terrain): void => {
    const steps = Math.ceil(4 * Math.hypot(to.x - from.x, to.y - from.y)) + 1;
    for (let i = 0; i <= steps; i++) {
      const cell = cellAt({ x: from.x + ((to.x - from.x) * i) / steps, y: from.y + ((to.y - from.y) * i) / steps });
      if (cell) sandbox.board.paint(cell, terrain);
    }
  };
  let grip: Grip | undefined;

  on('pointerdown', (event) => {
    const point = pointOf(event);
    const [end, cell] = [event.button === 0 ? endAt(point) : undefined, cellAt(point)];
    const terrain = event.button === 2 ? GRASS : event.button === 0 ? sandbox.brush : undefined;
    if (end) grip = { end };
    else if (terrain && cell) {
      grip = { terrain, last: point };
      sandbox.beginStroke();
      sandbox.edit(({ board }) => board.paint(cell, terrain, event.shiftKey));
    } else return;
    event.stopImmediatePropagation();
    canvas.setPointerCapture(event.pointerId);
  });
  on('pointermove', (event) => {
    const point = pointOf(event);
    const { lattice, version } = sandbox.board;
    if (grip && 'end' in grip) {
      const cell = lattice.clamp(lattice.cellAt(point));
      if (!isSame(cell, sandbox.question[grip.end])) sandbox.ask({ [grip.end]: cell });
    } else if (grip) {
      paintLine(grip.last, point, grip.terrain);
      grip.last = point;
    }
    const isOnEnd = grip ? 'end' in grip : endAt(point) !== undefined;
    canvas.style.cursor = isOnEnd
      ? grip
        ? 'grabbing'
        : 'grab'
      : sandbox.brush && cellAt(point)
        ? 'crosshair'
        : 'move';
    if (version !== sandbox.board.version || !isSame(cellAt(point), sandbox.cursor))
      sandbox.set({ cursor: cellAt(point) });
  });
  on('lostpointercapture', () => {
    grip = undefined;
  });
  on('pointerleave', () => sandbox.set({ cursor: undefined }));
  on('contextmenu', (event) => event.preventDefault());
  return () => closing.abort();
}

/** Arrows move the cursor, and Space or Enter paints under it. */
export function handleKey(event: KeyboardEvent, { camera }: FlatSurface, sandbox: Sandbox): void {
  const { board, brush, cursor = sandbox.question.start } = sandbox;
  const step = STEPS.get(event.key)?.map((length) => length * (event.shiftKey ? LONG_STEP : 1));
  if (step) {
    const next = board.lattice.clamp({ x: cursor.x + step[0], y: cursor.y + step[1] });
    const { x, y } = camera.toScreen(board.lattice.centerOf(next));
    if (x < 0 || y < 0 || x > camera.width || y > camera.height) camera.centerOn(board.lattice.centerOf(next));
    sandbox.set({ cursor: next });
  } else if ((event.key === ' ' || event.key === 'Enter') && brush && sandbox.cursor) {
    sandbox.beginStroke();
    sandbox.edit(() => board.paint(cursor, brush, event.shiftKey));
  } else return;
  event.preventDefault();
}
