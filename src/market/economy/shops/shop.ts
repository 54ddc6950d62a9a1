import type { Random } from '../../../core/random.js';
import { createRandom } from '../../../core/random.js';
import type { Hours } from '../../engine/calendar.js';
import { emptyList } from '../../engine/data/packed-arrays.js';
import type { Subject } from '../../engine/engine.js';
import { toCents, wholeCents } from '../../money.js';
import type { Personality } from '../../people/personality.js';
import type { CompiledWorld, FirstImpression } from '../compiled-world.js';
import type { Good } from '../goods/goods.js';
import type { Item } from '../goods/item.js';
import { Stock } from '../goods/stock.js';
import type { ShopSpec } from '../settings.js';
import type { Shopper } from '../shoppers/shopper.js';
import type { StallLayout } from './stall.js';

/** One good in one shop. Amounts of money are in cents. */
export class Shelf {
  declare readonly good: Good;
  readonly items = new Stock<Item>();
  /** Whether the shop buys this good in. */
  declare readonly carried: boolean;
  /** How many it buys in at most: 0 if it does not carry the good. */
  declare readonly capacity: number;
  /** What the shop pays for the next one, and what it gets for that. */
  cost = 0;
  quality: readonly [number, number];
  brand: string | null = null;
  margin = 0;
  price = 0;

  constructor(good: Good, spec: ShopSpec) {
    this.good = good;
    this.carried = spec.sells?.some((name) => good.names.includes(name)) ?? true;
    this.capacity = this.carried ? good.shelf : 0;
    this.cost = good.price;
    this.quality = [...spec.quality];
    this.setMargin(spec.margin);
  }

  get onSale(): boolean {
    return this.carried || this.items.length > 0;
  }

  setMargin(margin: number): void {
    this.margin = margin;
    this.price = wholeCents((this.cost * (100 + margin)) / 100);
  }

  setPrice(price: number): void {
    this.price = price;
    this.margin = (100 * (price - this.cost)) / this.cost;
  }
}

export class Shop implements Subject {
  closedOn: number | null;
  /** It has none of a trade, closed days or a resident to keep it, so a choice of shop need not read its spec. */
  declare readonly isPlain: boolean;
  declare readonly hours: Hours;
  declare readonly personality: Personality;
  /** How it strikes each personality, by index. */
  declare readonly impressions: readonly FirstImpression[];
  declare readonly id: string;
  declare readonly spec: ShopSpec;
  /** It came by command or as a newcomer, so a save must hold its spec. */
  declare readonly added: boolean;
  declare readonly layout: StallLayout;
  /** In cents, as is all its money. */
  declare readonly rent: number;
  /** By the good's index. */
  declare readonly shelves: readonly Shelf[];
  /** From the counter back. */
  readonly queue = emptyList<Shopper>();
  /** Those who know it, in no order that a run may depend on. */
  readonly audience = new Set<Shopper>();
  /** The latest lists of known shops that begin with this one, for neighbors to share. No outcome may depend on them. */
  readonly sharedLists: (readonly Shop[])[] = [];
  /** How many of those are not players, by the index of their personality. */
  declare readonly households: number[];
  random: Random;
  keeper: ShopSpec['keeper'];
  cash = 0;
  openingCash: number;
  /** A newcomer has its stall. It stays in the summary, but nobody knows it. */
  replaced = false;
  /** It has been removed, though old items may still point to it. */
  demolished = false;
  nightsInDebt = 0;
  sales = 0;
  revenue = 0;

  constructor(id: string, spec: ShopSpec, added: boolean, rules: CompiledWorld, seed: number) {
    this.id = id;
    this.spec = spec;
    this.added = added;
    this.personality = rules.personalities.get(spec.personality);
    this.isPlain = !spec.sells && !spec.shut && spec.keptBy === undefined;
    this.impressions = rules.impressionsOf(spec.standard, this.personality);
    this.households = Array.from(rules.personalities.all, () => 0);
    this.layout = rules.layoutOf(spec);
    this.hours = rules.calendar.hoursOf(spec.hours);
    this.rent = toCents(spec.rent ?? rules.world.money.rent);
    this.shelves = Array.from(rules.goods.all, (good) => new Shelf(good, spec));
    this.random = createRandom(seed, 'shop', id);
    this.keeper = spec.keeper;
    this.cash = toCents(spec.cash);
    this.openingCash = this.cash;
    this.closedOn = spec.open ? null : 0;
  }

  get kind(): string {
    return 'shop';
  }

  get label(): string {
    return this.spec.label ?? this.id;
  }
}
