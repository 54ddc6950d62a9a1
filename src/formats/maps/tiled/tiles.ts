// The tiles of Tiled's layers, in every encoding, and in the chunks of an infinite map.
import { describeValue } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { type Fields, numberFrom } from '../fields.js';
import { checkMapSize, checkTileCount } from '../map-file.js';
import { COMPRESSIONS, unpack } from './compression.js';

/** The top four bits of a global id say how the tile is flipped or turned. */
export const TILE_BITS = 0x0fffffff;

export const FLIPPED_X = 0x80000000;
export const FLIPPED_Y = 0x40000000;
export const FLIPPED_DIAGONALLY = 0x20000000;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface TileChunk extends Box {
  /** Global ids, with their flip bits. */
  readonly tiles: Uint32Array;
}

/** Some exporters write a flipped tile's id as a negative number. */
export function isGlobalId(id: number): boolean {
  return Number.isInteger(id) && id >= -0x80000000 && id <= 0xffffffff;
}

function wrongCount(holder: Fields, name: string, count: number, { width, height }: Box): Error {
  return holder.error(`The layer "${name}" has ${count} tiles here, but ${width} × ${height} takes ${width * height}.`);
}

function fromBase64(text: string, layer: Fields, holder: Fields, box: Box): Uint32Array {
  const name = layer.text('name', '');
  const compression = layer.word('compression', COMPRESSIONS, 'none');
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw holder.error(`The tiles of the layer "${name}" are damaged: they are not base64.`, 'data');
  }
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < packed.length; i++) packed[i] = binary.charCodeAt(i);
  const count = box.width * box.height;
  const bytes = unpack(packed, compression, count * 4);
  if (bytes === 'damaged') throw holder.error(`The ${compression} data of the layer "${name}" is damaged.`, 'data');
  if (bytes === 'too-long') {
    const message = `The layer "${name}" expands past its limit, the ${box.width} × ${box.height} tiles that it declares.`;
    throw holder.error(message, 'data', 'over-limit');
  }
  if (bytes.length !== count * 4) throw wrongCount(holder, name, Math.floor(bytes.length / 4), box);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const tiles = new Uint32Array(count);
  for (let i = 0; i < count; i++) tiles[i] = view.getUint32(i * 4, true);
  return tiles;
}

function readTiles(layer: Fields, holder: Fields, box: Box): Uint32Array {
  const name = layer.text('name', '');
  const data = holder.raw('data');
  const isText = typeof data === 'string';
  if (isText && layer.word('encoding', ['csv', 'base64'], 'csv') === 'base64') {
    return fromBase64(data, layer, holder, box);
  }
  const ids = isText ? (data.match(/[^\s,;]+/g) ?? []) : holder.array('data');
  if (ids.length !== box.width * box.height) throw wrongCount(holder, name, ids.length, box);
  const tiles = new Uint32Array(ids.length);
  for (let i = 0; i < ids.length; i++) {
    const id = numberFrom(ids[i]);
    if (!isGlobalId(id)) {
      const where = `[${box.x + (i % box.width)}, ${box.y + Math.floor(i / box.width)}]`;
      throw holder.error(`The layer "${name}" has ${describeValue(ids[i])} at ${where}, which is no tile id.`, 'data');
    }
    tiles[i] = id === -1 ? 0 : id;
  }
  return tiles;
}

/** Each layer's chunks. A finite layer is one chunk. All sizes are checked before anything is unpacked. */
export function readChunks(map: Fields, layers: readonly Fields[], isInfinite: boolean): TileChunk[][] {
  let total = 0;
  const plans = layers.map((layer) => {
    const data = layer.raw('data');
    const isBare = isInfinite && (data === undefined || (Array.isArray(data) && data.length === 0));
    return (layer.has('chunks') || isBare ? layer.list('chunks') : [layer]).map((holder) => {
      const [x, y] = ['x', 'y'].map((key) => holder.whole(key, -Infinity, 0));
      const [width, height] = ['width', 'height'].map((key) => holder.whole(key, 1, map.whole(key, 0, 0)));
      checkMapSize(width, height, holder.origin());
      total += width * height;
      checkTileCount(total, holder.origin());
      return { layer, holder, box: { x, y, width, height } };
    });
  });
  return plans.map((plan) => plan.map(({ layer, holder, box }) => ({ ...box, tiles: readTiles(layer, holder, box) })));
}

/**
 * The part of an infinite map that is read: every tile, and the map's stated size as well if that fits. It begins at
 * even coordinates if rows or columns are staggered, so that the same ones stay shifted.
 */
export function boundsOf(chunks: readonly TileChunk[], stated: Box, isStaggered: boolean): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, tiles } of chunks) {
    for (let i = 0; i < tiles.length; i++) {
      if ((tiles[i] & TILE_BITS) === 0) continue;
      left = Math.min(left, x + (i % width));
      right = Math.max(right, x + (i % width) + 1);
      top = Math.min(top, y + Math.floor(i / width));
      bottom = Math.max(bottom, y + Math.floor(i / width) + 1);
    }
  }
  const span = (from: number, to: number, length: number): [number, number] => {
    const wide = [Math.min(from, 0), Math.max(to, length, 1)];
    const [start, end] = wide[1] - wide[0] < LIMITS.gridSide || from > to ? wide : [from, to];
    const even = isStaggered ? Math.floor(start / 2) * 2 : start;
    return [even, end - even];
  };
  const [[x, width], [y, height]] = [span(left, right, stated.width), span(top, bottom, stated.height)];
  return { x, y, width, height };
}

/** Copies a layer's chunks into one array of the map's size. */
export function assemble(chunks: readonly TileChunk[], map: Box): Uint32Array {
  const [first] = chunks;
  const isWhole = chunks.length === 1 && (['x', 'y', 'width', 'height'] as const).every((k) => first[k] === map[k]);
  if (isWhole) return first.tiles;
  const sheet = new Uint32Array(map.width * map.height);
  for (const { x, y, width, tiles } of chunks) {
    for (let i = 0; i < tiles.length; i++) {
      const column = x - map.x + (i % width);
      const row = y - map.y + Math.floor(i / width);
      if ((tiles[i] & TILE_BITS) !== 0 && column >= 0 && column < map.width && row >= 0 && row < map.height) {
        sheet[row * map.width + column] = tiles[i];
      }
    }
  }
  return sheet;
}
