import { LinkedQueue } from '../../engine/data/linked-queue.js';
import { emptyList } from '../../engine/data/packed-arrays.js';
import { toCents } from '../../money.js';
import type { ResidentSetup } from '../../people/resident.js';
import { Resident } from '../../people/resident.js';
import type { Economy } from '../economy.js';
import type { Good } from '../goods/goods.js';
import type { Item } from '../goods/item.js';
import type { ShopperSpec } from '../settings.js';
import { ShoppingTrip } from '../shopping/shopping-trip.js';
import type { Shop } from '../shops/shop.js';
import { ShopChoice } from './choice-record.js';
import type { Opinion } from './opinion.js';
import type { Preferences } from './preferences.js';

/** One change to a relationship, and its cause, such as "bad" food. */
export interface Feeling {
  readonly shop: Shop;
  readonly change: number;
  readonly verdict: string;
  readonly good: Good | null;
}

const NO_OPINIONS = emptyList<Opinion>();

/** A resident with cash, items, and opinions of shops. */
export class Shopper extends Resident {
  declare readonly sim: Economy;
  declare readonly spec: ShopperSpec;
  declare readonly trip: ShoppingTrip;
  /** In cents, as is `cash`. */
  declare readonly income: number;
  cash = 0;
  /** What it has spent since last night, if it has a budget. */
  spent = 0;
  declare readonly preferences: Preferences;
  /** In id order: the goods that it wants, and any others that it has had. Its night passes over the rest. */
  keeps: readonly Good[];
  /** By the good's index. Add to one through `queueFor`. */
  declare readonly items: readonly LinkedQueue<Item>[];
  /** The shops that it knows, in id order. */
  opinions: readonly Opinion[] = NO_OPINIONS;
  /** As of the end of last night. */
  favorite: Shop | null = null;
  /** Tonight's, until its favorite has been reviewed. */
  feelings: Feeling[] | null = null;
  declare readonly choice: ShopChoice;

  constructor(sim: Economy, setup: ResidentSetup) {
    super(sim, setup, new ShoppingTrip(setup.home));
    const { money } = sim.rules.world;
    this.income = toCents(this.spec.income ?? (this.player ? 0 : money.income));
    this.cash = toCents(this.spec.cash ?? money.cash);
    this.preferences = sim.preferencesOf(this.personality.id, this.spec);
    this.keeps = this.preferences.goods;
    this.items = Array.from(sim.rules.goods.all, () => new LinkedQueue<Item>()).slice();
    this.choice = new ShopChoice(this.preferences.wants.length);
  }

  /** Its cash, or what is left of today's budget if that is less. */
  get spendable(): number {
    const { budget } = this.preferences;
    return budget === Infinity ? this.cash : Math.min(this.cash, budget - this.spent);
  }

  /** Its items of one good, for adding to. */
  queueFor(good: Good): LinkedQueue<Item> {
    if (this.preferences.wantFor[good.index] === undefined) this.keep(good);
    return this.items[good.index];
  }

  private keep(good: Good): void {
    if (!this.keeps.includes(good)) this.keeps = [...this.keeps, good].sort((a, b) => a.index - b.index);
  }

  opinionOf(shop: Shop | null): Opinion | undefined {
    const { opinions } = this;
    for (let i = 0; i < opinions.length; i++) if (shop === opinions[i].shop) return opinions[i];
    return undefined;
  }

  /** Changes its relationship with a seller. The rest is for the story of why it changed shops: "bad" food. */
  feel(seller: Shop | null, change: number, verdict: string, good: Good | null): void {
    const opinion = change === 0 ? undefined : this.opinionOf(seller);
    if (!opinion) return;
    opinion.relationship += change;
    if (this.sim.keepsFeelings || this.sim.onNight.isUnderWay) this.noteFeeling(opinion.shop, change, verdict, good);
  }

  private noteFeeling(shop: Shop, change: number, verdict: string, good: Good | null): void {
    if (this.player) return;
    this.feelings ??= this.sim.feelingPool.list();
    this.feelings.push(this.sim.feelingPool.make(shop, change, verdict, good));
  }
}
