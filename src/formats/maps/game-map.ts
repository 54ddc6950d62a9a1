// `readMap`: loads a map file as a grid, without a world.
import * as z from 'zod/mini';
import { isRecord } from '../../core/data.js';
import { DenizenError, describeValue, type Problem } from '../../core/errors.js';
import type { Corners, Grid, Moves, Point, Side } from '../../nav/index.js';
import { checkDocument } from '../../schema/check.js';
import { mapFields, mapProblems, mapSchema, terrainFields, type WorldMap } from '../../schema/map.js';
import { readingFields } from '../../schema/map-file.js';
import { compileMap } from '../../schema/map-grid.js';
import { fetchBytes } from '../fetch.js';
import type { Reader } from '../text.js';
import { contains, drawAreas, movesOn, openAreas } from './areas.js';
import { drawnDoors, endsOf } from './doors.js';
import type { MapFacts, MapLayer, MapObject } from './map-file.js';
import { strayNames } from './terrain/rulebook.js';

/** What a legend may say of a terrain. */
export interface TerrainOptions {
  readonly name?: string;
  /** Default 1. */
  readonly cost?: number;
  readonly wall?: boolean;
  /** By default, walls stop sight and nothing else does. */
  readonly opaque?: boolean;
  /** By movement class, in place of `cost` and `wall`. */
  readonly costs?: Readonly<Record<string, number | 'wall'>>;
  /** The only sides by which it can be entered. */
  readonly enter?: readonly Side[];
  /** The only sides by which it can be left. */
  readonly leave?: readonly Side[];
}

export interface MapOptions {
  /** The level of an LDtk project. By default, the first. */
  readonly level?: string;
  /** The layers, tiles or true/false properties that are walls. By default, those with the usual names. */
  readonly walls?: string | readonly string[];
  /** The layer whose numbers are costs, or `true` for those of a CSV file. */
  readonly costs?: string | boolean;
  /** The only layers that terrain is read from. By default, all. */
  readonly layers?: string | readonly string[];
  /** Terrain by character, value, tile id, or the name of a tile, layer or object class; also `empty` and `other`. */
  readonly legend?: Readonly<Record<string, TerrainOptions>>;
  /** Default `'four'`, or `'eight'` for Moving AI. A hex map of Tiled's has its own. */
  readonly moves?: Moves;
  readonly corners?: Corners;
}

/** A map file, read whole. */
export interface GameMap extends MapFacts {
  /** Ready for `createPathfinder`, or to be a world's `map`. */
  readonly grid: Grid;
  /** From the bottom up. */
  readonly layers: readonly MapLayer[];
  /** Their places are cells of `grid`. */
  readonly objects: readonly MapObject[];
  /** What the file has in a cell of `grid`. Later edits to the grid do not change it. */
  terrainAt(cell: Point): TerrainOptions & { readonly name: string; readonly cost: number; readonly wall: boolean };
  /** A tile and its cell have the same coordinates, except on a staggered isometric map. */
  cellOf(tile: Point): Point;
  /** Null for a cell with no tile, as lie around a staggered isometric map. */
  tileOf(cell: Point): Point | null;
}

const optionsSchema = z.strictObject({
  ...readingFields,
  moves: z.optional(z.enum(mapFields.moves.def.innerType.options)),
  corners: mapFields.corners,
  legend: mapSchema({}).shape.legend,
});

function refuse(problems: readonly Problem[], file: string): void {
  if (problems.length > 0)
    throw new DenizenError(
      'bad-argument',
      problems.map((problem) => ({ ...problem, file })),
    );
}

/** `readMap`, and the rows and legend that its grid was made from. */
export async function openMap(file: string, options: MapOptions, read: Reader): Promise<[GameMap, WorldMap]> {
  if (typeof file !== 'string')
    throw new DenizenError('bad-argument', `A map needs a path, not ${describeValue(file)}.`);
  const { legend, moves, corners, ...reading } = checkDocument('bad-argument', optionsSchema, options);
  const areas = await openAreas([{ ...reading, file }], read);
  const [area] = areas;
  refuse(strayNames(reading, legend, [area.file]), file);
  const links = drawnDoors(areas);
  const drawing = drawAreas(areas, legend, z.strictObject(terrainFields), endsOf(links));
  const inline = { moves: movesOn(areas, moves), corners, ...drawing, links };
  refuse(
    mapProblems(inline).map(({ path, message }) => ({ path: path.slice(1), message })),
    file,
  );

  const { grid, terrains, cells } = compileMap(inline);
  const { objectLayers: _, file: __, layers, objects, ...facts } = area.file;
  const map: GameMap = {
    ...facts,
    grid,
    layers: layers.map(({ name, width, height, tiles, properties }) => ({ name, width, height, tiles, properties })),
    objects: objects.map(({ names, origin, parent, corners, ...object }) => ({
      ...object,
      at: area.cellOf(object.at),
      cells: () => object.cells().map(area.cellOf),
    })),
    terrainAt({ x, y }): ReturnType<GameMap['terrainAt']> {
      if (!grid.contains(x, y)) throw new DenizenError('bad-argument', `(${x}, ${y}) is no cell of the map.`);
      const { symbol: _symbol, ...terrain } = terrains[cells[y * grid.width + x]];
      return terrain;
    },
    cellOf: area.cellOf,
    tileOf: (cell) => (contains(area.file, area.tileOf(cell)) ? area.tileOf(cell) : null),
  };
  return [map, inline];
}

/**
 * Reads a map of Tiled, LDtk or Moving AI, or a CSV or text file, with the tilesets, templates and levels that it
 * names. Files are fetched from the server unless `read` is given. Images are never read.
 */
export async function readMap(file: string, options: MapOptions & { readonly read?: Reader } = {}): Promise<GameMap> {
  if (!isRecord(options))
    throw new DenizenError('bad-argument', `Options must be an object, not ${describeValue(options)}.`);
  const { read = fetchBytes, ...rest } = options;
  return (await openMap(file, rest, read as Reader))[0];
}
