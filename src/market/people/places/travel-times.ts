// The ground, and how long it takes to cross.

import { openGrid } from '../../../nav/grid/grid.js';
import type { Grid, Point } from '../../../nav/index.js';
import type { WorldMap } from '../../../schema/map.js';
import { compileMap } from '../../../schema/map-grid.js';
import type { Districts } from './districts.js';
import { cityMap } from './districts.js';
import type { Route } from './walk-cache.js';
import { WalkCache } from './walk-cache.js';

/** A cell that walks begin or end at. A fixed one, such as a home, has one object, so it can be compared with `===`. */
export type Site = Point;

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function sameCell(a: Point, b: Point): boolean {
  return a === b || (a.x === b.x && a.y === b.y);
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
  declare readonly grid: Grid | undefined;
  declare readonly terrainAt: (x: number, y: number) => string;
  /** Milliseconds to walk one cell that costs 1. */
  declare readonly pace: number;
  declare private readonly walks: WalkCache | undefined;
  private readonly sites = new Map<string, Site>();

  /** The map is that of one district. */
  constructor(map: WorldMap | undefined, speed: number, districts?: Districts) {
    const compiled = map && compileMap(districts ? cityMap(map, districts) : map);
    this.grid = compiled?.grid;
    if (compiled) {
      const { grid, terrains, width, height } = compiled;
      // On a large grid that is read as searches go, the choice among equal routes would depend on earlier searches.
      openGrid(grid).movementFor();
      // A link may cross a district for nothing, and a hex's neighbors depend on its row.
      const isRegular = !map.links?.length && (map.moves === 'four' || map.moves === 'eight');
      const leastStep = Math.min(...terrains.map(({ cost = 1 }) => cost));
      const whole = { count: 1, columns: 1, rows: 1, width, height };
      this.walks = new WalkCache(grid, districts && isRegular ? districts : whole, leastStep);
    }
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
    const site = this.sites.get(`${x},${y}`) ?? { x, y };
    this.sites.set(`${x},${y}`, site);
    return site;
  }

  /** A site at any cell: the fixed one, if there is one. */
  spot(x: number, y: number): Site {
    return this.sites.get(`${x},${y}`) ?? { x, y };
  }

  /** Whole milliseconds, or Infinity if there is no way. */
  timeBetween(from: Site, to: Site): number {
    return Math.round((this.walks ? this.walks.cost(from, to) : distanceBetween(from, to)) * this.pace);
  }

  route(from: Point, to: Point): Route {
    return this.walks?.route(from, to) ?? straightRoute(from, to);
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
}
