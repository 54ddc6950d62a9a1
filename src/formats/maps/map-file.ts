// The parsed form of a map file, shared by all formats. It does not yet say which tiles are walls.
import type { Json } from '../../core/data.js';
import { DenizenError, type ErrorCode } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Point } from '../../nav/index.js';

/** The custom properties of Tiled, or the fields of LDtk, by name. */
export type MapProperties = Readonly<Record<string, Json>>;

type Stagger = `${'odd' | 'even'}-${'rows' | 'columns'}`;

/** How tiles lie. A staggered or hex layout names the rows that are pushed right, or the columns pushed down. */
export type MapLayout = 'square' | 'isometric' | `staggered-${Stagger}` | `hex-${Stagger}`;

export interface MapLayer {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Global ids without flip bits, row by row, with 0 for empty. */
  readonly tiles: Uint32Array;
  readonly properties: MapProperties;
}

/**
 * An object of Tiled, or an entity of LDtk.
 *
 * It covers the cells whose centers lie inside it. When it places something in a world:
 *
 * - An LDtk entity's name is its `name` or `id` field. A copy with a name of its own takes that as its id.
 * - Properties that are not settings are ignored. Type a list as `1, 2`.
 * - A unit with no `at` that is only the class of other objects is a template, and stays out of the battle.
 * - The class `place` needs a `places` section, even an empty one. Of several objects with a place's name, a door wins.
 * - A door may have `cost` and `oneWay`.
 */
export interface MapObject {
  readonly id: string;
  readonly name: string;
  /** Tiled's class or type, or the identifier of an LDtk entity. */
  readonly class: string;
  readonly layer: string;
  /** The cell under its middle, or under the feet of a tile object. It may lie outside the map. */
  readonly at: Point;
  /** For a tile object, its global id without flip bits. */
  readonly tile?: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly properties: MapProperties;
  /** The cells of the map that it covers. Those of a polyline are in the order that it passes them. */
  cells(): Point[];
}

/** Where something was written. Finding the line can take a pass over the file, so it is done only for a message. */
export type Origin = () => { file: string; line?: number };

/** A tile, a layer or an object: anything that can set a cell's terrain. */
export interface Marker {
  /** What a legend may call it, the most specific first. */
  readonly names: readonly string[];
  readonly properties: MapProperties;
  readonly origin: Origin;
  /** It is a tile with collision shapes. */
  readonly solid?: boolean;
  /** An object's own name. Only `walls` knows it by that, since many objects may share a class but not a name. */
  readonly ownName?: string;
}

/** What a shape blocks: whole tiles, and the edges between pairs of tiles. Some may lie outside the map. */
export interface Footprint {
  readonly tiles: readonly Point[];
  readonly edges: readonly (readonly [Point, Point])[];
}

export interface TileLayer extends MapLayer, Marker {
  /** The tiles that have names, properties or collision shapes, by id. */
  readonly kinds: ReadonlyMap<number, Marker>;
  /** The index in `tiles` of what is drawn over a cell of the map, or -1. It allows for offsets and grid sizes. */
  indexAt(x: number, y: number): number;
  /** What the collision shapes of the tile at an index block, counted from its cell. Undefined for just that cell. */
  footprintAt?(index: number): Footprint | undefined;
  /** What is uncertain about where its tiles lie. It matters only if they make terrain. */
  readonly doubt?: string;
}

export interface PlacedObject extends MapObject, Marker {
  /** Its layer, for which `names` also lists the groups around it. */
  readonly parent: Marker;
  /** The tiles at the corners of its outline, in order. */
  readonly corners: readonly Point[];
  /** What it blocks if it is a wall, where that differs from `cells()`: a line may be a fence. */
  footprint?(): Footprint;
  /** It is a tile object whose tile has collision shapes. */
  readonly hasShapes?: boolean;
}

export interface MapFacts {
  readonly format: 'tiled' | 'ldtk' | 'movingai' | 'csv' | 'text';
  readonly layout: MapLayout;
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  /** In pixels; 1 in formats that have none. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The editor's coordinates of the top left tile. Only an infinite map has others than 0, 0. */
  readonly corner: Point;
  /** The LDtk level that was read, and all that its project has. */
  readonly level?: string;
  readonly levels: readonly string[];
}

export interface MapFile extends MapFacts {
  readonly file: string;
  /** From the bottom up. */
  readonly layers: readonly TileLayer[];
  readonly objectLayers: readonly Marker[];
  readonly objects: readonly PlacedObject[];
  /** Properties that no cell inherits, such as the map's own, each with words for what has them. */
  readonly looseProperties?: readonly (readonly [owner: string, properties: MapProperties])[];
  /** What the format's reader had to guess. */
  readonly notes?: readonly string[];
}

/** The facts of a file alone, without what only its readers need. */
export function factsOf(file: MapFile): MapFacts {
  const { format, layout, width, height, tileWidth, tileHeight, corner, level, levels } = file;
  return {
    format,
    layout,
    width,
    height,
    tileWidth,
    tileHeight,
    corner,
    ...(level !== undefined && { level }),
    levels,
  };
}

/** An object as a game sees it, without what only the readers need. */
export function publicObject(object: PlacedObject): MapObject {
  const { names, ownName, origin, parent, corners, footprint, hasShapes, ...rest } = object;
  return rest;
}

/** As many tiles as eight layers of the largest map hold. Empty layers compress to nearly nothing. */
const MOST_TILES = 8 * LIMITS.gridSide * LIMITS.gridSide;

export function mapError(origin: Origin, message: string, code: ErrorCode = 'bad-map'): DenizenError {
  return new DenizenError(code, [{ ...origin(), path: [], message }]);
}

export function checkMapSize(width: number, height: number, origin: Origin): void {
  if (width <= LIMITS.gridSide && height <= LIMITS.gridSide) return;
  const limit = `${LIMITS.gridSide} × ${LIMITS.gridSide}`;
  throw mapError(origin, `The map is ${width} × ${height}, larger than the limit of ${limit}.`, 'over-limit');
}

export function checkTileCount(count: number, origin: Origin): void {
  if (count <= MOST_TILES) return;
  throw mapError(origin, `The layers hold ${count} tiles in all, past the limit of ${MOST_TILES}.`, 'over-limit');
}
