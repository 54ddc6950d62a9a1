// What the playground asks of denizen/nav, and what it shows of the reply.
import { createField, createFleeField, fieldOfView, type Path, type Point, smoothPath } from 'denizen/nav';
import { mix } from '../art/color.js';
import type { EditableMap } from './board.js';

export interface NavQuery {
  readonly view: 'path' | 'reach' | 'field' | 'sight' | 'crowd';
  readonly start: Point;
  readonly goal: Point;
  readonly budget: number;
  readonly radius: number;
  readonly bodies: number;
  readonly flee: boolean;
  readonly smooth: boolean;
}

export interface QueryResult {
  readonly summary: string;
  /** The call that gives this, as a game would write it. */
  readonly code: string;
  readonly path?: Path | null;
  /** The path's turning points, when it is smoothed. */
  readonly turns?: readonly Point[];
  /** A color to lay over a cell, as `#rrggbbaa`. */
  readonly wash?: (cell: Point) => string | undefined;
  /** The region to outline. */
  readonly has?: (cell: Point) => boolean;
  readonly costAt?: (cell: Point) => number;
  readonly next?: (cell: Point) => Point | null;
  /** In sight, whether the line from A to B is clear. */
  readonly sees?: boolean;
}

const CROWD_CODE = `const crowd = createCrowd(grid);
crowd.add('ada', { at: a });
crowd.goTo('ada', b);
crowd.advance(1 / 60);`;
const SHADE = '#1d1830';
const SHADES = 24;
const [NEAR, MIDWAY, FAR] = ['#fff2b3', '#ee8a62', '#55407f'];
const RAMP = Array.from({ length: SHADES + 1 }, (_, i) => {
  const share = (2 * i) / SHADES;
  return `${share < 1 ? mix(NEAR, MIDWAY, share) : mix(MIDWAY, FAR, share - 1)}d0`;
});

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
const figures = ({ cells, cost }: Path): string =>
  `${counted(cells.length - 1, 'step')}, cost ${Number(cost.toFixed(2))}`;

function findPath({ finder, grid }: EditableMap, { start, goal, smooth }: NavQuery): QueryResult {
  const path = finder.findPath(start, goal, { nearest: true });
  const summary = path?.complete
    ? `A to B: ${figures(path)}`
    : `No way to B.${path ? ` Nearest: ${figures(path)}` : ''}`;
  const query = 'const path = finder.findPath(\n  a, b, { nearest: true });';
  if (!smooth || !path) return { summary, path, code: query };
  return { summary, path, turns: smoothPath(grid, path), code: `${query}\nsmoothPath(grid, path);` };
}

function findReach({ finder }: EditableMap, { start, goal, budget }: NavQuery): QueryResult {
  const reach = finder.reach(start, budget);
  const has = (cell: Point): boolean => reach.costTo(cell) < Infinity;
  return {
    summary: `A reaches ${counted(reach.cells.length, 'cell')}, ${has(goal) ? 'B among them' : 'but not B'}`,
    code: `finder.reach(a, ${budget});`,
    path: reach.pathTo(goal),
    wash: (cell) => (has(cell) ? '#e4f4ff60' : `${SHADE}58`),
    has,
    costAt: (cell) => reach.costTo(cell),
  };
}

function findField({ grid }: EditableMap, { start, goal, flee }: NavQuery): QueryResult {
  const field = flee ? createFleeField(grid, [goal]) : createField(grid, [goal]);
  let [least, most] = [Infinity, -Infinity];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.costAt(x, y) < Infinity ? field.costAt({ x, y }) : Infinity;
      if (cost < Infinity) [least, most] = [Math.min(least, cost), Math.max(most, cost)];
    }
  }
  const path = field.pathFrom(start);
  const isOpen = (cell: Point): boolean => grid.costAt(cell.x, cell.y) < Infinity;
  const shadeOf = (cost: number): string => RAMP[Math.round((SHADES * (cost - least)) / (most - least || 1))];
  return {
    summary: path ? `A ${flee ? 'flees' : 'follows the flow'}: ${figures(path)}` : 'The field does not reach A',
    code: `${flee ? 'createFleeField' : 'createField'}(grid, [b]).next(a);`,
    path,
    wash: (cell) => (!isOpen(cell) ? undefined : (shadeOf(field.costAt(cell)) ?? `${SHADE}80`)),
    next: (cell) => (isOpen(cell) ? field.next(cell) : null),
  };
}

function findSight({ grid }: EditableMap, { start, goal, radius }: NavQuery): QueryResult {
  const view = fieldOfView(grid, start, radius);
  return {
    summary: `A sees ${counted(view.cells.length, 'cell')}, ${view.has(goal) ? 'B among them' : 'but not B'}`,
    code: `fieldOfView(grid, a, ${radius});`,
    wash: (cell) => (view.has(cell) ? undefined : `${SHADE}a8`),
    sees: view.has(goal),
  };
}

export function answer(board: EditableMap, question: NavQuery): QueryResult {
  if (question.view === 'crowd') return { summary: '', code: CROWD_CODE };
  return { path: findPath, reach: findReach, field: findField, sight: findSight }[question.view](board, question);
}
