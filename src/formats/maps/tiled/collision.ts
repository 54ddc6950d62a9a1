// The shapes of Tiled's objects, and the cells that the collision shapes of a tile block where it is drawn.
import type { Point } from '../../../nav/index.js';
import type { Fields } from '../fields.js';
import { joined, lineFootprint, sliverOf } from '../geometry/lines.js';
import { type Projection, projectionOf, type Tiling } from '../geometry/projection.js';
import { capsule, ellipse, placeAt, rectangle, tilesInside, tilesWithin } from '../geometry/shapes.js';
import { type Footprint, mapError } from '../map-file.js';
import { type Box, FLIPPED_DIAGONALLY, FLIPPED_X, FLIPPED_Y, TILE_BITS } from './tiles.js';
import { type Tile, type Tileset, tilesetOf } from './tilesets.js';

export interface Outline {
  readonly points: readonly Point[];
  /** It is a polyline, which encloses nothing. */
  readonly isLine: boolean;
}

type Size = Pick<Box, 'width' | 'height'>;

/** How many cells from its own a tile's collision shape may reach. */
const MOST_REACH = 128;
const AROUND: Box = { x: -MOST_REACH, y: -MOST_REACH, width: 2 * MOST_REACH + 1, height: 2 * MOST_REACH + 1 };

/** An object's shape before it is turned or moved. `holder` gives the object or template that has a key. */
export function shapeOf(holder: (key: string) => Fields): Outline {
  const path = ['polyline', 'polygon'].find((key) => holder(key).has(key));
  const [width, height] = ['width', 'height'].map((key) => holder(key).number(key, 0));
  if (path) {
    const points = holder(path)
      .list(path)
      .map((corner) => ({ x: corner.number('x'), y: corner.number('y') }));
    return { points, isLine: path === 'polyline' };
  }
  const round = holder('ellipse').raw('ellipse') ? ellipse : holder('capsule').raw('capsule') ? capsule : undefined;
  return { points: round ? round(width, height) : rectangle({ x: 0, y: 0, width, height }), isLine: false };
}

/** What a shape on the screen blocks. `cover` finds the tiles of one that is not a line. */
export function footprintOf(
  { points, isLine }: Outline,
  projection: Projection,
  map: Box,
  cover = tilesWithin,
): Footprint {
  const line = isLine ? points : sliverOf(points, projection);
  return line ? lineFootprint(line, projection, map) : { tiles: cover(points, projection, map), edges: [] };
}

/** The size of a tile's image. In a collection of images, each tile has its own. */
export function imageSize(
  tileset: Tileset | undefined,
  tile: Tile | undefined,
  { tileWidth, tileHeight }: Tiling,
): Size {
  const side = (key: string): number | undefined =>
    tile?.fields?.number(key, 0) || tile?.fields?.number(`image${key}`, 0) || tileset?.fields.number(`tile${key}`, 0);
  return { width: side('width') || tileWidth, height: side('height') || tileHeight };
}

/** How far a tileset moves its pictures. The offset grows with a picture that is drawn larger than its image. */
export function tileOffset(tileset: Tileset | undefined, image: Size, drawn: Size): Point {
  const [x, y] = ['x', 'y'].map((key) => tileset?.fields.group('tileoffset').number(key, 0) ?? 0);
  return { x: (x * drawn.width) / image.width, y: (y * drawn.height) / image.height };
}

/** A tile's collision shapes, flipped as `gid` says and stretched over `picture`. The diagonal flip comes first. */
export function drawnShapes(tile: Tile, gid: number, image: Size, picture: Box): Outline[] {
  const draw = (point: Point): Point => {
    const shares = [point.x / image.width, point.y / image.height];
    const [across, down] = gid & FLIPPED_DIAGONALLY ? shares.reverse() : shares;
    return {
      x: picture.x + picture.width * (gid & FLIPPED_X ? 1 - across : across),
      y: picture.y + picture.height * (gid & FLIPPED_Y ? 1 - down : down),
    };
  };
  return tile.shapes.map((fields) => {
    const place = placeAt({ x: fields.number('x', 0), y: fields.number('y', 0) }, fields.number('rotation', 0));
    const { points, isLine } = shapeOf(() => fields);
    return { points: points.map((point) => draw(place(point))), isLine };
  });
}

/** On a layer, a tile is drawn up and to the right from the bottom left of its cell, which is 0, 0 here. */
function footprintOnLayer(gid: number, tileset: Tileset, tile: Tile, tiling: Tiling): Footprint | undefined {
  const cell = { width: tiling.tileWidth, height: tiling.tileHeight };
  const image = imageSize(tileset, tile, tiling);
  const size = tileset.fields.text('tilerendersize', 'tile') === 'grid' ? cell : image;
  const offset = tileOffset(tileset, image, size);
  const [width, height] = gid & FLIPPED_DIAGONALLY ? [size.height, size.width] : [size.width, size.height];
  const shapes = drawnShapes(tile, gid, image, { x: offset.x, y: offset.y + cell.height - height, width, height });
  const projection = projectionOf(tiling);
  const isFar = ({ x, y }: Point): boolean => Math.max(Math.abs(x), Math.abs(y)) > MOST_REACH;
  if (shapes.some(({ points }) => points.map(projection.tileAt).some(isFar))) {
    throw mapError(
      tile.origin,
      `A collision shape reaches past the limit of ${MOST_REACH} cells from its tile.`,
      'over-limit',
    );
  }

  // A tile that sits in its cell blocks all of it with any shape, however small, unless the shape is a fence.
  const isInCell =
    width <= cell.width &&
    height <= cell.height &&
    Math.abs(offset.x) < cell.width / 2 &&
    Math.abs(offset.y) < cell.height / 2;
  const own = { x: MOST_REACH, y: MOST_REACH };
  const cover: typeof tilesWithin = isInCell ? (...given) => [own, ...tilesInside(...given)] : tilesWithin;
  const { tiles, edges } = joined(shapes.map((shape) => footprintOf(shape, projection, AROUND, cover)));
  const fromOwn = ({ x, y }: Point): Point => ({ x: x - own.x, y: y - own.y });
  if (edges.length === 0 && tiles.every(({ x, y }) => x === own.x && y === own.y)) return undefined;
  return { tiles: tiles.map(fromOwn), edges: edges.map(([a, b]) => [fromOwn(a), fromOwn(b)]) };
}

/** Finds the footprint of each global id, with its flip bits, once. Only for maps of squares. */
export function footprintFinder(tilesets: readonly Tileset[], tiling: Tiling): (gid: number) => Footprint | undefined {
  const known = new Map<number, Footprint | undefined>();
  return (gid) => {
    if (!known.has(gid)) {
      const tileset = tilesetOf(tilesets, gid & TILE_BITS);
      const tile = tileset?.tiles.get((gid & TILE_BITS) - tileset.firstId);
      known.set(gid, tileset && tile?.solid ? footprintOnLayer(gid, tileset, tile, tiling) : undefined);
    }
    return known.get(gid);
  };
}
