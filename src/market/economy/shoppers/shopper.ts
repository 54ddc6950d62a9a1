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
import { NO_FEELING } from './feeling-log.js';
import { RELATIONSHIP, UNKNOWN } from './opinions.js';
import type { Preferences } from './preferences.js';

const NO_SHOPS = emptyList<Shop>();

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
  /** In `sim.inventories`: its holding of the first good. Those of the others follow. */
  readonly firstHolding: number = 0;
  /** The shops that it knows, in id order. Neighbors share the list. */
  shops: readonly Shop[] = NO_SHOPS;
  /** The row of its opinion of the first of them. Those of the others follow. */
  firstOpinion = 0;
  /** As of the end of last night. */
  favorite: Shop | null = null;
  /** The latest of tonight's entries in `sim.feelings`, until its favorite has been reviewed. */
  latestFeeling = NO_FEELING;
  declare readonly choice: ShopChoice;

  constructor(sim: Economy, setup: ResidentSetup) {
    super(sim, setup, new ShoppingTrip(setup.home));
    const { money } = sim.rules.world;
    this.income = toCents(this.spec.income ?? (this.player ? 0 : money.income));
    this.cash = toCents(this.spec.cash ?? money.cash);
    this.preferences = sim.preferencesOf(this.personality.id, this.spec);
    this.keeps = this.preferences.goods;
    this.firstHolding = sim.inventories.resetRow(this.slot);
    this.choice = new ShopChoice(this.preferences.wants.length);
  }

  /** Its cash, or what is left of today's budget if that is less. */
  get spendable(): number {
    const { budget } = this.preferences;
    return budget === Infinity ? this.cash : Math.min(this.cash, budget - this.spent);
  }

  /** How many it has of the good with an index. */
  countOf(good: number): number {
    return this.sim.inventories.count(this.firstHolding + good);
  }

  /** Its holding of one good, in `sim.inventories`. To add to it, use `holdingToFill`. */
  holdingOf({ index }: Good): number {
    return this.firstHolding + index;
  }

  /** Its holding of one good, for adding to. */
  holdingToFill(good: Good): number {
    if (this.preferences.wantFor[good.index] === undefined) this.keep(good);
    return this.holdingOf(good);
  }

  /** Its items of one good, oldest first. */
  itemsOf(good: Good): Item[] {
    return this.sim.inventories.toArray(this.holdingOf(good));
  }

  private keep(good: Good): void {
    if (!this.keeps.includes(good)) this.keeps = [...this.keeps, good].sort((a, b) => a.index - b.index);
  }

  /** A row of `sim.opinions`, or UNKNOWN. */
  opinionOf(shop: Shop | null): number {
    const { shops } = this;
    for (let place = 0; place < shops.length; place++) if (shop === shops[place]) return this.firstOpinion + place;
    return UNKNOWN;
  }

  knows(shop: Shop | null): boolean {
    return this.opinionOf(shop) !== UNKNOWN;
  }

  /** The shop with an id, if it knows that one. */
  shopNamed(id: string | null): Shop | null {
    const { shops } = this;
    for (let place = 0; place < shops.length; place++) if (shops[place].id === id) return shops[place];
    return null;
  }

  /** With the shop in one place among its `shops`. */
  relationshipAt(place: number): number {
    return this.sim.opinions.data.get(this.firstOpinion + place, RELATIONSHIP);
  }

  setRelationshipAt(place: number, relationship: number): void {
    this.sim.opinions.data.set(this.firstOpinion + place, RELATIONSHIP, relationship);
  }

  /** Changes its relationship with a seller. The rest is for the story of why it changed shops: "bad" food. */
  feel(seller: Shop | null, change: number, verdict: string, good: Good | null): void {
    const opinion = change === 0 ? UNKNOWN : this.opinionOf(seller);
    if (opinion === UNKNOWN) return;
    const { opinions, keepsFeelings, onNight } = this.sim;
    opinions.data.set(opinion, RELATIONSHIP, opinions.data.get(opinion, RELATIONSHIP) + change);
    if (keepsFeelings || onNight.isUnderWay) this.noteFeeling(seller as Shop, change, verdict, good);
  }

  noteFeeling(shop: Shop, change: number, verdict: string, good: Good | null): void {
    if (!this.player) this.latestFeeling = this.sim.feelings.add(this.latestFeeling, shop, change, verdict, good);
  }
}
