import type { Good } from '../goods/goods.js';
import type { Shop } from '../shops/shop.js';

/** What a shopper saw at one counter today, and what it means to buy there. Each list runs by the good's index, and holds only for the goods that it cares for. */
export class Visit {
  declare shop: Shop;
  /** The same trip's visit to the next shop in id order. */
  next: Visit | null = null;
  declare readonly stock: number[];
  /** In cents: what is charged for the item that it would take, and that price as if the item were of ordinary worth. */
  declare readonly charges: number[];
  declare readonly prices: number[];
  /** Of the item that would be sold next. */
  declare readonly brands: (string | null)[];
  declare readonly plan: number[];
  /** The sum of `plan`. */
  planned = 0;
  /** It never got to see the shelves: the shop was shut, the queue too long or the keeper unwilling. */
  fruitless = false;

  constructor(shop: Shop, goods: number) {
    this.shop = shop;
    const each = <Value>(value: Value): Value[] => new Array<Value>(goods).fill(value);
    this.stock = each(0);
    this.charges = each(0);
    this.prices = each(0);
    this.brands = each(null);
    this.plan = each(0);
  }

  dropPlan(goods: readonly Good[]): void {
    if (this.planned === 0) return;
    for (let i = 0; i < goods.length; i++) this.plan[goods[i].index] = 0;
    this.planned = 0;
  }

  /** Leaves nothing to come back for. */
  writeOff(): void {
    this.plan.fill(0);
    this.planned = 0;
    this.charges.fill(0);
    this.stock.fill(0);
    this.prices.fill(0);
    this.brands.fill(null);
    this.fruitless = true;
  }
}
