import type { Good } from './catalog.js';
import { toUnits } from './money.js';
import type { Shop } from './shop.js';
import type { ItemDetails } from './views.js';
import type { MarketWorld } from './world.js';

/** Its good is known from the list that holds it. */
export class Item {
  quality: number;
  /** In days, as is `age`. */
  lifetime: number;
  age = 0;
  /** In cents: what its holder paid. */
  paid = 0;
  seller: Shop | null = null;
  brand: string | null = null;
  hostId: string | null = null;

  constructor(quality: number, lifetime: number) {
    this.quality = quality;
    this.lifetime = lifetime;
  }
}

export type ItemRules = MarketWorld['items'];
export type Grade = 'good' | 'middling' | 'bad';

export function gradeOf({ quality }: Item, rules: ItemRules): Grade {
  return quality >= rules.good ? 'good' : quality <= rules.bad ? 'bad' : 'middling';
}

/** What an item deserves: from -1 for the worst to 1 for the best. */
export function verdictOn({ quality }: Item): number {
  return (quality - 50) / 50;
}

/** Lifetime runs in a straight line with quality. It is rounded half up, in integers. */
export function newItem(good: Good, quality: number, { lifetime: percent }: ItemRules): Item {
  const hundredths = 100 * percent[0] + (percent[1] - percent[0]) * quality;
  return new Item(quality, Math.floor((good.lifetime * hundredths + 5000) / 10_000));
}

export function idOf(seller: Shop | null): string | null {
  return seller && !seller.demolished ? seller.id : null;
}

export function itemDetails(item: Item, good: Good, price = item.paid): ItemDetails {
  const { hostId, quality, lifetime, age, seller, brand } = item;
  return { good: good.id, id: hostId, price: toUnits(price), quality, lifetime, age, seller: idOf(seller), brand };
}
