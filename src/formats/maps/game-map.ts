// `readMap`: loads a map file as a grid, without a world.
import * as z from 'zod/mini';
import { isRecord } from '../../core/data.js';
import { DenizenError, describeValue, type Problem } from '../../core/errors.js';
import type { Corners, Grid, Moves, Point } from '../../nav/index.js';
import { checkDocument } from '../../schema/check.js';
import { mapFields, mapProblems, mapSchema, terrainFields, type WorldMap } from '../../schema/map.js';
import { readingFields } from '../../schema/map-file.js';
import { compileMap } from '../../schema/map-grid.js';
import { fetchBytes } from '../fetch.js';
import type { Reader } from '../text.js';
import { contains, drawAreas, movesOn, openAreas } from './areas.js';
import { drawnDoors, endsOf } from './doors.js';
import { factsOf, type MapFacts, type MapFile, type MapLayer, type MapObject, publicObject } from './map-file.js';
import type { TerrainFunction, TerrainOptions } from './terrain/convention.js';
import { strayNames } from './terrain/rulebook.js';

/**
 * `walls` and `legend` match a tile by the first of: its id on a layer (`Ground/12`); its id, value or character; its
 * class, painted terrain, identifier or tag; its layer or group; `other`; and `empty`, for a cell with no tile. Letter
 * case matters only in single characters. A name that the file lacks is refused.
 *
 * Properties count on tiles and layers. An object's count if its class is `terrain`, or if it or its layer is a wall or
 * is in the legend. A value that does not fit a terrain field is left to your game. A tile's cost or wall replaces what
 * is beneath it, but nothing opens a wall layer from above. With grid-engine's properties, any layer can close a side,
 * and the highest cost counts. On squares, a large or offset tile blocks the cells under its collision shapes. A
 * layer's offset moves its terrain and objects, but not its `tiles`.
 */
export interface MapOptions {
  /** The level of an LDtk project. By default, the first. */
  readonly level?: string;
  /**
   * The layers, tiles or true/false properties that are walls. By default, those with the usual names. `collision
   * shapes` names the tiles that have them, and `[]` means none. With this, the reader makes no guesses about walls.
   */
  readonly walls?: string | readonly string[];
  /**
   * The layer whose numbers are costs, or `true` for those of a CSV file. In a CSV file, 0 and below are then walls.
   */
  readonly costs?: string | boolean;
  /** The only layers that terrain is read from. By default, all. */
  readonly layers?: string | readonly string[];
  /** Terrain by character, value, tile id, or the name of a tile, layer or object class; also `empty` and `other`. */
  readonly legend?: Readonly<Record<string, TerrainOptions>>;
  /** Default `'four'`, or `'eight'` for Moving AI. A hex map of Tiled's has its own. */
  readonly moves?: Moves;
  readonly corners?: Corners;
  /** States the game's own convention: it is asked about each cell, and overrules the file and the other options. */
  readonly terrain?: TerrainFunction;
}

/** A map file, read whole. */
export interface GameMap extends MapFacts {
  /** Ready for `createPathfinder`, or to be a world's `map`. */
  readonly grid: Grid;
  /** From the bottom up. */
  readonly layers: readonly MapLayer[];
  /** Their places are cells of `grid`. */
  readonly objects: readonly MapObject[];
  /** What the reader guessed or passed over. Each names a layer, value or property, and the option that settles it. */
  readonly notes: readonly string[];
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
  terrain: z.optional(z.unknown()),
});

function refuse(problems: readonly Problem[], file: string): void {
  if (problems.length > 0)
    throw new DenizenError(
      'bad-argument',
      problems.map((problem) => ({ ...problem, file })),
    );
}

/** @internal `readMap`, and the rows, legend and file that its grid was made from. */
export async function openMap(file: string, options: MapOptions, read: Reader): Promise<[GameMap, WorldMap, MapFile]> {
  if (typeof file !== 'string')
    throw new DenizenError('bad-argument', `A map needs a path, not ${describeValue(file)}.`);
  const {
    legend,
    moves: asked,
    corners,
    terrain: _,
    ...reading
  } = checkDocument('bad-argument', optionsSchema, options);
  const areas = await openAreas([{ ...reading, file }], read);
  const [area] = areas;
  refuse(strayNames(reading, legend, [area.file]), file);
  const links = drawnDoors(areas);
  const [moves, schema] = [movesOn(areas, asked), z.strictObject(terrainFields)];
  const { notes, ...drawing } = drawAreas(areas, {
    legend,
    schema,
    moves,
    openings: endsOf(links),
    convention: options.terrain,
  });
  const inline = { moves, corners, ...drawing, links };
  refuse(
    mapProblems(inline).map(({ path, message }) => ({ path: path.slice(1), message })),
    file,
  );

  const { grid, terrains, cells } = compileMap(inline);
  const { layers, objects } = area.file;
  const map: GameMap = {
    ...factsOf(area.file),
    grid,
    notes: notes[0],
    layers: layers.map(({ name, width, height, tiles, properties }) => ({ name, width, height, tiles, properties })),
    objects: objects.map(publicObject).map((object) => ({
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
  return [map, inline, area.file];
}

/**
 * Reads a map of Tiled, LDtk or Moving AI, or a CSV or text file, with the tilesets, templates and levels that it
 * names. Files are fetched from the server unless `read` is given. Images are never read.
 *
 * - Tiled (`.tmx`, `.tmj`, `.json`): XML, CSV and base64 layers with zlib, gzip or zstd; groups; every orientation; and
 *   painted terrain. External tilesets and templates must exist. Defaults of custom classes are in Tiled's project
 *   file, and are not read. An infinite map is its drawn tiles together with its stated size.
 * - Staggered isometric maps are renumbered along the slanted axes, so that ranges and sight are true. `grid`, objects
 *   and worlds use the new numbers. `layers`, doors and the command line use Tiled's.
 * - LDtk (`.ldtk`, `.ldtkl`): IntGrid values, entities, and tiles, whose ids are LDtk's plus 1. A tile's custom data
 *   gives properties if it is JSON. The finest IntGrid layer sets the cell size, unless `layers` or `walls` names
 *   another. A file from before LDtk 1.0 may be refused.
 * - Moving AI (`.map`): `.`, `G` and `S` are open, and `@`, `O`, `T` and `W` are walls.
 * - CSV, with commas, semicolons, tabs or spaces: `0`, `.` and blank are open, and `1` and `#` are walls. If there is a
 *   `-1`, as in Tiled's export, only that is open. Where open ground is written out, blank rows are padding.
 * - Text: `.` and space are open, and `#` is a wall. A space after every cell is only layout.
 *
 * In CSV and text, any other value must be in the legend, unless `walls` is given. Files may be UTF-8 or UTF-16. Only
 * zlib and gzip layers are verified by a checksum. The limits are 64 MB a file, 4096 × 4096 cells, eight full layers of
 * that size, 128 cells from a tile to the end of its collision shape, and 50 notes.
 */
export async function readMap(file: string, options: MapOptions & { readonly read?: Reader } = {}): Promise<GameMap> {
  if (!isRecord(options))
    throw new DenizenError('bad-argument', `Options must be an object, not ${describeValue(options)}.`);
  const { read = fetchBytes, ...rest } = options;
  return (await openMap(file, rest, read as Reader))[0];
}
