// Gives each tile of a map file the character of its terrain.
import { describeValue } from '../../../core/errors.js';
import { type LegendEntry, symbolsOf } from '../../../schema/map.js';
import type { Palette } from '../../../schema/map-palette.js';
import {
  checkTileCount,
  type Footprint,
  type MapFile,
  type MapLayout,
  type Marker,
  mapError,
  type PlacedObject,
  type TileLayer,
} from '../map-file.js';
import { bothTolls, NO_TOLL, type Toll, tollOf, withToll } from './grid-engine.js';
import { EMPTY, OTHER, type Rulebook } from './rulebook.js';

export interface Painting {
  /** The character at a tile of the file. */
  symbolAt(x: number, y: number): string;
  /** The pairs of tiles that have a fence between them. */
  readonly edges: Footprint['edges'];
  /** Each kind of tile that was met on each layer, and each object. */
  readonly occurrences: readonly Occurrence[];
  /** Some cell has no tile on any layer. */
  readonly hasEmptyCells?: boolean;
}

export interface Occurrence {
  readonly thing: Marker;
  readonly layer: Marker;
  /** For a tile on a layer. */
  readonly id?: number;
  /** What it gives its cells, if anything. */
  readonly terrain: LegendEntry;
}

/** The terrain of a stack of tiles. Each distinct stack is computed once, and a cell stores only its index. */
interface Stack {
  readonly terrain: LegendEntry;
  /** A layer of walls is not opened by what is drawn over it. */
  readonly isFinal: boolean;
  readonly toll: Toll;
}

/** Lays one stack over a cell. It ignores a cell outside the map. */
type Brush = (x: number, y: number) => void;

const WALL: LegendEntry = { wall: true };
/** Toward the limit on tiles, a fence counts as this many, for the memory that it takes. */
const FENCE_WEIGHT = 64;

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
    if (!isListed && !usual && !isOther) continue;
    const terrain = isListed
      ? rules.terrainOf({ ...marker, names })
      : (usual ?? { ...rules.terrainOf({ ...marker, names: [OTHER] }), name: value });
    const isAsWritten = key === value && isCharacter && !rules.isNamedWall(names);
    symbols.set(id, isAsWritten ? value : palette.symbolFor(terrain, isCharacter ? value : ''));
  }
  // An unknown value is refused only when it is asked for, since the host's own function may know it.
  const refuse = ({ names: [value], origin }: Marker): never => {
    const advice = Number.isFinite(Number(value)) ? 'the legend or `walls`, or set `costs`' : 'the legend or `walls`';
    throw mapError(origin, `Nothing says what ${describeValue(value)} is. Name it in ${advice}.`);
  };
  const symbolAt = (x: number, y: number): string => {
    const id = tiles[y * map.width + x];
    return symbols.get(id) ?? refuse(kinds.get(id) as Marker);
  };
  return { symbolAt, edges: [], occurrences: [] };
}

/** A tile that sets a cost or a wall replaces the terrain below, like a bridge over water. Other tiles add to it. */
function laidOver(below: Stack, { terrain, isFinal, toll: own }: Stack): Stack {
  const toll = bothTolls(below.toll, own);
  if (decides(terrain)) return below.isFinal && !isFinal ? below : { terrain, isFinal, toll };
  const { name: _, ...unnamed } = terrain;
  return { ...below, toll, terrain: { ...below.terrain, ...(decides(below.terrain) ? unnamed : terrain) } };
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
  return { terrain: { ...shared, ...own, ...(isFinal && WALL) }, isFinal, toll: NO_TOLL };
}

function tileStack(id: number, kind: Marker, layer: TileLayer, rules: Rulebook, layout: MapLayout): Stack {
  const numbered = { ...kind, names: [`${layer.name}/${id}`, `${id}`, ...kind.names] };
  const said = { ...(rules.holdsCosts(layer) && { cost: id }), ...rules.terrainOf(numbered) };
  const isOther = Object.keys({ ...said, ...rules.terrainOf(layer) }).length === 0;
  const { name: _, ...other } = rules.terrainOf({ ...kind, properties: {}, solid: false, names: [OTHER] });
  const [, listed] = rules.lookUp(numbered.names) ?? [];
  const toll = {
    ...tollOf(kind.properties, layout),
    ...(listed?.cost && { cost: 1 }),
    ...(listed?.enter && { closed: [] }),
  };
  const stack = { ...stackOf(numbered, layer, rules, isOther && toll.cost === 1 ? other : said), toll };
  const [name] = kind.names;
  return name && !stack.terrain.wall ? { ...stack, terrain: { name, ...stack.terrain } } : stack;
}

/** The cells of a map while its layers and objects are laid on them. */
class Canvas {
  readonly cells: Uint32Array;
  readonly stacks: Stack[];
  readonly edges: Footprint['edges'][number][] = [];
  private readonly map: MapFile;
  private stamped = 0;

  constructor(map: MapFile, empty: LegendEntry) {
    this.map = map;
    this.cells = new Uint32Array(map.width * map.height);
    this.stacks = [{ terrain: empty, isFinal: false, toll: NO_TOLL }];
  }

  brushOf(stack: Stack): Brush {
    const { cells, stacks } = this;
    const { width, height } = this.map;
    const results = new Map<number, number>();
    return (x, y) => {
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      const below = cells[y * width + x];
      if (!results.has(below)) results.set(below, stacks.push(below ? laidOver(stacks[below], stack) : stack) - 1);
      cells[y * width + x] = results.get(below) as number;
    };
  }

  stamp({ tiles, edges }: Footprint, brush: Brush, left = 0, top = 0): void {
    this.stamped += tiles.length + FENCE_WEIGHT * edges.length;
    checkTileCount(this.stamped, () => ({ file: this.map.file }));
    for (const { x, y } of tiles) brush(left + x, top + y);
    for (const [a, b] of edges)
      this.edges.push([
        { x: left + a.x, y: top + a.y },
        { x: left + b.x, y: top + b.y },
      ]);
  }
}

function paintTiles(layer: TileLayer, canvas: Canvas, map: MapFile, rules: Rulebook): Occurrence[] {
  const occurrences: Occurrence[] = [];
  const kitFor = (id: number): { whole: Brush; underShapes?: Brush } => {
    const kind = layer.kinds.get(id) ?? { names: [], properties: {}, origin: layer.origin };
    const stack = tileStack(id, kind, layer, rules, map.layout);
    occurrences.push({ thing: kind, layer, id, terrain: withToll(stack.terrain, stack.toll, rules.sides) });
    const whole = canvas.brushOf(stack);
    if (!stack.terrain.wall || !kind.solid || !layer.footprintAt) return { whole };
    // The cell that a tile is placed in may lie outside its shapes, and is then what it would be without them.
    return { whole, underShapes: canvas.brushOf(tileStack(id, { ...kind, solid: false }, layer, rules, map.layout)) };
  };
  const stamps: Parameters<Canvas['stamp']>[] = [];
  const kits = new Map<number, ReturnType<typeof kitFor>>();
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const index = layer.indexAt(x, y);
      const id = index < 0 ? 0 : layer.tiles[index];
      if (id === 0) continue;
      if (!kits.has(id)) kits.set(id, kitFor(id));
      const { whole, underShapes } = kits.get(id) as ReturnType<typeof kitFor>;
      const footprint = underShapes && layer.footprintAt?.(index);
      if (!footprint) whole(x, y);
      else {
        underShapes(x, y);
        stamps.push([footprint, whole, x, y]);
      }
    }
  }
  // Shapes come last, so that the ground beside a large tile, on the same layer, does not open them.
  for (const stamp of stamps) canvas.stamp(...stamp);
  return occurrences;
}

function paintObject(object: PlacedObject, canvas: Canvas, rules: Rulebook): Occurrence {
  // An object's properties count only if the object is terrain: a sword's `cost` is not a movement cost.
  const isGround =
    rules.verdictOn(object)?.wall ||
    rules.lookUp(object.names) ||
    object.class.toLowerCase() === 'terrain' ||
    Object.keys(rules.terrainOf(object.parent)).length > 0;
  if (!isGround) return { thing: object, layer: object.parent, terrain: {} };
  const stack = stackOf(object, object.parent, rules, rules.terrainOf(object));
  const footprint = (stack.terrain.wall && object.footprint?.()) || { tiles: object.cells(), edges: [] };
  canvas.stamp(footprint, canvas.brushOf(stack));
  return { thing: object, layer: object.parent, terrain: stack.terrain };
}

function paintLayers(map: MapFile, rules: Rulebook, palette: Palette): Painting {
  const canvas = new Canvas(map, rules.terrainOf({ names: [EMPTY], properties: {}, origin: () => map }));
  const isRead = (object: PlacedObject): boolean => rules.reads(object.parent);
  const occurrences = [
    ...map.layers.filter((layer) => rules.reads(layer)).flatMap((layer) => paintTiles(layer, canvas, map, rules)),
    ...map.objects.filter(isRead).map((object) => paintObject(object, canvas, rules)),
  ];
  const { cells, stacks, edges } = canvas;
  const symbols: string[] = [];
  const symbolOf = ({ terrain, toll }: Stack): string => {
    const { wall, ...rest } = withToll(terrain, toll, rules.sides);
    return palette.symbolFor({ ...rest, ...(wall && WALL) });
  };
  const symbolAt = (x: number, y: number): string => {
    const index = cells[y * map.width + x];
    symbols[index] ??= symbolOf(stacks[index]);
    return symbols[index];
  };
  return { symbolAt, edges, occurrences, hasEmptyCells: cells.includes(0) };
}

export function paint(map: MapFile, rules: Rulebook, palette: Palette): Painting {
  return (map.format === 'tiled' || map.format === 'ldtk' ? paintLayers : paintSheet)(map, rules, palette);
}
