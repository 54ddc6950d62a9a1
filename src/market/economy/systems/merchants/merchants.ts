import { createRandom } from '../../../../core/random.js';
import type { Why } from '../../../../core/why.js';
import { formatNumber } from '../../../../core/why.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { remark } from '../../../engine/why.js';
import { toUnits, wholeCents } from '../../../money.js';
import { nearestAmong } from '../../../people/places/nearest.js';
import type { Economy } from '../../economy.js';
import type { LostSaleReason } from '../../events.js';
import { dailyDemand, nightlyUse } from '../../goods/demand.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { shortfall } from '../../shoppers/wants.js';
import type { Shelf, Shop } from '../../shops/shop.js';
import { announcePrice, supplyFor } from '../../shops/trade.js';
import type { Brand } from '../brands/brands.js';
import { Brands } from '../brands/brands.js';
import { Thrift } from '../thrift/thrift.js';
import { buyStock, wantedOnShelf } from './buying.js';
import type { Outlook } from './forecast.js';
import { bestPrice, expectedProfit, expectedSales, power, pricesWeighed, root, settled } from './forecast.js';
import type { Ledger } from './ledger.js';
import { closePage, newLedger, readLedger, savedLedger, writeLedger } from './ledger.js';
import { merchantsSchema } from './schema.js';

/** What an item is worth to the keeper, as a multiple of its cost: when it wants it gone, and when it cannot get more. */
const CLEARANCE = 0.85;
const SCARCITY = 1.2;
/** Each night that a good stays stale, its price falls to this share at most. */
const MARKDOWN = 0.9;
/** Since some days are slack, a shop sells only this share of a shelf a day however busy it is. */
const SELLABLE = 0.8;
/** The `rivalry` of a world where nobody compares prices. It is too weak to hold a price down. */
const HEEDLESS = 1;
/** The share by which one keeper's regard for quality may differ from the usual. */
const TASTE = 0.3;
/** A new brand must promise this many times the profit of the old. */
const WORTH_SWITCHING = 1.03;

/** Keepers who seek profit. They go by their own sales, their lost sales, and what rivals post, and by nothing else. */
export class Merchants {
  private readonly sim: Economy;
  private readonly settings: SettingsOf<typeof merchantsSchema>;
  private readonly brands: Brands | null;
  private readonly rivalry: number;
  /** By good: what one household buys in a trading day. */
  private readonly appetite: readonly number[];
  /** By good: whether it is used up, and so brings people in often. */
  private readonly staples: readonly boolean[];
  private readonly ledgers = new Map<Shop, Ledger>();
  private neighborhood: { ids: readonly string[]; around: (shop: Shop) => readonly Shop[] } | undefined;

  constructor(sim: Economy, settings: SettingsOf<typeof merchantsSchema>) {
    const { rules } = sim;
    const { week } = rules.world.calendar;
    const tradingDays = week.filter((_, day) => !rules.calendar.isShut(day + 1)).length;
    this.sim = sim;
    this.settings = settings;
    this.brands = sim.find(Brands) ?? null;
    this.rivalry = sim.find(Thrift) ? settings.rivalry : HEEDLESS;
    this.staples = rules.goods.all.map((good) => nightlyUse(rules, good) > 0);
    this.appetite = rules.goods.all.map((good) => (dailyDemand(rules, good) * week.length) / (tradingDays || 1));
    this.subscribe();
  }

  /** The hooks that fire all day are switched on only while some shop has a merchant. */
  private subscribe(): void {
    const { sim, ledgers } = this;
    const toggles = [
      sim.onLook.add((shopper, shop) => this.looked(shopper, shop)),
      sim.onSale.add((shop, _, good) => this.sold(shop, good)),
      sim.onLostSale.add((shop, shopper, good, reason) => this.lost(shop, shopper, good, reason)),
    ];
    const setActive = (isOn: boolean): void => {
      for (const toggle of toggles) toggle(isOn);
    };
    const isMerchant = ({ keeper }: Shop): boolean => keeper === 'merchant';
    setActive(false);
    sim.onShopAdded.add((shop) => isMerchant(shop) && setActive(true));
    sim.onKeeperSet.add(() => setActive(sim.shops.all.some(isMerchant)));
    sim.onShopRemoved.add((shop) => ledgers.delete(shop));
    sim.onShopLaunch.add((shop) => this.launch(shop));
    sim.onShopNight.add((shop) => this.shopNight(shop));
    sim.shopReasons.add((reasons, shop) => [...reasons, ...this.shopReasons(shop)]);
    sim.shopParts.add(
      'merchants',
      codec(
        savedLedger,
        (shop) => writeLedger(shop, ledgers.get(shop)),
        (shop, saved) => {
          if (saved) ledgers.set(shop, readLedger(shop, saved));
        },
      ),
    );
  }

  /** It opens at the margin that it was given, with stock for a fair share of the trade. */
  private launch(shop: Shop): void {
    if (shop.keeper !== 'merchant') return;
    const pages = this.ledgerOf(shop);
    const shares = this.rivalsOf(shop).length + 1;
    for (const [good, page] of pages.entries()) page.pace = (shop.audience.size * this.appetite[good]) / shares;
    buyStock(
      this.sim,
      shop,
      pages.map(({ pace }) => pace),
      this.settings,
    );
  }

  private looked(shopper: Shopper, shop: Shop): void {
    if (shop.keeper !== 'merchant') return;
    const pages = this.ledgerOf(shop);
    for (const { good, cost } of shop.shelves)
      if (shopper.cash > cost && shortfall(shopper, good) > 0) pages[good.index].asked++;
  }

  private sold(shop: Shop, good: Good): void {
    if (shop.keeper === 'merchant') this.ledgerOf(shop)[good.index].sold++;
  }

  /** Somebody who could not pay even the wholesale price says nothing about the margin. */
  private lost(shop: Shop, shopper: Shopper, good: Good, reason: LostSaleReason): void {
    if (shop.keeper !== 'merchant' || shopper.cash <= shop.shelves[good.index].cost) return;
    const page = this.ledgerOf(shop)[good.index];
    if (reason === 'soldOut') page.missed += Math.max(1, shortfall(shopper, good));
    else page.refused++;
  }

  private shopNight(shop: Shop): void {
    if (shop.keeper !== 'merchant') return;
    const { sim, settings } = this;
    const ledger = this.ledgerOf(shop);
    const shelves = shop.shelves.filter(({ onSale }) => onSale);
    if (!sim.rules.calendar.isShut(sim.today))
      for (const shelf of shop.shelves) closePage(ledger[shelf.good.index], shelf);
    const reviewsBrands = settings.brandEvery > 0 && sim.today % settings.brandEvery === 1 % settings.brandEvery;
    const daily = shop.shelves.map(() => 0);
    for (const shelf of shelves) {
      if (reviewsBrands) this.reviewBrand(shop, shelf);
      const [page, before] = [ledger[shelf.good.index], shelf.price];
      const outlook = settled(this.outlookFor(shop, shelf, shelf.cost, shelf.quality));
      page.outlook = page.outlook ? Object.assign(page.outlook, outlook) : { ...outlook };
      shelf.setPrice(bestPrice(page.outlook));
      announcePrice(sim, shop, shelf, before);
      daily[shelf.good.index] = Math.max(page.pace, expectedSales(shelf.price, page.outlook));
    }
    buyStock(sim, shop, daily, settings);
  }

  private shopReasons(shop: Shop): Why[] {
    const pages = shop.keeper === 'merchant' ? this.ledgers.get(shop) : undefined;
    return shop.shelves.flatMap((shelf) => {
      const { good, brand, items } = shelf;
      const page = pages?.[good.index];
      if (!page?.outlook) return [];
      const { outlook, pace } = page;
      const aim = outlook.demand > 0 ? 'for the most profit in a day' : 'with no shopper asking for it';
      const headline = `${good.id}: priced at ${toUnits(bestPrice(outlook))}, ${aim}`;
      const stock = `It has ${items.length}, buys ${brand ?? 'more'} at ${toUnits(shelf.cost)}, and sells about ${formatNumber(pace)} a day`;
      const because = [stock, ...this.caveats(shelf, outlook)].map((line) => remark(line));
      return [{ headline, branch: [], options: outlook.demand > 0 ? pricesWeighed(outlook) : [], because }];
    });
  }

  /** Why the gain on each is not simply the price less the cost. */
  private caveats({ good, cost }: Shelf, { worth }: Outlook): string[] {
    if (worth === cost) return [];
    const cheaply = this.staples[good.index] ? 'cheap staples draw custom' : 'it wants them gone';
    return [`It counts each as ${toUnits(wholeCents(worth))}, since ${worth > cost ? 'they are scarce' : cheaply}`];
  }

  private ledgerOf(shop: Shop): Ledger {
    if (!this.ledgers.has(shop)) this.ledgers.set(shop, newLedger(shop));
    return this.ledgers.get(shop) as Ledger;
  }

  /** Whoever comes for staples gets to like the shop, and buys the dear things there too. This is that gain, an item. */
  private goodwill({ shelves }: Shop): number {
    let [gain, staples] = [0, 0];
    for (const { good, price, cost, carried } of shelves) {
      if (this.staples[good.index]) staples += this.appetite[good.index];
      else if (carried) gain += Math.max(0, price - cost) * this.appetite[good.index];
    }
    return (this.settings.goodwill * gain) / (staples || 1);
  }

  /** The open shops among those that its own customers are likely to know. */
  private rivalsOf(shop: Shop): Shop[] {
    const { shops, rules } = this.sim;
    if (this.neighborhood?.ids !== shops.ids) {
      const nearest = nearestAmong(
        shops.all.filter(({ replaced }) => !replaced),
        ({ layout }) => layout.counter,
      );
      const found = new Map<Shop, readonly Shop[]>();
      const around = (center: Shop): readonly Shop[] => {
        if (!found.has(center)) found.set(center, nearest(center.layout.counter, rules.world.shopping.knownShops));
        return found.get(center) as readonly Shop[];
      };
      this.neighborhood = { ids: shops.ids, around };
    }
    return this.neighborhood.around(shop).filter((other) => other !== shop && other.closedOn === null);
  }

  private outlookFor(shop: Shop, shelf: Shelf, cost: number, quality: readonly [number, number]): Outlook {
    const { sim, settings, rivalry } = this;
    const { good, items } = shelf;
    const { margins } = settings;

    const { appeal, ceiling, daysUnsold, pace } = this.ledgerOf(shop)[good.index];
    const taste = 1 + TASTE * (2 * createRandom(sim.seed, 'taste', shop.id).next() - 1);
    const regard = taste * (this.staples[good.index] ? settings.quality.staples : settings.quality.durables);
    let pull = 0;
    let widestMarkup = 0;
    for (const rival of this.rivalsOf(shop)) {
      const theirs = rival.shelves[good.index];
      if (!theirs.onSale) continue;
      pull += power((good.price * premium(regard, theirs.quality)) / Math.max(1, theirs.price), rivalry);
      widestMarkup = Math.max(widestMarkup, theirs.price - theirs.cost);
    }
    const wanted = wantedOnShelf(shelf, pace, settings);
    const demand = shop.audience.size * this.appetite[good.index];
    const isStale = items.length > 0 && demand > 0 && daysUnsold >= settings.staleAfter;
    const least = wholeCents(cost * (1 + margins[0] / 100));
    const most = wholeCents(cost * (1 + margins[1] / 100));
    const wantsRid = items.length > 0 && (isStale || shop.cash < shop.rent || !shelf.carried);
    const isScarce = supplyFor(sim, shop, good, wanted) < pace;
    // It gives away no more than a rival makes, or every price would be driven to the floor and stay there.
    const draw = this.staples[good.index] ? Math.min(widestMarkup, this.goodwill(shop)) : 0;
    return {
      price: shelf.price,
      least,
      most: isStale ? Math.max(least, Math.min(most, wholeCents(shelf.price * MARKDOWN))) : most,
      worth: isScarce ? cost * SCARCITY : Math.max(0, cost * (wantsRid ? CLEARANCE : 1) - draw),
      ceiling,
      par: pull > 0 ? (good.price * appeal * premium(regard, quality)) / root(Math.min(pull, 1e30), rivalry) : 0,
      rivalry,
      demand,
      room: SELLABLE * Math.max(1, items.length, supplyFor(sim, shop, good, good.shelf)),
    };
  }

  private reviewBrand(shop: Shop, shelf: Shelf): void {
    const { brands } = this;
    if (!brands || shelf.brand === null) return;
    const present = brands.makes.get(shelf.brand);
    const promise = (brand: Brand): number => {
      const outlook = settled(this.outlookFor(shop, shelf, (brand.cost * shelf.cost) / present.cost, brand.quality));
      return expectedProfit(bestPrice(outlook), outlook) * (brand === present ? WORTH_SWITCHING : 1);
    };
    brands.carry(
      shop,
      brands.ofGood[shelf.good.index].reduce((best, each) => (promise(each) > promise(best) ? each : best), present),
    );
  }
}

/** What goods of a range of quality are worth, as a multiple of middling ones. */
function premium(regard: number, [least, most]: readonly [number, number]): number {
  return Math.max(0.1, 1 + regard * ((least + most) / 100 - 1));
}

export const merchantsSystem = defineSystem(
  { name: 'merchants', settings: merchantsSchema },
  { install: (sim: Economy, settings) => new Merchants(sim, settings) },
);
