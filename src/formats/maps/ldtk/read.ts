// LDtk's projects and separate level files.
import { isRecord, type Json, setOwn } from '../../../core/data.js';
import { DenizenError, describeValue } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import { contentsOf, decodeText, pathFrom, type Reader } from '../../text.js';
import { inKnownCase } from '../../tidy.js';
import { type Fields, jsonFields, numberFrom } from '../fields.js';
import { offsetDoubt, projectionOf, shortened } from '../geometry/projection.js';
import { middleOf, rectangle, tilesWithin } from '../geometry/shapes.js';
import {
  checkMapSize,
  checkTileCount,
  type MapFile,
  type MapProperties,
  type Marker,
  type PlacedObject,
  type TileLayer,
} from '../map-file.js';
import type { Box } from '../tiled/tiles.js';

export interface LevelChoice {
  readonly level?: string;
  /** The layers that the user has named. The finest of them sets the size of a cell. */
  readonly layers?: readonly string[];
}

/** The minor version, of 0.x, from which a placed tile states its id. */
const FIRST_WITH_TILE_IDS = 6;
const NO_LEVEL = 'There is no level named';

const typeOf = (layer: Fields): string => layer.word('__type', ['IntGrid', 'Entities', 'Tiles', 'AutoLayer']);
const nameOf = (holder: Fields): string => holder.text('__identifier');
const definedBy = (definitions: Fields[], uid: unknown): Fields | undefined =>
  definitions.find((definition) => `${definition.raw('uid')}` === `${uid}`);

/** IntGrid values are matched by `value`. Before LDtk 0.9 they were matched by their index in the list. */
function intGridKinds(layer: Fields, definitions: Fields): Map<number, Marker> {
  const definition = definedBy(definitions.list('layers'), layer.raw('layerDefUid'));
  const groups = definition?.list('intGridValuesGroups') ?? [];
  return new Map(
    definition?.list('intGridValues').map((value, i) => {
      const names = [value, definedBy(groups, value.raw('groupUid'))].flatMap(
        (each) => each?.text('identifier', '') || [],
      );
      return [value.whole('value', 0, i + 1), { names, properties: {}, origin: value.origin() }];
    }),
  );
}

/** A tile's custom data is free text, which counts as properties when it is a JSON object. */
function customProperties(data: string): MapProperties {
  try {
    const value: unknown = JSON.parse(data);
    return isRecord(value) ? (value as MapProperties) : {};
  } catch {
    return {};
  }
}

function tileKinds(layer: Fields, definitions: Fields): Map<number, Marker> {
  const tileset = definedBy(definitions.list('tilesets'), layer.raw('__tilesetDefUid'));
  const kinds = new Map<number, Marker>();
  for (const custom of tileset?.list('customData') ?? []) {
    const properties = customProperties(custom.text('data', ''));
    kinds.set(custom.whole('tileId', 0) + 1, { names: [], properties, origin: custom.origin() });
  }
  for (const tag of tileset?.list('enumTags') ?? []) {
    for (const id of tag.array('tileIds').map((local) => numberFrom(local) + 1)) {
      const { names = [], properties = {}, origin = tag.origin() } = kinds.get(id) ?? {};
      kinds.set(id, { names: [...names, tag.text('enumValueId')], properties, origin });
    }
  }
  return kinds;
}

function intGridValues(layer: Fields, tiles: Uint32Array): void {
  if (!layer.has('intGridCsv') && layer.has('intGrid')) {
    for (const cell of layer.list('intGrid')) tiles[cell.whole('coordId', 0)] = cell.whole('v', -1) + 1;
    return;
  }
  const values = layer.array('intGridCsv');
  const refuse = (fault: string): Error => layer.error(`The layer "${nameOf(layer)}" has ${fault}.`, 'intGridCsv');
  if (values.length !== tiles.length) throw refuse(`${values.length} values, but its size takes ${tiles.length}`);
  for (let i = 0; i < values.length; i++) {
    tiles[i] = numberFrom(values[i]);
    if (tiles[i] !== numberFrom(values[i])) throw refuse(`${describeValue(values[i])} among its values`);
  }
}

/** A picture's id is one more than LDtk's, which leaves 0 for empty. Of several in a cell, the top one counts. */
function readLayer(layer: Fields, definitions: Fields, cellSize: number): TileLayer {
  const [width, height, size] = ['__cWid', '__cHei', '__gridSize'].map((key) => layer.whole(key, 1));
  const tiles = new Uint32Array(width * height);
  const isIntGrid = typeOf(layer) === 'IntGrid';
  if (isIntGrid) intGridValues(layer, tiles);
  for (const tile of isIntGrid ? [] : [...layer.list('autoLayerTiles'), ...layer.list('gridTiles')]) {
    const [x, y] = tile.pair('px').map((pixel) => Math.round(pixel / size));
    if (x >= 0 && y >= 0 && x < width && y < height) tiles[y * width + x] = tile.whole('t', 0, 0) + 1;
  }
  const kinds = (isIntGrid ? intGridKinds : tileKinds)(layer, definitions);
  const name = nameOf(layer);
  const offset = { x: layer.number('__pxTotalOffsetX', 0), y: layer.number('__pxTotalOffsetY', 0) };
  const shift = shortened(offset);
  // The last cell of a level may be cut short, so its middle may lie past the layer's end.
  const along = (cell: number, moved: number, length: number): number => {
    const tile = Math.floor(((cell + 0.5) * cellSize - moved) / size);
    return moved === 0 ? Math.min(tile, length - 1) : tile < length ? tile : -1;
  };
  return {
    name,
    width,
    height,
    tiles,
    properties: {},
    names: [name],
    origin: layer.origin(),
    kinds,
    indexAt(column, row): number {
      const [x, y] = [along(column, shift.x, width), along(row, shift.y, height)];
      return x < 0 || y < 0 ? -1 : y * width + x;
    },
    doubt: offsetDoubt(offset, { layout: 'square', tileWidth: cellSize, tileHeight: cellSize }),
  };
}

/** A reference to an entity becomes its id, and a point becomes a cell of the map. */
function fieldValue(value: unknown, scale: number): Json {
  if (Array.isArray(value)) return value.map((entry) => fieldValue(entry, scale));
  if (!isRecord(value)) return value as Json;
  if (typeof value.entityIid === 'string') return value.entityIid;
  return 'cx' in value ? [value.cx, value.cy].map((n) => Math.floor(numberFrom(n) * scale)) : (value as Json);
}

function readEntities(layer: Fields, parent: Marker, cellSize: number, bounds: Box): PlacedObject[] {
  const projection = projectionOf({ layout: 'square', tileWidth: cellSize, tileHeight: cellSize });
  const size = layer.whole('__gridSize', 1);
  return layer.list('entityInstances').map((entity) => {
    const properties: Record<string, Json> = {};
    for (const field of entity.list('fieldInstances')) {
      if (field.has('__value')) setOwn(properties, nameOf(field), fieldValue(field.raw('__value'), size / cellSize));
    }
    const [width, height] = [entity.number('width', size), entity.number('height', size)];
    const [[pivotX, pivotY], [pixelX, pixelY]] = [entity.pair('__pivot', [0, 0]), entity.pair('px')];
    const x = pixelX - pivotX * width + layer.number('__pxTotalOffsetX', 0);
    const y = pixelY - pivotY * height + layer.number('__pxTotalOffsetY', 0);
    const outline = rectangle({ x, y, width, height });
    // An entity whose pivot is at its feet stands there, however tall it is.
    const footing = pivotY === 1 ? Math.min(height, cellSize) : height;
    const name = Object.entries(properties).find(([key, value]) => /^(name|id)$/i.test(key) && value !== '')?.[1];
    return {
      id: entity.text('iid', ''),
      name: typeof name === 'string' ? name.normalize('NFC') : '',
      class: nameOf(entity),
      layer: nameOf(layer),
      at: projection.tileAt(middleOf(rectangle({ x, y: y + height - footing, width, height: footing }))),
      flipX: false,
      flipY: false,
      properties,
      cells: () => tilesWithin(outline, projection, bounds),
      names: [nameOf(entity), ...entity.array('__tags').filter((tag) => typeof tag === 'string')],
      ownName: typeof name === 'string' ? name : undefined,
      origin: entity.origin(),
      parent,
      corners: outline.map(projection.tileAt),
    };
  });
}

async function withLayers(level: Fields, read: Reader): Promise<Fields> {
  if (level.has('layerInstances') || !level.has('externalRelPath')) return level;
  const file = pathFrom(level.source.file, level.text('externalRelPath'));
  const contents = await contentsOf(read, file);
  if (contents === undefined) throw level.error(`The level ${file} is missing.`, 'externalRelPath', 'unreadable-file');
  return jsonFields(decodeText(contents, file, 'bad-map'), file);
}

/** A separate level file does not name its values. The names are in the project file, beside the folder of levels. */
async function projectOf(level: Fields, read: Reader): Promise<Fields> {
  const folder = pathFrom(level.source.file, '.');
  const file = `${folder}.ldtk`;
  const contents = /[^./]$/.test(folder) ? await contentsOf(read, file) : undefined;
  return contents === undefined ? level : jsonFields(decodeText(contents, file, 'bad-map'), file);
}

function cellSizeOf(layers: readonly Fields[], named: readonly string[]): number {
  const wanted = named.map((name) => name.toLowerCase());
  const sheets = layers.filter((layer) => typeOf(layer) !== 'Entities');
  const [deciding = []] = [
    sheets.filter((layer) => wanted.includes(nameOf(layer).toLowerCase())),
    sheets.filter((layer) => typeOf(layer) === 'IntGrid'),
    layers,
  ].filter((some) => some.length > 0);
  return deciding.reduce((finest, layer) => Math.min(finest, layer.whole('__gridSize', 1)), Infinity);
}

async function readLevel(root: Fields, read: Reader, choice: LevelChoice): Promise<MapFile> {
  const isLevel = root.has('layerInstances');
  const all = isLevel ? [root] : [root, ...root.list('worlds')].flatMap((world) => world.list('levels'));
  const levels = all.map((level) => level.text('identifier'));
  if (all.length === 0) throw root.error('The project has no levels.');
  const name = inKnownCase(choice.level?.normalize('NFC') ?? levels[0], levels);
  const listed = all[levels.indexOf(name)] ?? all.find((level) => level.raw('iid') === name);
  if (!listed) throw root.error(`${NO_LEVEL} "${name}".${hint(name, levels)}`, 'levels');

  const level = await withLayers(listed, read);
  const definitions = (isLevel ? await projectOf(root, read) : root).group('defs');
  const instances = level.list('layerInstances').reverse();
  if (instances.length === 0) throw level.error(`The level "${name}" has no layers.`);
  const cellSize = cellSizeOf(instances, choice.layers ?? []);
  const [width, height] = ['pxWid', 'pxHei'].map((key) => Math.ceil(level.whole(key, 1) / cellSize));
  checkMapSize(width, height, level.origin('pxWid'));
  const sheets = instances.filter((layer) => typeOf(layer) !== 'Entities');
  const count = sheets.reduce((sum, layer) => sum + layer.whole('__cWid', 1) * layer.whole('__cHei', 1), 0);
  checkTileCount(count, level.origin());

  const entityLayers = instances.filter((layer) => typeOf(layer) === 'Entities');
  const objectLayers = entityLayers.map((layer) => ({
    names: [nameOf(layer)],
    properties: {},
    origin: layer.origin(),
  }));
  const bounds = { x: 0, y: 0, width, height };
  return {
    file: root.source.file,
    format: 'ldtk',
    layout: 'square',
    width,
    height,
    tileWidth: cellSize,
    tileHeight: cellSize,
    corner: { x: 0, y: 0 },
    level: listed.text('identifier'),
    levels,
    layers: sheets.map((layer) => readLayer(layer, definitions, cellSize)),
    objectLayers,
    objects: entityLayers.flatMap((layer, i) => readEntities(layer, objectLayers[i], cellSize, bounds)),
  };
}

/** LDtk's format settled in 1.0. Many earlier files read well, so one is refused as too old only if it does not. */
export async function readLdtk(root: Fields, read: Reader, choice: LevelChoice): Promise<MapFile> {
  const version = root.raw('jsonVersion');
  // Its first releases wrote a plain number.
  const minor = typeof version === 'number' ? 0 : Number(/^0\.(\d+)/.exec(String(version))?.[1]);
  const tooOld = `This file is from LDtk ${typeof version === 'number' ? '0.1' : version}, which is too old`;
  const advice = 'Open it in LDtk 1.0 or later, and save it again.';
  try {
    const map = await readLevel(root, read, choice);
    return minor < FIRST_WITH_TILE_IDS ? { ...map, notes: [`${tooOld} for its tiles to be read. ${advice}`] } : map;
  } catch (error) {
    if (Number.isNaN(minor) || !(error instanceof DenizenError) || error.code !== 'bad-map') throw error;
    const [{ message }] = error.problems;
    throw message.startsWith(NO_LEVEL) ? error : root.error(`${tooOld} to read. ${advice} (${message})`, 'jsonVersion');
  }
}
