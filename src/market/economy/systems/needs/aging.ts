import { pad } from '../../../engine/data/component-table.js';
import type { Emits } from '../../../engine/events.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import type { Item, ItemRules } from '../../goods/item.js';
import { gradeOf, idOf, itemDetails } from '../../goods/item.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { canKeep } from '../../shoppers/wants.js';
import type { Shop } from '../../shops/shop.js';
import type { NeedEvents } from './events.js';

/** For each shopper and good, who sold the last one that wore out. */
export class Blame {
  private readonly goods: number;
  private readonly sellers: (Shop | null)[] = [];

  constructor(goods: number) {
    this.goods = goods;
  }

  resetRow(slot: number): void {
    pad(this.sellers, (slot + 1) * this.goods, null);
    for (let good = 0; good < this.goods; good++) this.lay(slot, good, null);
  }

  of(slot: number, good: number): Shop | null {
    return this.sellers[slot * this.goods + good];
  }

  /** The ids of each good and its seller. */
  save(slot: number, goods: readonly Good[]): [string, string][] {
    const saved: [string, string][] = [];
    for (const { id, index } of goods) {
      const seller = idOf(this.of(slot, index));
      if (seller !== null) saved.push([id, seller]);
    }
    return saved;
  }

  lay(slot: number, good: number, seller: Shop | null): void {
    this.sellers[slot * this.goods + good] = seller;
  }
}

function lose({ sim, id }: Shopper, good: Good, item: Item, cause: 'wornOut' | 'spoiled'): void {
  if (sim.wants('itemLost'))
    (sim as Economy & Emits<NeedEvents>).emit('itemLost', {
      shopper: id,
      good: good.id,
      cause,
      item: itemDetails(item, good),
    });
  sim.itemPool.scrap(item);
}

/** What is left of a good with nowhere to keep it spoils, and nobody is blamed. */
export function spoilUnkept(shopper: Shopper): void {
  const { keeps, sim } = shopper;
  for (let g = 0; g < keeps.length; g++) {
    if (canKeep(shopper, keeps[g])) continue;
    const holding = shopper.holdingOf(keeps[g]);
    while (sim.inventories.count(holding) > 0) lose(shopper, keeps[g], sim.inventories.takeOldest(holding), 'spoiled');
  }
}

/** A good item can only earn its seller credit, and a bad one only blame. */
function judgment(item: Item, good: Good, rules: ItemRules): number {
  const extra = item.lifetime - good.lifetime;
  const grade = gradeOf(item, rules);
  if (grade === 'middling') return rules.judgment.middling * extra;
  return grade === 'good' ? rules.judgment.good * Math.max(0, extra) : rules.judgment.bad * Math.min(0, extra);
}

function wearOut(shopper: Shopper, good: Good, item: Item): void {
  const { sim } = shopper;
  if (good.judged) {
    const change = judgment(item, good, sim.rules.items);
    shopper.feel(item.seller, change, change > 0 ? 'long-lasting' : 'short-lived', good);
    sim.onItemTried.fire(shopper, good, item);
  }
  lose(shopper, good, item, 'wornOut');
}

/** Ages every item by a day. For each that passes its lifetime, `blame` notes the seller. */
export function ageItems(shopper: Shopper, blame: Blame): void {
  const { keeps, slot, sim } = shopper;
  for (let g = 0; g < keeps.length; g++) {
    for (let item = sim.inventories.passNight(shopper.holdingOf(keeps[g])); item !== null; ) {
      const { next } = item;
      blame.lay(slot, keeps[g].index, item.seller);
      wearOut(shopper, keeps[g], item);
      item = next;
    }
  }
}
