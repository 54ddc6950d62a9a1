// Gives each tile of a map file the character of its terrain.
import { describeValue } from '../../../core/errors.js';
import { type LegendEntry, symbolsOf } from '../../../schema/map.js';
import type { Palette } from '../../../schema/map-palette.js';
import { type MapFile, type Marker, mapError, type TileLayer } from '../map-file.js';
import { EMPTY, OTHER, type Rulebook } from './rulebook.js';

/** The character at a tile of the file. */
export type Painting = (x: number, y: number) => string;

/** The terrain of a stack of tiles. Each distinct stack is computed once, and a cell stores only its index. */
interface Stack {
  readonly terrain: LegendEntry;
  /** A layer of walls is not opened by what is drawn over it. */
  readonly isFinal: boolean;
}

const WALL: LegendEntry = { wall: true };

/** From movingai.com/benchmarks/formats.html. Water cannot be entered from land. */
const MOVING_AI = new Map<string, LegendEntry>([
  ['G', {}],
  ['S', { name: 'swamp' }],
  ['W', { name: 'water', wall: true, opaque: false }],
  ['T', { name: 'tree', wall: true }],
  ['@', WALL],
  ['O', WALL],
]);

const decides = ({ wall, cost }: LegendEntry): boolean => wall !== undefined || cost !== undefined;

function usualValue(map: MapFile, value: string, rules: Rulebook): LegendEntry | undefined {
  if (value === '#') return WALL;
  if (['.', ' ', ''].includes(value)) return {};
  if (map.format === 'movingai') return MOVING_AI.get(value);
  const number = Number(value);
  if (rules.reading.costs && !Number.isNaN(number))
    return number > 0 && number < Infinity ? (number === 1 ? {} : { cost: number }) : WALL;
  // In Tiled's export, where -1 is empty, 0 and 1 are tiles like any other.
  if (map.layers[0].kinds.get(0)?.names[0] === '-1') return value === '-1' ? {} : undefined;
  return value === '0' ? {} : value === '1' && rules.reading.walls === undefined ? WALL : undefined;
}

/** Text, CSV and Moving AI have one value in each cell, and a value with no known meaning is refused. */
function paintSheet(map: MapFile, rules: Rulebook, palette: Palette): Painting {
  const [{ tiles, kinds }] = map.layers;
  const symbols = new Map<number, string>();
  for (const [id, marker] of kinds) {
    const [value] = marker.names;
    const isCharacter = symbolsOf(value).length === 1;
    const names = id === 0 ? [value, EMPTY] : [value];
    const [key] = rules.lookUp(names) ?? [];
    const isListed = key !== undefined || rules.isNamedWall(names);
    const usual = usualValue(map, value, rules);
    const isOther = rules.lookUp([OTHER]) || rules.reading.walls !== undefined;
    if (!isListed && !usual && !isOther) {
      const advice = Number.isFinite(Number(value)) ? 'the legend or `walls`, or set `costs`' : 'the legend or `walls`';
      throw mapError(marker.origin, `Nothing says what ${describeValue(value)} is. Name it in ${advice}.`);
    }
    const terrain = isListed
      ? rules.terrainOf({ ...marker, names })
      : (usual ?? { ...rules.terrainOf({ ...marker, names: [OTHER] }), name: value });
    const isAsWritten = key === value && isCharacter && !rules.isNamedWall(names);
    symbols.set(id, isAsWritten ? value : palette.symbolFor(terrain, isCharacter ? value : ''));
  }
  return (x, y) => symbols.get(tiles[y * map.width + x]) as string;
}

/** A tile that sets a cost or a wall replaces the terrain below, like a bridge over water. Other tiles add to it. */
function laidOver(below: Stack, { terrain, isFinal }: Stack): Stack {
  if (decides(terrain)) return below.isFinal && !isFinal ? below : { terrain, isFinal };
  const { name: _, ...unnamed } = terrain;
  return { ...below, terrain: { ...below.terrain, ...(decides(below.terrain) ? unnamed : terrain) } };
}

/**
 * A tile's settings override its layer's, except in a wall layer, where any tile is a wall. There a tile stays open
 * only if the legend says so, or if it is `walkable` and the layer was only guessed to be walls.
 */
function stackOf(marker: Marker, layer: Marker, rules: Rulebook, own: LegendEntry): Stack {
  const shared = rules.terrainOf(layer);
  const isGuessed = !rules.isNamedWall(layer.names) && !rules.lookUp(layer.names);
  const isOpened = own.wall === false && (isGuessed || rules.lookUp(marker.names) !== undefined);
  const isFinal = shared.wall === true && !isOpened;
  return { terrain: { ...shared, ...own, ...(isFinal && WALL) }, isFinal };
}

function tileStack(id: number, layer: TileLayer, rules: Rulebook): Stack {
  const kind = layer.kinds.get(id) ?? { names: [], properties: {}, origin: layer.origin };
  const numbered = { ...kind, names: [`${layer.name}/${id}`, `${id}`, ...kind.names] };
  const said = { ...(rules.holdsCosts(layer) && { cost: id }), ...rules.terrainOf(numbered) };
  const isOther = Object.keys({ ...said, ...rules.terrainOf(layer) }).length === 0;
  const { name: _, ...other } = rules.terrainOf({ ...kind, properties: {}, solid: false, names: [OTHER] });
  const stack = stackOf(numbered, layer, rules, isOther ? other : said);
  const [name] = kind.names;
  return name && !stack.terrain.wall ? { ...stack, terrain: { name, ...stack.terrain } } : stack;
}

function paintLayers(map: MapFile, rules: Rulebook, palette: Palette): Painting {
  const { width, height } = map;
  const cells = new Uint32Array(width * height);
  const empty = rules.terrainOf({ names: [EMPTY], properties: {}, origin: () => map });
  const stacks: Stack[] = [{ terrain: empty, isFinal: false }];
  const brushOf = (stack: Stack): ((cell: number) => void) => {
    const results = new Map<number, number>();
    return (cell) => {
      const below = cells[cell];
      if (!results.has(below)) results.set(below, stacks.push(below ? laidOver(stacks[below], stack) : stack) - 1);
      cells[cell] = results.get(below) as number;
    };
  };

  for (const layer of map.layers.filter((each) => rules.reads(each))) {
    const brushes = new Map<number, (cell: number) => void>();
    const tileAlong = (cell: number, length: number): number =>
      Math.min(length - 1, Math.floor((cell + 0.5) / layer.scale));
    for (let y = 0; y < height; y++) {
      const row = tileAlong(y, layer.height) * layer.width;
      for (let x = 0; x < width; x++) {
        const id = layer.tiles[row + tileAlong(x, layer.width)];
        if (id === 0) continue;
        if (!brushes.has(id)) brushes.set(id, brushOf(tileStack(id, layer, rules)));
        brushes.get(id)?.(y * width + x);
      }
    }
  }
  for (const object of map.objects.filter(({ parent }) => rules.reads(parent))) {
    // An object's properties count only if the object is terrain: a sword's `cost` is not a movement cost.
    const isGround =
      rules.wallIn(object) ||
      rules.lookUp(object.names) ||
      object.class.toLowerCase() === 'terrain' ||
      Object.keys(rules.terrainOf(object.parent)).length > 0;
    if (!isGround) continue;
    const brush = brushOf(stackOf(object, object.parent, rules, rules.terrainOf(object)));
    for (const { x, y } of object.cells()) brush(y * width + x);
  }

  const symbols: string[] = [];
  const symbolOf = ({ terrain: { wall, ...rest } }: Stack): string => palette.symbolFor({ ...rest, ...(wall && WALL) });
  return (x, y) => {
    const index = cells[y * width + x];
    symbols[index] ??= symbolOf(stacks[index]);
    return symbols[index];
  };
}

export function paint(map: MapFile, rules: Rulebook, palette: Palette): Painting {
  return (map.format === 'tiled' || map.format === 'ldtk' ? paintLayers : paintSheet)(map, rules, palette);
}
