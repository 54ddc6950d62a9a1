// What `denizen path` prints. Its coordinates are the file's tiles.
import { DenizenError } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import type { GameMap } from '../../formats/maps/game-map.js';
import { createPathfinder, type Mover, type Point } from '../../nav/index.js';

import { drawMap } from '../map/picture.js';
import { type MapRequest, openRequested, showNotes } from '../map/report.js';
import { colors, plural, print, printJson } from '../terminal.js';

interface PathRequest extends MapRequest, Mover {
  readonly from: string;
  readonly to: string;
  readonly nearest?: boolean;
  readonly json?: boolean;
}

function findCell(map: GameMap, option: string, text: string): Point {
  const [, x, y] = /^\s*[[(]?\s*(-?\d+)\s*,\s*(-?\d+)\s*[\])]?\s*$/.exec(text) ?? [];
  const object = map.objects.find(({ name }) => name === text) ?? map.objects.find((each) => each.class === text);
  if (x === undefined && !(text && object)) {
    const names = new Set(map.objects.flatMap((each) => each.name || each.class || []));
    const message = `${option} must be a tile, such as 3,4, or an object's name, not "${text}".${hint(text, names)}`;
    throw new DenizenError('bad-argument', message);
  }
  const cell = object && x === undefined ? object.at : map.cellOf({ x: Number(x), y: Number(y) });
  if (map.tileOf(cell)) return cell;
  throw new DenizenError(
    'bad-argument',
    `${option} ${text} is outside the map, which is ${map.width} × ${map.height}.`,
  );
}

export async function showPath(file: string, request: PathRequest): Promise<void> {
  const { from, to, nearest, class: movement, size, json, ...options } = request;
  const [map, inline] = await openRequested(file, options);
  const [start, goal] = [findCell(map, '--from', from), findCell(map, '--to', to)];
  const path = createPathfinder(map.grid).findPath(start, goal, { nearest, class: movement, size });
  const tileOf = (cell: Point): number[] => Object.values(map.tileOf(cell) as Point);
  showNotes(map);
  if (json) return printJson(path && { ...path, cells: path.cells.map(tileOf) });

  const marks = new Map<number, string>();
  const mark = ({ x, y }: Point, text: string): unknown => marks.set(y * map.grid.width + x, colors.bold(text));
  for (const cell of path?.cells.slice(1, path.complete ? -1 : undefined) ?? []) mark(cell, colors.yellow('*'));
  mark(start, colors.green('A'));
  mark(goal, colors.red('B'));
  const written = (cell: Point): string => `[${tileOf(cell).join(', ')}]`;
  print(...drawMap(inline, marks), '');
  const cause = map.grid.costAt(goal.x, goal.y, movement) === Infinity ? ', which is a wall' : '';
  const failure = `No path leads from ${written(start)} to ${written(goal)}${cause}.`;
  if (!path) return print(`${failure} --nearest goes as near as it can.`);
  const end = written(path.cells[path.cells.length - 1]);
  const figures = `${plural(path.cells.length - 1, 'step')}, cost ${Number(path.cost.toFixed(3))}`;
  print(
    path.complete ? `From ${written(start)} to ${end}: ${figures}.` : `${failure} The nearest is ${end}: ${figures}.`,
  );
}
