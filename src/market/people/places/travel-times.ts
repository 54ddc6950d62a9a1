// The ground, and how long it takes to cross. Shoppers walk between a few fixed sites, so each pair's time is searched
// for once and kept. A kept time is only ever what the search would give again, so the cache cannot change a run.

import { openGrid } from '../../../nav/grid/grid.js';
import type { Grid, GridPathfinder, Point } from '../../../nav/index.js';
import { createPathfinder } from '../../../nav/index.js';
import type { WorldMap } from '../../../schema/map.js';
import { compileMap } from '../../../schema/map-grid.js';

/** A cell that walks begin or end at. */
export interface Site extends Point {
  /** Milliseconds to other fixed sites. Null for a cell where somebody merely happens to be. */
  readonly times: Map<Site, number> | null;
}

/** The cells of a walk, with the share of its time that has passed on reaching each. */
export interface Route {
  readonly cells: readonly Point[];
  readonly shares: readonly number[];
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function sameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function straightRoute(from: Point, to: Point): Route {
  return { cells: [from, to], shares: [0, 1] };
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** With no map, the ground is an endless open plain. */
export class TravelTimes {
  readonly grid: Grid | undefined;
  readonly terrainAt: (x: number, y: number) => string;
  /** Milliseconds to walk one cell that costs 1. */
  readonly pace: number;
  private readonly finder: GridPathfinder | undefined;
  private readonly sites = new Map<string, Site>();

  constructor(map: WorldMap | undefined, speed: number) {
    const compiled = map && compileMap(map);
    this.grid = compiled?.grid;
    // On a large grid that is read as searches go, the choice among equal routes would depend on earlier searches.
    if (this.grid) openGrid(this.grid).movementFor();
    this.finder = this.grid && createPathfinder(this.grid);
    this.pace = 1000 / speed;
    this.terrainAt = (x, y) => {
      if (!compiled) return 'ground';
      return compiled.grid.contains(x, y) ? compiled.terrains[compiled.cells[y * compiled.width + x]].name : 'wall';
    };
  }

  contains(x: number, y: number): boolean {
    return this.grid?.contains(x, y) ?? true;
  }

  isOpen(x: number, y: number): boolean {
    return !this.grid || (this.grid.contains(x, y) && this.grid.costAt(x, y) < Infinity);
  }

  /** The fixed site at a cell. */
  site(x: number, y: number): Site {
    const site = this.sites.get(`${x},${y}`) ?? { x, y, times: new Map() };
    this.sites.set(`${x},${y}`, site);
    return site;
  }

  /** A site at any cell, for which nothing is kept unless it is a fixed one. */
  spot(x: number, y: number): Site {
    return this.sites.get(`${x},${y}`) ?? { x, y, times: null };
  }

  /** Whole milliseconds, or Infinity if there is no way. */
  timeBetween(from: Site, to: Site): number {
    return from.times?.get(to) ?? this.measure(from, to);
  }

  route(from: Point, to: Point): Route {
    const { grid } = this;
    const path = this.finder?.findPath(from, to);
    if (!grid || !path || path.cost === 0) return straightRoute(from, to);
    let cost = 0;
    const shares = path.cells.map((cell, i) => {
      if (i > 0) cost += grid.stepCost(path.cells[i - 1], cell);
      return cost / path.cost;
    });
    return { cells: path.cells, shares };
  }

  /** So many open cells, the nearest on foot first. There are fewer if no more can be reached. */
  cellsAround(center: Point, count: number): Point[] {
    const cells = [{ x: center.x, y: center.y }];
    const seen = new Set([`${center.x},${center.y}`]);
    for (let i = 0; i < cells.length && cells.length < count; i++) {
      for (const [dx, dy] of SIDES) {
        const cell = { x: cells[i].x + dx, y: cells[i].y + dy };
        if (seen.has(`${cell.x},${cell.y}`) || !this.isOpen(cell.x, cell.y) || cell.x < 0 || cell.y < 0) continue;
        if (this.grid && this.grid.stepCost(cells[i], cell) + this.grid.stepCost(cell, cells[i]) === Infinity) continue;
        seen.add(`${cell.x},${cell.y}`);
        cells.push(cell);
      }
    }
    return cells.slice(0, count);
  }

  private measure(from: Site, to: Site): number {
    const cost = this.finder ? (this.finder.findPath(from, to)?.cost ?? Infinity) : distanceBetween(from, to);
    const time = Math.round(cost * this.pace);
    if (to.times) from.times?.set(to, time);
    return time;
  }
}
