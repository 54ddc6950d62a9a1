import { withRoom } from '../../../engine/data/component-table.js';
import type { Subject } from '../../../engine/engine.js';
import type { Estimates } from '../../../social/gossip/memory.js';
import type { Good } from '../../goods/goods.js';
import type { Opinion } from '../../shoppers/opinion.js';
import type { Shopper } from '../../shoppers/shopper.js';

/** What one shopper at a time expects the shops that it knows to ask. All are worked out together, in one table. */
export class ExpectedPrices implements Estimates {
  private readonly width: number;
  /** The column of `opinionData` for the day on which it last looked. The price of each good follows. */
  private readonly seenOn: number;
  private readonly memory: number;
  private readonly usualPrices: Float64Array;
  private opinions: readonly Opinion[] = [];
  /** By the place of the shop's opinion: the day on which it last looked. */
  private days = new Float64Array(0);
  /** By the place of the shop's opinion, and then by good. */
  private prices = new Float64Array(0);

  constructor(usualPrices: readonly number[], seenOn: number, memory: number) {
    this.width = usualPrices.length;
    this.usualPrices = Float64Array.from(usualPrices);
    this.seenOn = seenOn;
    this.memory = memory;
  }

  /** Each is the price that it last saw, drifting toward the usual as the memory ages, and swayed by what it has heard since. */
  fill(shopper: Shopper, goods: readonly Good[]): void {
    const { opinions, sim } = shopper;
    const { width, usualPrices, memory } = this;
    const { cells, width: rowWidth } = sim.opinionData;
    this.opinions = opinions;
    this.days = withRoom(this.days, opinions.length);
    this.prices = withRoom(this.prices, opinions.length * width);
    const { prices, days } = this;
    for (let place = 0; place < opinions.length; place++) {
      const at = opinions[place].row * rowWidth + this.seenOn;
      days[place] = cells[at];
      const recall = cells[at] === 0 ? 0 : memory / (memory + Math.abs(sim.today - cells[at]));
      for (let g = 0; g < goods.length; g++) {
        const { index } = goods[g];
        prices[place * width + index] = usualPrices[index] + (cells[at + 1 + index] - usualPrices[index]) * recall;
      }
    }
    sim.onExpectPrices.fire(shopper, this);
  }

  /** For a good that was filled in, at the shop in some place among its opinions. */
  at(place: number, { index }: Good): number {
    return this.prices[place * this.width + index];
  }

  pull(shop: Subject, good: Subject, day: number, amount: number, strength: number): void {
    const { opinions, prices } = this;
    for (let place = 0; place < opinions.length; place++) {
      if (shop !== opinions[place].shop || day <= this.days[place]) continue;
      const at = place * this.width + (good as Good).index;
      prices[at] += strength * (amount - prices[at]);
    }
  }
}
