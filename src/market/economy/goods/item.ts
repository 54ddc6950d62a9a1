import { toUnits } from '../../money.js';
import type { HostData } from '../../schema/fields.js';
import type { ItemDetails } from '../../views.js';
import { FOREVER } from '../fields.js';
import type { EconomyWorld } from '../settings.js';
import type { Shop } from '../shops/shop.js';
import type { Good } from './goods.js';

/** What the host has said of one item. */
export interface OwnTraits {
  readonly hostId: string | null;
  /** In cents: its own base price, and its own price on a shelf. */
  readonly worth: number | null;
  readonly price: number | null;
  readonly data: HostData | null;
}

const ORDINARY: OwnTraits = { hostId: null, worth: null, price: null, data: null };

/** Its good is known from the queue that holds it. */
export class Item {
  quality = 0;
  /** In days, as is `age`. */
  lifetime = 0;
  age = 0;
  /** While a shopper has it: the nights that its holding had passed when `age` was last right. */
  agedOn = 0;
  /** In cents: what its holder paid. */
  paid = 0;
  seller: Shop | null = null;
  brand: string | null = null;
  /** Most items share one, since a city has a million of them. It is replaced, and never edited. */
  own = ORDINARY;
  /** The next newer one in its queue. */
  next: Item | null = null;

  constructor(quality: number, lifetime: number) {
    this.quality = quality;
    this.lifetime = lifetime;
  }

  /** Gives it a price of its own on a shelf, or with null takes that away. */
  setPrice(price: number | null): void {
    if (price !== this.own.price) this.own = { ...this.own, price };
  }
}

export type ItemRules = EconomyWorld['items'];
export type Grade = 'good' | 'middling' | 'bad';

export function gradeOf({ quality }: Item, rules: ItemRules): Grade {
  return quality >= rules.good ? 'good' : quality <= rules.bad ? 'bad' : 'middling';
}

/** What an item of some quality is worth, as a multiple of its good's base price. */
export function qualityWorth(quality: number, { worth }: ItemRules): number {
  return worth ? (100 * worth[0] + (worth[1] - worth[0]) * quality) / 10_000 : 1;
}

/** The same for one item, whose own worth counts before its quality. */
export function relativeWorth(item: Item, good: Good, rules: ItemRules): number {
  return item.own.worth === null ? qualityWorth(item.quality, rules) : item.own.worth / good.price;
}

/** What an item deserves: from -1 for the worst to 1 for the best. */
export function verdictOn({ quality }: Item): number {
  return (quality - 50) / 50;
}

/** Makes items, and makes new ones of those that are used up, so that a city leaves no heap of them behind. */
export class ItemPool {
  /** The lifetimes of the worst and the best, as percentages of a good's own. */
  private readonly shortest: number;
  private readonly longest: number;
  /** The latest to be scrapped, whose `next` leads on to the others. */
  private spare: Item | null = null;

  constructor({ lifetime }: ItemRules) {
    [this.shortest, this.longest] = lifetime;
  }

  /** Lifetime runs in a straight line with quality. It is rounded half up, in integers. */
  make(good: Good, quality: number): Item {
    const hundredths = 100 * this.shortest + (this.longest - this.shortest) * quality;
    const item = this.spare ?? new Item(0, 0);
    this.spare = item.next;
    item.quality = quality;
    item.lifetime = good.lifetime === FOREVER ? FOREVER : Math.floor((good.lifetime * hundredths + 5000) / 10_000);
    return item;
  }

  /** Takes back an item that nothing refers to any more. */
  scrap(item: Item): void {
    item.age = 0;
    item.paid = 0;
    item.seller = null;
    item.brand = null;
    item.own = ORDINARY;
    item.next = this.spare;
    this.spare = item;
  }
}

export function idOf(seller: Shop | null): string | null {
  return seller && !seller.demolished ? seller.id : null;
}

export function itemDetails(item: Item, good: Good, price = item.paid): ItemDetails {
  const { quality, lifetime, age, seller, brand } = item;
  const { hostId, worth, data } = item.own;
  return {
    ...{ good: good.id, id: hostId, price: toUnits(price), quality, lifetime, age, seller: idOf(seller), brand },
    ...(worth !== null && { worth: toUnits(worth) }),
    ...(data && { data: JSON.parse(JSON.stringify(data)) }),
  };
}
