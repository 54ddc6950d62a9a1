// Tiled's maps, from XML or JSON.
import type { Point } from '../../../nav/index.js';
import type { Reader } from '../../text.js';
import type { Fields } from '../fields.js';
import { offsetDoubt, type Projection, projectionOf, shortened, type Tiling } from '../geometry/projection.js';
import {
  checkMapSize,
  checkTileCount,
  type MapFile,
  type MapLayout,
  type MapProperties,
  type Marker,
  type PlacedObject,
  type TileLayer,
} from '../map-file.js';
import { footprintFinder } from './collision.js';
import { type ObjectContext, type ObjectLayer, readObject } from './objects.js';
import { assemble, type Box, boundsOf, readChunks, TILE_BITS } from './tiles.js';
import { createOpener, propertiesOf, readTileset, type Tileset } from './tilesets.js';

interface Leaf extends ObjectLayer {
  readonly type: string;
  readonly fields: Fields;
}

const ORIENTATIONS = ['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'] as const;

function layoutOf(map: Fields): MapLayout {
  const orientation = map.word('orientation', ORIENTATIONS, 'orthogonal');
  if (orientation === 'isometric') return orientation;
  if (orientation !== 'staggered' && orientation !== 'hexagonal') return 'square';
  const lines = map.word('staggeraxis', ['x', 'y'], 'y') === 'y' ? 'rows' : 'columns';
  const shifted = map.word('staggerindex', ['odd', 'even'], 'odd');
  return `${orientation === 'hexagonal' ? 'hex' : orientation}-${shifted}-${lines}`;
}

/** The layers from the bottom up, each with the names, properties and offsets of the groups around it. */
function leavesOf(group: Fields, around: Pick<Leaf, 'names' | 'properties'> & { offset: Point }): Leaf[] {
  return group.list('layers').flatMap((fields) => {
    const name = fields.text('name', '');
    const leaf: Leaf = {
      type: fields.word('type', ['tilelayer', 'objectgroup', 'imagelayer', 'group'], 'tilelayer'),
      fields,
      name,
      names: [name, fields.text('class', ''), ...around.names].filter(Boolean),
      properties: { ...around.properties, ...propertiesOf(fields) },
      offset: { x: around.offset.x + fields.number('offsetx', 0), y: around.offset.y + fields.number('offsety', 0) },
      origin: fields.origin(),
    };
    return leaf.type === 'group' ? leavesOf(fields, leaf) : leaf;
  });
}

function kindsOf(tilesets: readonly Tileset[]): Map<number, Marker> {
  const kinds = new Map<number, Marker>();
  const ordered = tilesets.toSorted((a, b) => a.firstId - b.firstId);
  for (const [i, { firstId, tiles }] of ordered.entries()) {
    const end = ordered[i + 1]?.firstId ?? Infinity;
    for (const [id, tile] of tiles) if (firstId + id < end) kinds.set(firstId + id, tile);
  }
  return kinds;
}

function indexFinder(offset: Point, projection: Projection, bounds: Box): TileLayer['indexAt'] {
  const { width, height } = bounds;
  if (offset.x === 0 && offset.y === 0) return (x, y) => y * width + x;
  const shift = shortened(offset);
  return (column, row) => {
    const center = projection.centerOf({ x: column + bounds.x, y: row + bounds.y });
    const tile = projection.tileAt({ x: center.x - shift.x, y: center.y - shift.y });
    const [x, y] = [tile.x - bounds.x, tile.y - bounds.y];
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
  };
}

function loosePropertiesOf(map: Fields, tilesets: readonly Tileset[]): MapFile['looseProperties'] {
  const named = (noun: string, holder: Fields): [string, MapProperties] => [
    `the ${noun} "${holder.text('name', '')}"`,
    propertiesOf(holder),
  ];
  return [
    ['the map', propertiesOf(map)],
    ...tilesets.flatMap(({ fields }) => {
      const terrains = [...fields.list('terrains'), ...fields.list('wangsets').flatMap((set) => set.list('colors'))];
      return [named('tileset', fields), ...terrains.map((terrain) => named('terrain', terrain))];
    }),
  ];
}

export async function readTiled(map: Fields, read: Reader): Promise<MapFile> {
  const layout = layoutOf(map);
  const tiling: Tiling = {
    layout,
    tileWidth: map.whole('tilewidth', 1, 1),
    tileHeight: map.whole('tileheight', 1, 1),
    hexSide: layout.startsWith('hex') ? map.whole('hexsidelength', 0, 0) : 0,
  };
  const leaves = leavesOf(map, { names: [], properties: {}, offset: { x: 0, y: 0 } });
  const tileLeaves = leaves.filter(({ type }) => type === 'tilelayer');
  const isInfinite = /^(1|true|yes)$/i.test(`${map.raw('infinite')}`) || leaves.some((l) => l.fields.has('chunks'));
  const [width, height] = ['width', 'height'].map((key) => (isInfinite ? map.whole(key, 0, 0) : map.whole(key, 1)));
  if (!isInfinite) checkMapSize(width, height, map.origin('width'));

  const sheets = tileLeaves.map(({ fields }) => fields);
  const chunks = readChunks(map, sheets, isInfinite);
  const stated = { x: 0, y: 0, width, height };
  const bounds = isInfinite ? boundsOf(chunks.flat(), stated, layout.includes('-')) : stated;
  checkMapSize(bounds.width, bounds.height, map.origin());
  checkTileCount(bounds.width * bounds.height * tileLeaves.length, map.origin());

  const open = createOpener(read);
  const tilesets: Tileset[] = [];
  for (const reference of map.list('tilesets')) tilesets.push(await readTileset(reference, open));
  const kinds = kindsOf(tilesets);
  const size = { width: bounds.width, height: bounds.height };
  const projection = projectionOf(tiling);
  // On a slanted map a picture stands up from its tile, and covers no others.
  const footprintOf =
    layout === 'square' && [...kinds.values()].some(({ solid }) => solid) && footprintFinder(tilesets, tiling);
  const layers = tileLeaves.map(({ name, names, properties, origin, offset }, i): TileLayer => {
    const gids = assemble(chunks[i], bounds);
    const tiles = gids.some((gid) => gid > TILE_BITS) ? gids.map((gid) => gid & TILE_BITS) : gids;
    const indexAt = indexFinder(offset, projection, bounds);
    const footprintAt = footprintOf ? (index: number) => footprintOf(gids[index]) : undefined;
    return {
      name,
      ...size,
      tiles,
      properties,
      names,
      origin,
      kinds,
      indexAt,
      footprintAt,
      doubt: offsetDoubt(offset, tiling),
    };
  });

  const context: ObjectContext = {
    ...tiling,
    projection,
    bounds,
    tilesets,
    open,
    templates: new Map(),
  };
  const objectLayers = leaves.filter(({ type }) => type === 'objectgroup');
  const objects: PlacedObject[] = [];
  for (const layer of objectLayers) {
    for (const object of layer.fields.list('objects')) objects.push(await readObject(object, layer, context));
  }
  const { tileWidth, tileHeight } = tiling;
  const corner = { x: bounds.x, y: bounds.y };
  const { file } = map.source;
  return {
    file,
    format: 'tiled',
    layout,
    ...size,
    tileWidth,
    tileHeight,
    corner,
    levels: [],
    layers,
    objectLayers,
    objects,
    looseProperties: loosePropertiesOf(map, tilesets),
  };
}
