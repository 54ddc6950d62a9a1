// Lets a host's own function say what each cell is.
import { DenizenError, describeValue, formatProblem } from '../../../core/errors.js';
import type { Point, Side } from '../../../nav/index.js';
import { tryCheck } from '../../../schema/check.js';
import type { LegendEntry } from '../../../schema/map.js';
import type { Palette } from '../../../schema/map-palette.js';
import { type MapFile, type MapObject, type MapProperties, publicObject, type TileLayer } from '../map-file.js';
import type { Painting } from './paint.js';
import type { Rulebook } from './rulebook.js';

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

/** One tile on one layer. */
export interface MapTile {
  readonly layer: string;
  /** As in the layer's `tiles`. */
  readonly id: number;
  /** Its class or painted terrain in Tiled, its identifier or tag in LDtk, or its text in a CSV or text file. */
  readonly name: string;
  /** Its own properties, laid over its layer's. */
  readonly properties: MapProperties;
}

/** All that a map file has in one place. `x` and `y` count the file's tiles. */
export interface MapCell extends Point {
  readonly file: string;
  /** From the bottom layer up. */
  readonly tiles: readonly MapTile[];
  /** Those that cover it. */
  readonly objects: readonly MapObject[];
}

/** States a game's own convention. It gives a cell's whole terrain, or undefined to leave the cell as it was read. */
export type TerrainFunction = (cell: MapCell) => TerrainOptions | undefined;

function tileFinder(layer: TileLayer, isSheet: boolean): (x: number, y: number) => MapTile | undefined {
  const known = new Map<number, MapTile>();
  return (x, y) => {
    const id = layer.tiles[layer.indexAt(x, y)];
    if (!id && !isSheet) return undefined;
    if (!known.has(id)) {
      const kind = layer.kinds.get(id);
      const properties = { ...layer.properties, ...kind?.properties };
      known.set(id, { layer: layer.name, id, name: kind?.names[0] ?? '', properties });
    }
    return known.get(id);
  };
}

function objectsByCell({ objects, width }: MapFile): Map<number, MapObject[]> {
  const byCell = new Map<number, MapObject[]>();
  for (const object of objects.map(publicObject)) {
    for (const { x, y } of object.cells()) byCell.set(y * width + x, [...(byCell.get(y * width + x) ?? []), object]);
  }
  return byCell;
}

/** @internal */
export function withConvention(
  painting: Painting,
  convention: TerrainFunction,
  map: MapFile,
  rules: Rulebook,
  palette: Palette,
): Painting {
  if (typeof convention !== 'function') {
    throw new DenizenError('bad-argument', `terrain must be a function, not ${describeValue(convention)}.`);
  }
  const finders = map.layers.map((layer) => tileFinder(layer, map.format !== 'tiled' && map.format !== 'ldtk'));
  const objects = objectsByCell(map);
  const symbols = new Map<string, string>();
  const symbolAt = (x: number, y: number): string => {
    const tiles = finders.flatMap((find) => find(x, y) ?? []);
    const answer = convention({ x, y, file: map.file, tiles, objects: objects.get(y * map.width + x) ?? [] });
    if (answer === undefined) return painting.symbolAt(x, y);
    const key = JSON.stringify(answer);
    // A promise would pass for a terrain with no fields.
    const isPromise = answer instanceof Promise;
    if (isPromise || !symbols.has(key)) {
      const { value, problems } = tryCheck(rules.terrain, answer);
      if (isPromise || problems.length > 0) {
        const fault = isPromise ? 'it must not be async.' : formatProblem(problems[0]);
        throw new DenizenError(
          'bad-argument',
          `The terrain function gave no terrain for [${x}, ${y}] of ${map.file}: ${fault}`,
        );
      }
      const { wall, ...rest } = JSON.parse(JSON.stringify(value)) as LegendEntry;
      symbols.set(key, palette.symbolFor({ ...rest, ...(wall && { wall }) }));
    }
    return symbols.get(key) as string;
  };
  return { ...painting, symbolAt };
}
