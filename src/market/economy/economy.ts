import type { Why } from '../../core/why.js';
import { isWithin } from '../engine/calendar.js';
import { EntityList } from '../engine/data/entity-list.js';
import { emptyList } from '../engine/data/packed-arrays.js';
import type { Emit } from '../engine/events.js';
import { Modifier, Signal } from '../engine/hooks.js';
import { SaveParts } from '../engine/save-parts.js';
import type { PeopleSetup } from '../people/people.js';
import { People } from '../people/people.js';
import type { ResidentSetup } from '../people/resident.js';
import { unknownId } from '../schema/refusals.js';
import type { Social } from '../social/events.js';
import type { Estimates } from '../social/gossip/memory.js';
import type { ShopDetails } from '../views.js';
import type { CompiledWorld } from './compiled-world.js';
import type { LostSaleReason, ShoppingEvents, TradeEvents } from './events.js';
import type { Good } from './goods/goods.js';
import { Inventories } from './goods/inventory.js';
import type { Item } from './goods/item.js';
import { ItemPool } from './goods/item.js';
import type { PreferenceSpec } from './settings.js';
import { FeelingLog } from './shoppers/feeling-log.js';
import { Opinions } from './shoppers/opinions.js';
import type { Preferences, Want } from './shoppers/preferences.js';
import { compilePreferences } from './shoppers/preferences.js';
import { ShopTerms } from './shoppers/shop-terms.js';
import { Shopper } from './shoppers/shopper.js';
import type { Visit } from './shopping/visit.js';
import type { Shop } from './shops/shop.js';

/** The last layer of a run: shops, goods and money, and the hooks by which systems join in trade. Money is in cents. */
export class Economy extends People<Shopper> {
  declare readonly rules: CompiledWorld;
  declare readonly emit: Social['emit'] & Emit<ShoppingEvents> & Emit<TradeEvents>;

  readonly shops = new EntityList<Shop>();
  readonly totals = { sales: 0, missedMeals: 0, moneyIn: 0.5, moneyOut: 0.5 };
  declare readonly itemPool: ItemPool;
  declare readonly inventories: Inventories;
  readonly feelings = new FeelingLog();
  readonly visitPool = emptyList<Visit>();
  declare readonly opinions: Opinions;
  declare readonly terms: ShopTerms;
  /** Whether two items of one good may differ in worth or price. Until then, shoppers need not look through a shelf. */
  itemsDiffer: boolean;
  /** A game's system may make shoppers want any good, so they must consider them all. Set it before any is added. */
  considersAllGoods = false;
  /** Whether shoppers note tonight's changes to relationships, which `preferenceChanged` gives as its reason. */
  keepsFeelings = false;

  readonly onShopAdded = new Signal<[Shop]>();
  readonly onShopRemoved = new Signal<[Shop]>();
  /** A new shop is about to trade for the first time. */
  readonly onShopLaunch = new Signal<[Shop]>();
  readonly onKeeperSet = new Signal<[Shop]>();
  /** After the rent, for each shop that is still open. */
  readonly onShopNight = new Signal<[Shop]>();
  /** A shopper has stopped knowing a shop. */
  readonly onShopForgotten = new Signal<[Shopper, Shop]>();

  readonly onJoinQueue = new Signal<[Shopper, Shop]>();
  /** It has just seen the stock and prices. A system may keep it at the counter by setting `trip.until`. */
  readonly onLook = new Signal<[Shopper, Shop, Visit]>();
  /** Its turn is over, or was cut short. */
  readonly onLeaveCounter = new Signal<[Shopper, Shop]>();
  readonly onSale = new Signal<[Shop, Shopper, Good, Item]>();
  readonly onLostSale = new Signal<[Shop, Shopper, Good, LostSaleReason]>();
  /** What a keeper hears: a customer asks for so many of a good, and perhaps says why it will not have them. */
  readonly onRequest = new Signal<[Shop, Good, count: number, objection: LostSaleReason | null]>();
  /** It has found out how good an item was, by using it or wearing it out. */
  readonly onItemTried = new Signal<[Shopper, Good, Item]>();

  /** It is thinking what the shops that it knows will ask. What it has heard may sway that. */
  readonly onExpectPrices = new Signal<[Shopper, Estimates]>();

  /** A shopper sets out for a good when it has fewer than `reorderPoint`, and buys until it has `reorderTarget`. */
  readonly reorderPoint = new Modifier<number, [Shopper, Good, Want]>();
  readonly reorderTarget = new Modifier<number, [Shopper, Good, Want]>();
  /** The most that it would pay for one more. */
  readonly maxPrice = new Modifier<number, [Shopper, Good, held: number, Want]>();
  /** A shop's score for one good that the shopper has seen there. */
  readonly offerScore = new Modifier<number, [Shopper, Good, Visit]>();
  /** Its chance of going to see another shop. */
  readonly curiosity = new Modifier<number, [Shopper]>();
  /** The share of its cash that it spends elsewhere tonight. */
  readonly upkeep = new Modifier<number, [Shopper]>();
  /** Whether it would rather leave than stand in this queue. */
  readonly balks = new Modifier<boolean, [Shopper, Shop]>();
  readonly refusesService = new Modifier<boolean, [Shop, Shopper]>();
  readonly askingPrice = new Modifier<number, [Shop, Shopper, Good]>();
  /** What a shop would pay for a good tonight, and how many it can have on its shelf. */
  readonly wholesalePrice = new Modifier<number, [Shop, Good]>();
  readonly supply = new Modifier<number, [Shop, Good]>();
  /** How many a shop means to have. Any more are a glut, and lower its prices. */
  readonly usualStock = new Modifier<number, [Shop, Good]>();
  /** The share of its usual offer that a shop makes to a player, when it has `stock` already. */
  readonly buybackShare = new Modifier<number, [Shop, Good, stock: number]>();
  /** The cash that a shop holds back when it buys. */
  readonly cashReserve = new Modifier<number, [Shop]>();

  /** What systems add to `market.shop(id)` and `market.explain(id)`, and save about each shop. */
  readonly shopView = new Modifier<ShopDetails, [Shop]>();
  readonly shopReasons = new Modifier<Why[], [Shop]>();
  readonly shopParts = new SaveParts<Shop>();

  constructor(rules: CompiledWorld, setup: PeopleSetup) {
    super(rules, setup);
    // As with `carry`: a city's money soon outgrows small integers, and V8 would then discard compiled code.
    this.totals.moneyIn = 0;
    this.totals.moneyOut = 0;
    this.itemsDiffer = rules.items.worth !== undefined;
    const known = Math.min(rules.world.shopping.knownShops, rules.shops.length);
    this.opinions = new Opinions(rules.headcount * known);
    this.terms = new ShopTerms(this.opinions.lastChoice);
    this.itemPool = new ItemPool(rules.items);
    this.inventories = new Inventories(rules.goods.all.length, rules.headcount);
    this.subjects.set('shop', (id) => this.shops.find(id));
    this.subjects.set('good', (id) => rules.goods.find(id));
  }

  createResident(setup: ResidentSetup): Shopper {
    return new Shopper(this, setup);
  }

  /** Those of a personality, under whatever one shopper has of its own. */
  preferencesOf(personality: string, own: PreferenceSpec = {}): Preferences {
    const { rules, considersAllGoods } = this;
    const usual = rules.world.personalities[personality];
    if (own.wants || own.tastes || own.budget !== undefined)
      return compilePreferences(rules, [usual, own], considersAllGoods);
    const known = rules.usualPreferences[Number(considersAllGoods)];
    if (!known.has(personality)) known.set(personality, compilePreferences(rules, [usual], considersAllGoods));
    return known.get(personality) as Preferences;
  }

  setKeeper(shop: Shop, keeper: Shop['keeper']): void {
    shop.keeper = keeper;
    this.onKeeperSet.fire(shop);
  }

  /** Whether a shop would take a new customer now. */
  isServing(shop: Shop): boolean {
    const { hours } = shop;
    if (!this.opensToday(shop) || !(shop.isPlain || this.isKeeperIn(shop))) return false;
    if (hours.overnight) return isWithin(hours.overnight, this.clockTime);
    const time = this.now - this.phaseBegan;
    return this.phase === 'day' && time >= hours.opens && time < hours.shuts;
  }

  /** It is in business, and this is not one of its closed days. */
  opensToday(shop: Shop): boolean {
    if (shop.closedOn !== null) return false;
    return shop.isPlain ? !this.isShutToday : !this.isClosedDay(shop);
  }

  private isClosedDay({ spec: { shut } }: Shop): boolean {
    return shut ? shut.includes(this.calendar.weekday(this.today)) : this.isShutToday;
  }

  /** A shop whose keeper has been removed goes on with a keeper of no name. */
  private isKeeperIn({ id, spec }: Shop): boolean {
    const trip = spec.keptBy === undefined ? undefined : this.shoppers.find(spec.keptBy)?.trip;
    return !trip || (trip.isAtPlace && trip.place?.id === id);
  }

  shop(id: string): Shop {
    return this.shops.find(id) ?? unknownId('shop', id, this.shops.ids);
  }

  owner(id: string): Shop | Shopper {
    const owner = this.shops.find(id) ?? this.shoppers.find(id);
    return owner ?? unknownId('shop or shopper', id, [...this.shops.ids, ...this.shoppers.ids]);
  }

  /** For a good's id or a tag that the host gave. */
  goodsNamed(name: string): readonly Good[] {
    const goods = this.rules.goodsNamed(name);
    return goods.length > 0 ? goods : unknownId('good', name, this.rules.goodNames);
  }

  good(id: string): Good {
    return this.rules.goods.find(id) ?? unknownId('good', id, this.rules.goods.ids);
  }
}
