// What Tiled's tilesets say about their tiles, and the other files that a map refers to.
import { isRecord, type Json, setOwn } from '../../../core/data.js';
import { contentsOf, decodeText, pathFrom, type Reader } from '../../text.js';
import { type Fields, jsonFields, numberFrom } from '../fields.js';
import type { MapProperties, Marker } from '../map-file.js';
import { paintedTerrains } from './terrains.js';
import { xmlFields } from './tmx.js';

export interface Tileset {
  readonly firstId: number;
  /** Empty if it is part of the map's own file. */
  readonly file: string;
  readonly fields: Fields;
  /** By local id. */
  readonly tiles: ReadonlyMap<number, Tile>;
}

export interface Tile extends Marker {
  readonly class: string;
  /** Its entry in the tileset, if it has one. */
  readonly fields?: Fields;
  /** Its collision shapes. A point only marks a spot, and is not one. */
  readonly shapes: readonly Fields[];
}

/** Opens the file that `key` names, once however often it is named. */
export type Opener = (holder: Fields, key: string, noun: 'tileset' | 'template') => Promise<Fields>;

export function tiledFields(text: string, file: string): Fields {
  return /^\s*</.test(text) ? xmlFields(text, file) : jsonFields(text, file);
}

export function createOpener(read: Reader): Opener {
  const opened = new Map<string, Fields>();
  return async (holder, key, noun) => {
    const file = pathFrom(holder.source.file, holder.text(key));
    let fields = opened.get(file);
    if (!fields) {
      const contents = await contentsOf(read, file);
      if (contents === undefined) throw holder.error(`The ${noun} ${file} is missing.`, key, 'unreadable-file');
      fields = tiledFields(decodeText(contents, file, 'bad-map'), file);
      opened.set(file, fields);
    }
    if (fields.text('type', noun).toLowerCase() !== noun) throw holder.error(`${file} is not a ${noun}.`, key);
    return fields;
  };
}

function propertyValue(property: Fields): Json {
  const type = property.text('type', 'string');
  const value = (property.raw('value') ?? '') as Json;
  if (property.has('members')) return propertiesOf(property, 'members');
  if (type === 'list') return property.list('value').map(propertyValue);
  if (type === 'object') return String(value);
  if (typeof value !== 'string') return value;
  if (type === 'bool') return ['true', '1', 'yes'].includes(value.trim().toLowerCase());
  return (type === 'int' || type === 'float') && Number.isFinite(numberFrom(value)) ? Number(value) : value;
}

/** Before Tiled 1.2, JSON held properties as a plain group. */
export function propertiesOf(holder: Fields, key = 'properties'): MapProperties {
  const written = holder.raw(key);
  if (isRecord(written)) return written as MapProperties;
  const properties: Record<string, Json> = {};
  for (const property of holder.list(key)) setOwn(properties, property.text('name'), propertyValue(property));
  return properties;
}

/** Tiled 1.9 wrote `class` where other versions write `type`. */
export function classOf(holder: Fields): string {
  return holder.text('class', '') || holder.text('type', '');
}

/** Before Tiled 1.2, JSON held tiles and their properties in two groups, by id. */
function describedTiles(tileset: Fields): Map<number, { tile?: Fields; properties: MapProperties }> {
  const described = new Map<number, { tile?: Fields; properties: MapProperties }>();
  const byId = (key: string): [number, Fields][] =>
    Object.keys(tileset.group(key).value).map((id) => [Number(id), tileset.group(key).group(id)]);
  const tiles = isRecord(tileset.raw('tiles'))
    ? byId('tiles')
    : tileset.list('tiles').map((tile) => [tile.whole('id', 0), tile] as const);
  for (const [id, tile] of tiles) described.set(id, { tile, properties: propertiesOf(tile) });
  for (const [id, { value }] of byId('tileproperties')) {
    described.set(id, { ...described.get(id), properties: value as MapProperties });
  }
  return described;
}

export async function readTileset(reference: Fields, open: Opener): Promise<Tileset> {
  // A source that begins with ":/" is built into the editor.
  const isExternal = reference.has('source') && !reference.text('source').startsWith(':/');
  const fields = isExternal ? await open(reference, 'source', 'tileset') : reference;
  const described = describedTiles(fields);
  const terrains = paintedTerrains(fields, described);
  const tiles = new Map<number, Tile>();
  for (const id of new Set([...described.keys(), ...terrains.keys()])) {
    const { tile, properties = {} } = described.get(id) ?? {};
    const own = tile ? classOf(tile) : '';
    const shapes = (tile?.group('objectgroup').list('objects') ?? []).filter((shape) => !shape.raw('point'));
    tiles.set(id, {
      class: own,
      names: [own, terrains.get(id) ?? ''].filter(Boolean),
      properties,
      origin: (tile ?? fields).origin(),
      solid: shapes.length > 0,
      fields: tile,
      shapes,
    });
  }
  return { firstId: reference.whole('firstgid', 1, 1), file: isExternal ? fields.source.file : '', fields, tiles };
}

/** The tileset with the highest first id that is not past this one. */
export function tilesetOf(tilesets: readonly Tileset[], id: number): Tileset | undefined {
  return tilesets.reduce<Tileset | undefined>(
    (best, each) => (each.firstId <= id && each.firstId > (best?.firstId ?? 0) ? each : best),
    undefined,
  );
}
