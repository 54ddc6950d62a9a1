// Lays one or more map files side by side as the rows of a single map.
import type * as z from 'zod/mini';
import { sortedEntries } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import { DX, DY, GridGeometry, SIDES } from '../../nav/grid/geometry.js';
import type { Moves, Point } from '../../nav/index.js';
import { type LegendEntry, symbolsOf, type WorldMap } from '../../schema/map.js';
import type { Reading } from '../../schema/map-file.js';
import { drawRows, Palette } from '../../schema/map-palette.js';
import { terrainFor } from '../../schema/map-terrain.js';
import type { Reader } from '../text.js';
import { type Frame, frameOf } from './geometry/frame.js';
import { checkMapSize, type MapFile, mapError } from './map-file.js';
import { readMapFile } from './read.js';
import { type TerrainFunction, withConvention } from './terrain/convention.js';
import { notesOn } from './terrain/notes.js';
import { type Painting, paint } from './terrain/paint.js';
import { type Legend, listOf, Rulebook } from './terrain/rulebook.js';

/** One map file and its position in the combined map. */
export interface Area extends Frame {
  readonly name: string;
  readonly file: MapFile;
  readonly reading: Reading;
  readonly left: number;
  readonly top: number;
}

export interface AreaSource extends Reading {
  readonly file: string;
  readonly name?: string;
}

/** Attacks pass through walls unless a world says otherwise, so files are placed far apart. */
const GAP = 8;
/** A row of files wraps at about this width. */
const SHELF = LIMITS.gridSide / 4;
const VOID: LegendEntry = { name: 'void', wall: true };

/** Files begin on even rows and columns, so that the same hexes stay shifted. */
const pastGap = (edge: number): number => edge + GAP + (edge % 2);

export function contains({ width, height }: MapFile, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The first file keeps its own coordinates. */
export async function openAreas(sources: readonly AreaSource[], read: Reader): Promise<Area[]> {
  const areas: Area[] = [];
  let [right, shelfTop, bottom] = [0, 0, 0];
  for (const { file: path, name, ...reading } of sources) {
    const layers = [...listOf(reading.layers), ...listOf(reading.walls)];
    const file = await readMapFile(path, read, { level: reading.level, layers });
    const frame = frameOf(file);
    if (right > SHELF) [right, shelfTop] = [0, pastGap(bottom)];
    const [left, top] = [right && pastGap(right), shelfTop];
    [right, bottom] = [left + frame.width, Math.max(bottom, top + frame.height)];
    checkMapSize(right, bottom, () => ({ file: path }));
    const cellOf = (tile: Point): Point => {
      const { x, y } = frame.cellOf(tile);
      return { x: x + left, y: y + top };
    };
    const tileOf = ({ x, y }: Point): Point => frame.tileOf({ x: x - left, y: y - top });
    const stem = path.replace(/^.*[/\\]|\.[^.]*$/g, '');
    areas.push({ ...frame, name: name ?? reading.level ?? stem, file, reading, left, top, cellOf, tileOf });
  }
  return areas;
}

/** A hex file has only one way to move, and Moving AI's maps are made for eight. */
export function movesOn(areas: readonly Area[], asked: Moves | undefined): Moves {
  const hexOf = ({ file }: Area): string | undefined => (file.layout.startsWith('hex') ? file.layout : undefined);
  const drawn = areas.filter(({ file }) => file.format === 'tiled');
  const odd = drawn.find((area) => hexOf(area) !== hexOf(drawn[0]));
  if (odd) {
    const message = `Its layout is ${odd.file.layout}, so it cannot join ${drawn[0].file.file}, which is ${drawn[0].file.layout}.`;
    throw mapError(() => ({ file: odd.file.file }), message);
  }
  const hex = drawn[0] && (hexOf(drawn[0]) as Moves | undefined);
  return hex ?? asked ?? (areas[0].file.format === 'movingai' ? 'eight' : 'four');
}

/** How the tiles of all the files become terrain, besides each file's own `Reading`. */
export interface Interpretation {
  readonly legend: Legend;
  /** The schema of a legend's entry. */
  readonly schema: z.ZodMiniObject;
  readonly moves: Moves;
  /** Cells that must not be walls: a door is usually drawn in one. */
  readonly openings: readonly Point[];
  readonly convention: TerrainFunction | undefined;
}

type Fences = NonNullable<WorldMap['fences']>;

export interface Drawing extends Pick<WorldMap, 'rows' | 'legend'> {
  readonly fences: Fences;
  /** Those of each area. */
  readonly notes: readonly string[][];
}

/** Each fence once, and none on the map's border or between cells that share only a corner. */
function fencesOn(area: Area, edges: Painting['edges'], shape: GridGeometry): Fences {
  const fences = new Map<string, Fences[number]>();
  for (const edge of edges.filter((tiles) => tiles.every((tile) => contains(area.file, tile)))) {
    const [a, b] = edge.map(area.cellOf).sort((p, q) => p.y - q.y || p.x - q.x);
    const side = SIDES.slice(0, shape.hex ? 8 : 4).find((_, i) => {
      const direction = shape.directionOf(a.x, a.y, i);
      return a.x + DX[direction] === b.x && a.y + DY[direction] === b.y;
    });
    if (side) fences.set(`${a.x} ${a.y} ${side}`, { at: [a.x, a.y], side });
  }
  return [...fences.values()];
}

export function drawAreas(
  areas: readonly Area[],
  { legend, schema, moves, openings, convention }: Interpretation,
): Drawing {
  const palette = new Palette();
  // A script may name a character that no cell has yet.
  for (const [key, entry] of sortedEntries(legend)) {
    if (symbolsOf(key).length === 1) palette.legend[symbolsOf(key)[0]] = entry;
  }
  const shape = new GridGeometry(1, 1, moves);
  const sides = SIDES.filter((_, side) => shape.directionOf(0, 0, side) >= 0);
  const rulebooks = areas.map(({ reading }) => new Rulebook(reading, legend, schema, sides));
  const paintings = areas.map(({ file }, i) => {
    const painting = paint(file, rulebooks[i], palette);
    return convention === undefined ? painting : withConvention(painting, convention, file, rulebooks[i], palette);
  });
  const width = Math.max(...areas.map((area) => area.left + area.width));
  const height = Math.max(...areas.map((area) => area.top + area.height));
  const doors = new Set(openings.map(({ x, y }) => y * width + x));
  const covers = ({ left, top, width, height }: Area, x: number, y: number): boolean =>
    x >= left && y >= top && x < left + width && y < top + height;

  let [index, outside] = [0, ''];
  const rows = drawRows(width, height, (x, y) => {
    if (index < 0 || !covers(areas[index], x, y)) index = areas.findIndex((area) => covers(area, x, y));
    const tile = areas[index]?.tileOf({ x, y });
    if (!tile || !contains(areas[index].file, tile)) {
      outside ||= palette.symbolFor(VOID, '_');
      return outside;
    }
    const symbol = paintings[index].symbolAt(tile.x, tile.y);
    const isShut = doors.has(y * width + x) && terrainFor(symbol, palette.legend[symbol]).wall;
    return isShut ? palette.symbolFor({ name: 'door' }, '+') : symbol;
  });
  return {
    rows,
    legend: palette.legend,
    fences: areas.flatMap((area, i) => fencesOn(area, paintings[i].edges, shape)),
    notes: areas.map(({ file }, i) => notesOn(file, paintings[i], rulebooks[i], convention !== undefined)),
  };
}
