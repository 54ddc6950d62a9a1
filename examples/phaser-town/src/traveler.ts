// The player. Its body is in the crowd, and its bag is the game's own. The market knows it as `you`, and holds its coins.
import type { BodyPose } from 'denizen/crowd';
import type { Point } from 'denizen/nav';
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
  readonly bag: Item[] = [];
  /** The cells where a mushroom stands. They grow back each night. */
  readonly mushrooms = new Set<Point>();
  private readonly town: Town;

  private itemsMade = 0;

  constructor(town: Town) {
    const cells = (kind: string): Point[] => town.map.objects.filter((each) => each.class === kind).map(({ at }) => at);
    const patches = cells('mushroom');
    const grow = (): void => {
      for (const at of patches) this.mushrooms.add(at);
    };
    this.town = town;
    town.crowd.add(YOU, { at: cells('start')[0], speed: CELLS_PER_SECOND, acceleration: 40 });
    // Nobody pushes a body that is driven, so it stays where the player left it.
    const standFirm = (): void => town.crowd.drive(YOU, { x: 0, y: 0 });
    standFirm();
    town.crowd.on('arrived', ({ body }) => body === YOU && standFirm());
    town.crowd.on('step', () => this.pickMushroom());
    grow();
    town.market.on('dawn', grow);
  }

  get pose(): BodyPose {
    return this.town.crowd.pose(YOU);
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
    this.town.crowd.goTo(YOU, goal, { nearest: true });
  }

  /** The arrow keys steer it while they are held, and cancel a click. */
  steer(x: number, y: number): void {
    const { crowd } = this.town;
    if (x || y || crowd.body(YOU).order === 'drive') crowd.drive(YOU, { x, y });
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
    return [...this.town.crowd.near(YOU, EARSHOT), this.shop ?? []].flat();
  }

  /** Asks whoever is nearest for news. */
  greetNearest(): void {
    const [to] = this.earshot();
    if (to !== undefined) this.town.market.command({ type: 'talk', shopper: YOU, to });
  }

  private pickMushroom(): void {
    const found = [...this.mushrooms].find((at) => gap(at, this.pose) < 0.5);
    if (!found) return;
    this.mushrooms.delete(found);
    this.bag.push({ id: this.newId('mushroom'), good: 'mushroom', quality: 90 });
  }

  private newId(good: string): string {
    return `${good}-${++this.itemsMade}`;
  }
}
