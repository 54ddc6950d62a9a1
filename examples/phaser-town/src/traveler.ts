// The player. The game owns its body and its bag; the market knows it as the shopper `you`, and holds its coins.
import { createPathfinder, type GridPathfinder, type Point } from 'denizen/nav';
import type { Town } from './town.js';

export const YOU = 'you';
const CELLS_PER_SECOND = 5;
/** In cells. */
const EARSHOT = 3;

/** An item in the game's own form. The market keeps the id, and gives it back in events. */
export interface Item {
  readonly id: string;
  readonly good: string;
  readonly quality: number;
}

const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export class Traveler {
  readonly pose = { id: YOU, personality: 'traveler', x: 0, y: 0, facing: { x: 1, y: 0 }, moving: false };
  readonly bag: Item[] = [];
  /** The cells where a mushroom stands. They grow back each night. */
  readonly mushrooms = new Set<Point>();
  private readonly town: Town;
  private readonly finder: GridPathfinder;
  private route: Point[] = [];
  private itemsMade = 0;

  constructor(town: Town) {
    const cells = (kind: string): Point[] => town.map.objects.filter((each) => each.class === kind).map(({ at }) => at);
    const patches = cells('mushroom');
    const grow = (): void => {
      for (const at of patches) this.mushrooms.add(at);
    };
    this.town = town;
    this.finder = createPathfinder(town.map.grid);
    Object.assign(this.pose, cells('start')[0]);
    grow();
    town.market.on('dawn', grow);
  }

  /** The shop whose counter it stands at. */
  get shop(): string | undefined {
    const { market } = this.town;
    return market.shopIds().find((id) => gap(market.shop(id).stall.places[0], this.pose) < 1.5);
  }

  /** Walks to a cell, or as near to it as it can. A stall is walked up to from the front. */
  walkTo(cell: Point): void {
    const { market } = this.town;
    const stall = market
      .shopIds()
      .map((id) => market.shop(id).stall)
      .find(({ at }) => gap(at, cell) < 1.5 && cell.y <= at.y);
    const goal = stall ? { x: stall.at.x + 1, y: stall.at.y + 1 } : cell;
    this.route = this.finder.findPath(this.route[0] ?? this.cell(), goal, { nearest: true })?.cells ?? [];
  }

  /** Takes one step, unless it is between cells or a wall is in the way. */
  step(dx: number, dy: number): void {
    const from = this.cell();
    const next = this.town.map.grid.neighbors(from).find(({ x, y }) => x === from.x + dx && y === from.y + dy);
    if (next && this.route.length === 0) this.route = [next];
  }

  update(seconds: number): void {
    const { pose, route } = this;
    pose.moving = route.length > 0;
    for (let stride = CELLS_PER_SECOND * seconds; stride > 0 && route.length > 0; ) {
      const [next] = route;
      const left = gap(pose, next);
      if (left > 0) pose.facing = { x: (next.x - pose.x) / left, y: (next.y - pose.y) / left };
      if (left <= stride) this.arrive(route.splice(0, 1)[0]);
      else Object.assign(pose, { x: pose.x + pose.facing.x * stride, y: pose.y + pose.facing.y * stride });
      stride -= left;
    }
  }

  /** Buys one, and moves it out of the market into the bag. */
  buy(shop: string, good: string): void {
    const { market } = this.town;
    market.command({ type: 'buy', shopper: YOU, shop, good, count: 1 });
    for (const { id, quality } of market.items(YOU)) this.bag.push({ id: id ?? this.newId(good), good, quality });
    market.command({ type: 'takeItems', owner: YOU, good, count: 1 });
  }

  /** A shop that refuses throws the reason, and the item stays in the bag. */
  sell(shop: string, item: Item): void {
    const { id, good, quality } = item;
    this.town.market.command({ type: 'sell', shopper: YOU, shop, good, items: [{ id, quality }] });
    this.bag.splice(this.bag.indexOf(item), 1);
  }

  /** Those whom it can hear: townspeople, nearest first, and then the keeper at whose stall it stands. */
  earshot(): string[] {
    const near = this.town.market.poses().filter((other) => other.id !== YOU && gap(other, this.pose) <= EARSHOT);
    near.sort((a, b) => gap(a, this.pose) - gap(b, this.pose));
    return [...near.map(({ id }) => id), this.shop ?? []].flat();
  }

  /** Asks whoever is nearest for news. */
  greetNearest(): void {
    const [to] = this.earshot();
    if (to !== undefined) this.town.market.command({ type: 'talk', shopper: YOU, to });
  }

  private cell(): Point {
    return { x: Math.round(this.pose.x), y: Math.round(this.pose.y) };
  }

  private arrive(cell: Point): void {
    Object.assign(this.pose, cell);
    const found = [...this.mushrooms].find((at) => gap(at, cell) === 0);
    if (found && this.mushrooms.delete(found))
      this.bag.push({ id: this.newId('mushroom'), good: 'mushroom', quality: 90 });
  }

  private newId(good: string): string {
    return `${good}-${++this.itemsMade}`;
  }
}
