import { compareIds } from '../core/data.js';
import type { Point } from '../nav/index.js';
import { type Catalog, compileGoods, compilePersonalities, type Good, type Personality } from './catalog.js';
import type { ItemRules } from './item.js';
import { toMilliseconds } from './money.js';
import { cityMap, type Districts, districtsOf, inEachDistrict, shopsOf } from './places/districts.js';
import { Geography, type Site } from './places/geography.js';
import { nearestAmong } from './places/nearest.js';
import type { ShopSpec } from './schema.js';
import { Timetable } from './timetable.js';
import type { MarketWorld } from './world.js';

/** A checked world, compiled. It holds nothing of any run, so markets of one world share it. */
export class Rules {
  readonly world: MarketWorld;
  readonly goods: Catalog<Good>;
  readonly shoppingOrder: readonly Good[];
  readonly personalities: Catalog<Personality>;
  readonly items: ItemRules;
  readonly timetable: Timetable;
  /** In milliseconds, as is `setOut`. */
  readonly turn: number;
  readonly setOut: number;
  readonly queueAgain: boolean;
  /** The shoppers that a run starts with. */
  readonly headcount: number;
  readonly districts: Districts;
  readonly geography: Geography;
  /** These three cover every district. Homes and squares run district by district, and shops are in id order. */
  readonly homes: readonly Site[];
  readonly squares: readonly Site[];
  readonly shops: readonly [string, ShopSpec][];
  private readonly squaresNear: (point: Point, most: number) => readonly Site[];

  constructor(world: MarketWorld) {
    this.world = world;
    this.goods = compileGoods(world);
    this.shoppingOrder = this.goods.ordered(world.shopping.order);
    this.personalities = compilePersonalities(world);
    this.items = world.items;
    this.timetable = new Timetable(world);
    this.turn = toMilliseconds(world.shopping.turn);
    this.setOut = toMilliseconds(world.shopping.setOut);
    this.queueAgain = world.shopping.queueAgain;
    this.headcount = Object.keys(world.shoppers).length + world.population.size;
    this.districts = districtsOf(world);
    this.geography = new Geography(world.map && cityMap(world.map, this.districts), world.shopping.speed);
    const sites = (cells: readonly [number, number][]): Site[] =>
      inEachDistrict(this.districts, (move) => cells.map((cell) => this.geography.site(...move(cell))));
    this.homes = sites(world.homes);
    this.squares = sites(world.squares);
    this.shops = shopsOf(world, this.districts).sort(([a], [b]) => compareIds(a, b));
    this.squaresNear = nearestAmong(this.squares, (square) => square);
  }

  squareNearest(point: Point): Site | undefined {
    return this.squaresNear(point, 1)[0];
  }
}
