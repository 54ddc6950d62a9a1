import { getOwn } from '../../core/data.js';
import { LIMITS } from '../../core/limits.js';
import type { Random } from '../../core/random.js';
import type { Point } from '../../nav/index.js';
import { Calendar, toMilliseconds } from '../engine/calendar.js';
import type { Catalog } from '../engine/data/catalog.js';
import type { Personality } from './personality.js';
import { compilePersonalities } from './personality.js';
import type { Districts } from './places/districts.js';
import { districtsOf, firstGeneratedDistrict, inEachDistrict } from './places/districts.js';
import { nearestAmong } from './places/nearest.js';
import type { Site } from './places/travel-times.js';
import { TravelTimes } from './places/travel-times.js';
import type { ResidentSpec, TownWorld } from './settings.js';

/** A checked world's people and places, compiled. It holds nothing of any run, so markets of one world share it. */
export class CompiledTown {
  declare readonly world: TownWorld;
  declare readonly personalities: Catalog<Personality>;
  declare readonly calendar: Calendar;
  /** In milliseconds, as is `setOut`. */
  declare readonly turn: number;
  declare readonly setOut: number;
  /** The residents that a run starts with. */
  declare readonly headcount: number;
  declare readonly districts: Districts;
  declare readonly firstGeneratedDistrict: number;
  declare readonly travelTimes: TravelTimes;
  /** These two cover every district, and run district by district. */
  declare readonly homes: readonly Site[];
  declare readonly squares: readonly Site[];
  declare private readonly squaresNear: (point: Point, most: number) => readonly Site[];
  private readonly nearestSquares = new Map<number, Site | undefined>();

  constructor(world: TownWorld) {
    this.world = world;
    this.personalities = compilePersonalities(world);
    this.calendar = new Calendar(world.calendar);
    this.turn = toMilliseconds(world.shopping.turn);
    this.setOut = toMilliseconds(world.shopping.setOut);
    this.headcount = Object.keys(world.shoppers).length + world.population.size;
    this.districts = districtsOf(world);
    this.firstGeneratedDistrict = firstGeneratedDistrict(world);
    this.travelTimes = new TravelTimes(world.map, world.shopping.speed, this.districts);
    const sites = (cells: readonly [number, number][]): Site[] =>
      inEachDistrict(this.districts, (move) => cells.map((cell) => this.travelTimes.site(...move(cell))));
    this.homes = sites(world.homes);
    this.squares = sites(world.squares);
    this.squaresNear = nearestAmong(this.squares, (square) => square);
  }

  squareNearest(point: Point): Site | undefined {
    const key = point.x + LIMITS.gridSide * point.y;
    if (!this.nearestSquares.has(key)) this.nearestSquares.set(key, this.squaresNear(point, 1)[0]);
    return this.nearestSquares.get(key);
  }

  /** Draws the spec of a generated resident. A later layer draws its own fields after these. */
  drawSpec(random: Random, index: number): ResidentSpec {
    const { mix, names } = this.world.population;
    const weights = this.personalities.all.map(({ id }) => (mix ? (getOwn(mix, id) ?? 0) : 1));
    let left = random.next() * weights.reduce((sum, weight) => sum + weight, 0);
    const drawn = weights.findIndex((weight) => {
      left -= weight;
      return left < 0;
    });
    const personality = this.personalities.all[drawn < 0 ? weights.findLastIndex(Boolean) : drawn].id;
    return { personality, label: names?.[index % names.length] };
  }
}
