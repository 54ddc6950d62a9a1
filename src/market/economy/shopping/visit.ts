/** What a shopper saw at one counter today, and what it means to buy there. Each list runs by the good's index. */
export class Visit {
  readonly stock: number[];
  /** In cents. */
  readonly prices: number[];
  /** Of the item that would be sold next. */
  readonly brands: (string | null)[];
  readonly plan: number[];
  /** The sum of `plan`. */
  planned = 0;
  /** It never got to see the shelves: the shop was shut, the queue too long or the keeper unwilling. */
  fruitless = false;

  constructor(goods: number) {
    const each = <Value>(value: Value): Value[] => Array.from({ length: goods }, () => value);
    this.stock = each(0);
    this.prices = each(0);
    this.brands = each(null);
    this.plan = each(0);
  }

  dropPlan(): void {
    if (this.planned === 0) return;
    for (let good = 0; good < this.plan.length; good++) this.plan[good] = 0;
    this.planned = 0;
  }

  /** Leaves nothing to come back for. */
  writeOff(): void {
    this.dropPlan();
    this.stock.fill(0);
    this.prices.fill(0);
    this.brands.fill(null);
    this.fruitless = true;
  }
}
