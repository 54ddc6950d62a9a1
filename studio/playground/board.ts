// The ground of the playground: a grid, what each of its cells looks like, and the edits that can be undone.
import type { GameMap } from 'denizen/formats';
import {
  createGrid,
  createPathfinder,
  type Grid,
  type GridOptions,
  type GridPathfinder,
  gridToData,
  type Point,
} from 'denizen/nav';
import { CellLayout } from './cell-layout.js';
import { BRUSHES, GRASS, lookOf, type Terrain, tintOf, VOID } from './terrain.js';

/** One character for each of `BRUSHES`. */
const SYMBOLS = '.=f,~#';
const VALLEY = [
  'ffff.......fff....~~,,......ff',
  'fff.........f.....~~,,.......f',
  'ff...............~~~,..#####..',
  'f....==============....#...#..',
  '.....=...........~~==..#...#..',
  '.....=..####.....~~.=..#...#..',
  '.....=..#..#....~~~.=..##=##..',
  '..====..#.......~~..======....',
  '..=.....####....~~,.......ff..',
  '..=............,~~,,.....ffff.',
  '..=...ff......,,~~~,,.....fff.',
  '..=..ffff.....,,,~~,,..#......',
  '..=..fffff.....,,,,,...#..###.',
  '......fff.......,~~....#......',
  '.#.........##....~~~..........',
  '.##........#......~~....ff....',
  'f......f..........~~...ffff..f',
  'ff....fff........~~~..ffffffff',
];

/** Names that are ours, not a file's. */
const UNNAMED = /^(ground|door|swamp|tile \d+|.)$/u;
const MOST_CHOICES = 12;

/** Terrains by y × width + x. */
export type Stroke = Map<number, Terrain>;

export class EditableMap {
  grid: Grid;
  finder: GridPathfinder;
  lattice: CellLayout;
  /** Grows at each change, so that a picture knows when it is stale. */
  version = 0;
  readonly map: GameMap | undefined;
  readonly links: readonly { from: Point; to: Point }[];
  /** What the file names but does not make a wall: its layers, and terrains such as water. */
  readonly wallChoices: readonly string[];
  private readonly cells: Terrain[];
  /** The rules that the user has chosen in place of the map's. */
  rules: Pick<GridOptions, 'moves' | 'corners'> = {};
  /** The layers whose every tile is a wall already. */
  readonly blocking: ReadonlySet<string>;
  /** The cells as the map gave them. */
  private readonly given: readonly Terrain[];
  /** What the cells of the stroke under way held before it. */
  private stroke: Stroke = new Map();

  private constructor(grid: Grid, cells: Terrain[], map?: GameMap) {
    [this.grid, this.finder, this.lattice] = [grid, createPathfinder(grid), new CellLayout(grid)];
    this.cells = cells;
    this.given = [...cells];
    this.map = map;
    const layers = map?.format === 'tiled' || map?.format === 'ldtk' ? map.layers : [];
    const isBlocking = ({ tiles, width }: GameMap['layers'][number]): boolean =>
      tiles.some(Boolean) &&
      cells.every(({ cost }, i) => {
        const tile = cost < Infinity && map?.tileOf({ x: i % grid.width, y: Math.floor(i / grid.width) });
        return !tile || !tiles[tile.y * width + tile.x];
      });
    this.blocking = new Set(layers.filter(isBlocking).map(({ name }) => name));
    const terrains = map ? [...new Set(cells)].filter(({ name, cost }) => cost < Infinity && !UNNAMED.test(name)) : [];
    this.wallChoices = [...terrains.slice(0, MOST_CHOICES), ...layers].flatMap(({ name }) => name || []);
    const doors = map?.objects.filter(({ at }) => grid.contains(at.x, at.y)).map(({ at }) => at) ?? [];
    this.links = doors.flatMap((from) =>
      grid.neighbors(from).flatMap((to) => (grid.distance(from, to) > 1 ? { from, to } : [])),
    );
  }

  static valley(): EditableMap {
    const cells = VALLEY.flatMap((row) => [...row].map((symbol) => BRUSHES[SYMBOLS.indexOf(symbol)]));
    const [cost, opaque] = [cells.map((cell) => cell.cost), cells.map((cell) => cell.opaque)];
    return new EditableMap(
      createGrid({ width: VALLEY[0].length, height: VALLEY.length, moves: 'eight', cost, opaque }),
      cells,
    );
  }

  static of(map: GameMap): EditableMap {
    const { width, height } = map.grid;
    const known = new Map<string, Terrain>();
    const hasPictures = map.format === 'tiled';
    const terrainOf = (cell: Point): Terrain => {
      const tile = map.tileOf(cell);
      if (!tile) return VOID;
      const { name, wall, cost, opaque = wall } = map.terrainAt(cell);
      const idOn = (layer: GameMap['layers'][number]): number => layer.tiles[tile.y * layer.width + tile.x];
      const top = hasPictures && name === 'ground' ? map.layers.map(idOn).findLast(Boolean) : undefined;
      const key = `${name} ${wall} ${cost} ${top}`;
      if (!known.has(key)) {
        const look = top ? { name: `tile ${top}`, color: tintOf(key) } : { name, ...lookOf(name, wall) };
        known.set(key, { ...look, cost: wall ? Infinity : cost, opaque });
      }
      return known.get(key) ?? GRASS;
    };
    const cells = Array.from({ length: width * height }, (_, i) =>
      terrainOf({ x: i % width, y: Math.floor(i / width) }),
    );
    return new EditableMap(map.grid, cells, map);
  }

  get painting(): Stroke {
    return new Map(this.cells.flatMap((terrain, i) => (terrain === this.given[i] ? [] : [[i, terrain] as const])));
  }

  terrainAt({ x, y }: Point): Terrain {
    return this.cells[y * this.grid.width + x];
  }

  /** The open cell that is nearest to a point. */
  openCellNear(point: Point): Point {
    const { width } = this.grid;
    let [best, least] = [point, Infinity];
    for (const [i, { cost }] of this.cells.entries()) {
      const gap = ((i % width) - point.x) ** 2 + (Math.floor(i / width) - point.y) ** 2;
      if (cost < Infinity && gap < least) [best, least] = [{ x: i % width, y: Math.floor(i / width) }, gap];
    }
    return best;
  }

  reshape(rules: Pick<GridOptions, 'moves' | 'corners'>): void {
    this.grid = createGrid({ ...gridToData(this.grid), ...rules });
    [this.finder, this.lattice] = [createPathfinder(this.grid), new CellLayout(this.grid)];
    this.rules = { ...this.rules, ...rules };
    this.version++;
  }

  /** Returns a record that is filled in until the next call. Given to `swap`, it undoes the stroke. */
  beginStroke(): Stroke {
    this.stroke = new Map();
    return this.stroke;
  }

  /** With `alike`, paints every cell that has this one's terrain. */
  paint(cell: Point, terrain: Terrain, alike = false): void {
    const [first, old] = [cell.y * this.grid.width + cell.x, this.terrainAt(cell)];

    if (old === terrain || old === VOID) return;
    for (const index of alike ? this.cells.keys() : [first]) {
      if (this.cells[index] !== old) continue;
      if (!this.stroke.has(index)) this.stroke.set(index, old);
      this.set(index, terrain);
    }
  }

  /** Puts these terrains in their cells, and returns those that were there. */
  swap(stroke: Stroke): Stroke {
    const before = new Map(Array.from(stroke.keys(), (index) => [index, this.cells[index]]));
    for (const [index, terrain] of stroke) this.set(index, terrain);
    return before;
  }

  private set(index: number, terrain: Terrain): void {
    const [x, y] = [index % this.grid.width, Math.floor(index / this.grid.width)];
    this.cells[index] = terrain;
    this.grid.setCost(x, y, terrain.cost);
    this.grid.setOpaque(x, y, terrain.opaque);
    this.version++;
  }
}
