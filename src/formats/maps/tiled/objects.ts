// Tiled's objects: what they inherit from templates and tiles, and where they stand.
import type { Point } from '../../../nav/index.js';
import type { Fields } from '../fields.js';
import { joined } from '../geometry/lines.js';
import type { Projection, Tiling } from '../geometry/projection.js';
import { HAIR, middleOf, placeAt, rectangle, tilesAlong, tilesWithin } from '../geometry/shapes.js';
import type { Marker, PlacedObject } from '../map-file.js';
import { drawnShapes, footprintOf, imageSize, type Outline, shapeOf, tileOffset } from './collision.js';
import { type Box, FLIPPED_X, FLIPPED_Y, isGlobalId, TILE_BITS } from './tiles.js';
import { classOf, type Opener, propertiesOf, readTileset, type Tile, type Tileset, tilesetOf } from './tilesets.js';

/** What all the objects of a map share. */
export interface ObjectContext extends Tiling {
  readonly projection: Projection;
  readonly bounds: Box;
  readonly tilesets: readonly Tileset[];
  readonly open: Opener;
  readonly templates: Map<Fields, Tileset | undefined>;
}

export interface ObjectLayer extends Marker {
  readonly name: string;
  /** In pixels, with that of the groups around it. */
  readonly offset: Point;
}

/** A tile object's picture, relative to its anchor. Unless its tileset says otherwise, that is at the bottom. */
function pictureOf(
  sized: (key: string) => Fields,
  tileset: Tileset | undefined,
  tile: Tile | undefined,
  context: ObjectContext,
): Box {
  const image = imageSize(tileset, tile, context);
  const [width, height] = (['width', 'height'] as const).map((key) => sized(key).number(key, 0) || image[key]);
  const { x, y } = tileOffset(tileset, image, { width, height });
  const stated = tileset?.fields.text('objectalignment', 'unspecified') ?? 'unspecified';
  const usual = context.layout === 'isometric' ? 'bottom' : 'bottomleft';
  const alignment = stated === 'unspecified' ? usual : stated;
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: x - width * share('left', 'right'), y: y - height * share('top', 'bottom'), width, height };
}

async function templateOf(own: Fields, context: ObjectContext): Promise<{ base?: Fields; tileset?: Tileset }> {
  if (!own.has('template')) return {};
  const template = await context.open(own, 'template', 'template');
  if (!context.templates.has(template)) {
    const tileset = template.has('tileset') ? await readTileset(template.group('tileset'), context.open) : undefined;
    context.templates.set(template, tileset);
  }
  return { base: template.group('object'), tileset: context.templates.get(template) };
}

export async function readObject(own: Fields, parent: ObjectLayer, context: ObjectContext): Promise<PlacedObject> {
  const { base = own, tileset: templateTileset } = await templateOf(own, context);
  const holder = (key: string): Fields => (own.has(key) ? own : base);
  const { projection, bounds } = context;

  const gid = holder('gid').number('gid', 0);
  if (!isGlobalId(gid)) throw holder('gid').error(`"gid" is ${gid}, which is no tile id.`, 'gid');
  // A template counts its tile from its own tileset, which the map may number differently.
  const tileset = own.has('gid') ? tilesetOf(context.tilesets, gid & TILE_BITS) : templateTileset;
  const localId = (gid & TILE_BITS) - (tileset?.firstId ?? 0);
  const inMap = own.has('gid') ? tileset : context.tilesets.find(({ file }) => file === tileset?.file);
  const tile = gid === 0 ? undefined : tileset?.tiles.get(localId);

  const anchor = projection.toScreen({ x: own.number('x', 0), y: own.number('y', 0) });
  const place = placeAt(
    { x: anchor.x + parent.offset.x, y: anchor.y + parent.offset.y },
    holder('rotation').number('rotation', 0),
  );
  let outline: Point[];
  let spot: Point;
  let isLine = false;
  let ownShapes: (() => Outline[]) | undefined;
  if (gid === 0) {
    const shape = shapeOf(holder);
    const corners = shape.points;
    isLine = shape.isLine;
    outline = corners.map((corner) => place(projection.toScreen(corner)));
    const middle = isLine || corners.length === 0 ? (corners[0] ?? { x: 0, y: 0 }) : middleOf(corners);
    spot = place(projection.toScreen(middle));
  } else {
    const picture = pictureOf(holder, tileset, tile, context);
    if (tile?.solid && context.layout === 'square') {
      ownShapes = () =>
        drawnShapes(tile, gid, imageSize(tileset, tile, context), picture).map((shape) => ({
          ...shape,
          points: shape.points.map(place),
        }));
    }
    const feet = picture.y + picture.height - Math.min(picture.height, context.tileHeight) / 2;
    spot = place({ x: picture.x + picture.width / 2 - HAIR, y: feet });
    // On a slanted map a picture stands up from its tile, and covers no others.
    outline = context.layout === 'square' ? rectangle(picture).map(place) : [spot];
  }

  const tileAt = (point: Point): Point => {
    const { x, y } = projection.tileAt(point);
    return { x: x - bounds.x, y: y - bounds.y };
  };
  const name = holder('name').text('name', '');
  const kind = classOf(own) || classOf(base) || (tile?.class ?? '');
  return {
    id: own.text('id', ''),
    name,
    class: kind,
    layer: parent.name,
    at: tileAt(spot),
    ...(gid !== 0 && { tile: localId + ((inMap ?? tileset)?.firstId ?? 0) }),
    flipX: (gid & FLIPPED_X) !== 0,
    flipY: (gid & FLIPPED_Y) !== 0,
    properties: { ...tile?.properties, ...propertiesOf(base), ...propertiesOf(own) },
    cells: () => (isLine ? tilesAlong : tilesWithin)(outline, projection, bounds),
    names: [kind].filter(Boolean),
    origin: own.origin(),
    parent,
    corners: outline.map(tileAt),
    ownName: name,
    footprint: () =>
      joined((ownShapes?.() ?? [{ points: outline, isLine }]).map((shape) => footprintOf(shape, projection, bounds))),
    hasShapes: tile?.solid,
  };
}
