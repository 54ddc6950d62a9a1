import { withRoom } from '../../../engine/data/component-table.js';
import type { Subject } from '../../../engine/engine.js';
import type { Estimates } from '../../../social/gossip/memory.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';

/** What one shopper at a time expects the shops that it knows to ask. All are worked out together, in one table. */
export class ExpectedPrices implements Estimates {
  private readonly width: number;
  /** The column of `opinions.data` for the day on which it last looked. The price of each good follows. */
  private readonly seenOn: number;
  private readonly memory: number;
  private readonly usualPrices: Float64Array;
  private shops: readonly Shop[] = [];
  /** By the shop's place: the day on which it last looked. */
  private days = new Float64Array(0);
  /** By the shop's place, and then by good. */
  private prices = new Float64Array(0);

  constructor(usualPrices: readonly number[], seenOn: number, memory: number) {
    this.width = usualPrices.length;
    this.usualPrices = Float64Array.from(usualPrices);
    this.seenOn = seenOn;
    this.memory = memory;
  }

  /** Each is the price that it last saw, drifting toward the usual as the memory ages, and swayed by what it has heard since. */
  fill(shopper: Shopper, goods: readonly Good[]): void {
    const { shops, firstOpinion, sim } = shopper;
    const { width, usualPrices, memory } = this;
    const { cells, width: rowWidth } = sim.opinions.data;
    this.shops = shops;
    this.days = withRoom(this.days, shops.length);
    this.prices = withRoom(this.prices, shops.length * width);
    const { prices, days } = this;
    for (let place = 0; place < shops.length; place++) {
      const at = (firstOpinion + place) * rowWidth + this.seenOn;
      days[place] = cells[at];
      const recall = cells[at] === 0 ? 0 : memory / (memory + Math.abs(sim.today - cells[at]));
      for (let g = 0; g < goods.length; g++) {
        const { index } = goods[g];
        prices[place * width + index] = usualPrices[index] + (cells[at + 1 + index] - usualPrices[index]) * recall;
      }
    }
    sim.onExpectPrices.fire(shopper, this);
  }

  /** For a good that was filled in, at the shop in some place among those that it knows. */
  at(place: number, { index }: Good): number {
    return this.prices[place * this.width + index];
  }

  pull(shop: Subject, good: Subject, day: number, amount: number, strength: number): void {
    const { shops, prices } = this;
    for (let place = 0; place < shops.length; place++) {
      if (shop !== shops[place] || day <= this.days[place]) continue;
      const at = place * this.width + (good as Good).index;
      prices[at] += strength * (amount - prices[at]);
    }
  }
}
