import { inSight } from '../../../nav/fov/shadowcast.js';
import { type CellGrid, openGrid } from '../../../nav/grid/grid.js';
import type { MovementGrid } from '../../../nav/grid/movement-grid.js';
import type { Point } from '../../../nav/grid/types.js';
import { symbolsOf } from '../../../schema/map.js';
import { compileMap } from '../../../schema/map-grid.js';
import type { TerrainView } from '../../views.js';
import type { UnitSettings, WorldSettings } from '../settings.js';

/** The movement costs that units of one class, size, climb and range share. */
interface MovementClass {
  readonly ground: MovementGrid;
  readonly climb: number;
}

const MOST_VARIANTS = 16;

/** A battle's terrain. It is never edited: a change makes a new one. */
export class BattleTerrain {
  readonly terrains: readonly TerrainView[];
  /** Each cell's index in `terrains`. */
  readonly cells: ArrayLike<number>;
  /** The cells that differ from the world's map, each with its character. */
  readonly edits: ReadonlyMap<number, string>;
  readonly grid: CellGrid;
  /** The closed doors. */
  readonly doors: Point[] = [];
  /** What `edited` has returned. Brains open the same few doors many times over as they search. */
  private readonly variants = new Map<string, BattleTerrain>();
  private readonly world: WorldSettings;
  private readonly hilly: boolean;
  private readonly classes = new Map<string, MovementClass>();
  private readonly classesBySettings = new WeakMap<UnitSettings, MovementClass>();
  /**
   * A one-entry cache for `movementClassOf`, since a search asks about one unit many times in a row. Without it,
   * tacticians' rounds took 5% more CPU time at 20 a side and 1% more at 200 (Node 20, on the benchmark's
   * battlefields).
   */
  private lastSettings: UnitSettings | undefined;
  private lastClass: MovementClass | undefined;

  constructor(world: WorldSettings, edits: ReadonlyMap<number, string> = new Map()) {
    const { terrains, cells, grid } = compileMap(edits.size ? { ...world.map, rows: redraw(world, edits) } : world.map);
    this.terrains = terrains.map((terrain) => {
      const { symbol, name, cost, costs = {}, wall, opaque, cover = 0, evade = 0, height = 0 } = terrain;
      const { damage = 0, heal = 0, stepDamage = 0, spares = [], opens = null, openedBy = null } = terrain;
      const extras = { damage, heal, stepDamage, spares, opens, openedBy };
      return { symbol, name, cost, costs, wall, opaque, cover, evade, height, ...extras };
    });
    this.cells = cells;
    this.edits = edits;
    this.grid = openGrid(grid);
    this.world = world;
    this.hilly = this.terrains.some(({ height }) => height !== 0);
    if (this.terrains.every(({ opens }) => opens === null)) return;
    for (let cell = 0; cell < cells.length; cell++) {
      if (this.terrains[cells[cell]].opens !== null) this.doors.push(this.grid.shape.pointOf(cell));
    }
  }

  /** This terrain with some cells changed. Each `to` must be a character of the legend. */
  edited(changes: readonly { readonly at: Point; readonly to: string }[]): BattleTerrain {
    if (changes.length === 0) return this;
    const edits = changes.map(({ at, to }) => [this.cellOf(at), this.terrainFor(to)?.symbol as string] as const);
    const key = edits.join(' ');
    const variant = this.variants.get(key) ?? new BattleTerrain(this.world, new Map([...this.edits, ...edits]));
    if (this.variants.size >= MOST_VARIANTS) this.variants.clear();
    this.variants.set(key, variant);
    return variant;
  }

  /** The terrain that a character of the legend stands for. */
  terrainFor(text: string): TerrainView | undefined {
    const symbols = symbolsOf(text);
    return symbols.length === 1 ? this.terrains.find(({ symbol }) => symbol === symbols[0]) : undefined;
  }

  terrainAt(at: Point): TerrainView {
    return this.terrains[this.cells[this.cellOf(at)]];
  }

  movementClassOf(settings: UnitSettings): MovementClass {
    if (settings !== this.lastSettings) {
      this.lastClass = this.classesBySettings.get(settings) ?? this.findClass(settings);
      this.lastSettings = settings;
    }
    return this.lastClass as MovementClass;
  }

  canStand(settings: UnitSettings, at: Point): boolean {
    return this.grid.contains(at.x, at.y) && this.movementClassOf(settings).ground.costs[this.cellOf(at)] < Infinity;
  }

  stepCost(settings: UnitSettings, from: Point, to: Point): number {
    const { ground, climb } = this.movementClassOf(settings);
    if (this.hilly && Math.abs(this.terrainAt(to).height - this.terrainAt(from).height) > climb) return Infinity;
    const a = this.cellOf(from);
    const b = this.cellOf(to);
    if (!this.world.graph) return ground.stepCost(a, b);
    const links = this.grid.linksFrom.get(a);
    return links?.has(b) && ground.costs[b] < Infinity ? (links.get(b) ?? ground.costs[b]) : Infinity;
  }

  /** On a general graph there are no straight lines for anything to block. */
  isClear(from: number, to: number): boolean {
    return this.world.graph || inSight(this.grid, from, to);
  }

  private cellOf({ x, y }: Point): number {
    return y * this.grid.width + x;
  }

  private findClass(settings: UnitSettings): MovementClass {
    const { movement, size, climb = 1, range } = settings;
    const named = movement !== undefined && this.grid.classes.includes(movement) ? movement : undefined;
    const key = `${size} ${climb} ${range} ${named ?? ''}`;
    const found = this.classes.get(key) ?? { ground: this.grid.movementFor({ class: named, size }), climb };
    this.classes.set(key, found);
    this.classesBySettings.set(settings, found);
    return found;
  }
}

function redraw({ map }: WorldSettings, edits: ReadonlyMap<number, string>): string[] {
  const rows = map.rows.map((row) => [...symbolsOf(row)]);
  const width = rows[0].length;
  for (const [cell, symbol] of edits) rows[Math.floor(cell / width)][cell % width] = symbol;
  return rows.map((row) => row.join(''));
}
