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
    this.opinions = opinions;
    if (this.prices.length < opinions.length * width) this.prices = new Float64Array(opinions.length * width);
    const { prices } = this;
    for (let place = 0; place < opinions.length; place++) {
      const opinion = opinions[place];
      const seenOn = opinion.get(this.seenOn);
      const recall = seenOn === 0 ? 0 : memory / (memory + Math.abs(sim.today - seenOn));
      for (let g = 0; g < goods.length; g++) {
        const { index } = goods[g];
        const usual = usualPrices[index];
        prices[place * width + index] = usual + (opinion.get(this.seenOn + 1 + index) - usual) * recall;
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
      if (shop !== opinions[place].shop || day <= opinions[place].get(this.seenOn)) continue;
      const at = place * this.width + (good as Good).index;
      prices[at] += strength * (amount - prices[at]);
    }
  }
}
