import { createRandom } from '../../../core/random.js';
import type { Why } from '../../../core/why.js';
import type { Good } from '../../catalog.js';
import type { Payload } from '../../events.js';
import { toUnits, wholeCents } from '../../money.js';
import { nearestAmong } from '../../places/nearest.js';
import type { Shelf, Shop } from '../../shop.js';
import type { Shopper } from '../../shopper.js';
import type { Simulation } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import { announcePrice, supplyFor } from '../../trade.js';
import { shortfall } from '../../wants.js';
import type { MarketWorld } from '../../world.js';
import { dailyDemand } from '../appetite.js';
import type { Brand, Brands } from '../brands/brands.js';
import { buyStock, wantedOnShelf } from './buying.js';
import { bestPrice, expectedProfit, expectedSales, type Outlook, power, pricesWeighed, root } from './forecast.js';
import { closePage, type Ledger, learnAppeal, newLedger, readLedger, savedLedger, writeLedger } from './ledger.js';

/** What an item is worth to the keeper, as a multiple of its cost: when it wants it gone, and when it cannot get more. */
const CLEARANCE = 0.85;
const SCARCITY = 1.2;
/** A new brand must promise this many times the profit of the old. */
const WORTH_SWITCHING = 1.03;
/** Rounds of `bestPrice` that it imagines, to find what another brand would earn. */
const FORESIGHT = 4;

/** Keepers who seek profit. They go by their own sales, their lost sales, and what rivals post, and by nothing else. */
export class Merchants implements System {
  readonly name = 'merchants';
  readonly saved = {
    shop: codec(
      savedLedger,
      (shop: Shop) => writeLedger(shop, this.ledgers.get(shop)),
      (shop, saved) => {
        if (saved) this.ledgers.set(shop, readLedger(shop, saved));
      },
    ),
  };
  private readonly sim: Simulation;
  private readonly settings: MarketWorld['merchants'];
  private readonly brands: Brands | null;
  /** By good: what one household buys in a trading day. */
  private readonly appetite: readonly number[];
  private readonly ledgers = new Map<Shop, Ledger>();
  private neighborhood: { ids: readonly string[]; around: (shop: Shop) => readonly Shop[] } | undefined;

  constructor(sim: Simulation, brands: Brands | null) {
    const { rules } = sim;
    const { week } = rules.world.calendar;
    const tradingDays = week.filter((_, day) => !rules.timetable.isShut(day + 1)).length;
    this.sim = sim;
    this.settings = rules.world.merchants;
    this.brands = brands;
    this.appetite = rules.goods.all.map((good) => (dailyDemand(rules, good) * week.length) / (tradingDays || 1));
  }

  isIdle(): boolean {
    return !this.sim.shops.all.some(({ keeper }) => keeper === 'merchant');
  }

  demolish(shop: Shop): void {
    this.ledgers.delete(shop);
  }

  /** It opens at the margin that it was given, with stock for a fair share of the trade. */
  launch(shop: Shop): void {
    if (shop.keeper !== 'merchant') return;
    const { pages } = this.ledgerOf(shop);
    const shares = this.rivalsOf(shop).length + 1;
    for (const [good, page] of pages.entries()) page.pace = (shop.audience.size * this.appetite[good]) / shares;
    buyStock(
      this.sim,
      shop,
      pages.map(({ pace }) => pace),
    );
  }

  looked(shopper: Shopper, shop: Shop): void {
    if (shop.keeper !== 'merchant') return;
    const { pages } = this.ledgerOf(shop);
    for (const { good, cost } of shop.shelves)
      if (shopper.cash > cost && shortfall(shopper, good) > 0) pages[good.index].asked++;
  }

  sold(shop: Shop, _: Shopper, good: Good): void {
    if (shop.keeper === 'merchant') this.ledgerOf(shop).pages[good.index].sold++;
  }

  /** Somebody who could not pay even the wholesale price says nothing about the margin. */
  lost(shop: Shop, shopper: Shopper, good: Good, reason: Payload<'lostSale'>['reason']): void {
    if (shop.keeper !== 'merchant' || shopper.cash <= shop.shelves[good.index].cost) return;
    const page = this.ledgerOf(shop).pages[good.index];
    if (reason === 'soldOut') page.missed += Math.max(1, shortfall(shopper, good));
    else page.refused++;
  }

  shopNight(shop: Shop): void {
    if (shop.keeper !== 'merchant') return;
    const { sim, settings } = this;
    const ledger = this.ledgerOf(shop);
    const shelves = shop.shelves.filter(({ onSale }) => onSale);
    if (!sim.rules.timetable.isShut(sim.today)) this.doTheBooks(shop, ledger);
    const reviewsBrands = settings.brandEvery > 0 && sim.today % settings.brandEvery === 1 % settings.brandEvery;
    const daily = shop.shelves.map(() => 0);
    for (const shelf of shelves) {
      if (reviewsBrands) this.reviewBrand(shop, shelf);
      const [page, before] = [ledger.pages[shelf.good.index], shelf.price];
      page.outlook = this.outlookFor(shop, shelf, shelf.cost, shelf.quality);
      shelf.setPrice(bestPrice(page.outlook));
      announcePrice(sim, shop, shelf, before);
      daily[shelf.good.index] = Math.max(page.pace, expectedSales(shelf.price, page.outlook));
    }
    buyStock(sim, shop, daily);
  }

  shopReasons(shop: Shop): Why[] {
    const pages = shop.keeper === 'merchant' ? this.ledgers.get(shop)?.pages : undefined;
    return shop.shelves.flatMap(({ good }) => {
      const outlook = pages?.[good.index].outlook;
      if (!outlook) return [];
      const headline = `${good.id}: priced at ${toUnits(bestPrice(outlook))}, for the most profit in a day`;
      return [{ headline, branch: [], options: pricesWeighed(outlook), because: [] }];
    });
  }

  private ledgerOf(shop: Shop): Ledger {
    if (!this.ledgers.has(shop)) this.ledgers.set(shop, newLedger(shop));
    return this.ledgers.get(shop) as Ledger;
  }

  private doTheBooks(shop: Shop, ledger: Ledger): void {
    let [actual, expected] = [0, 0];
    for (const shelf of shop.shelves) {
      const page = ledger.pages[shelf.good.index];
      if (page.outlook && page.outlook.par > 0) {
        actual += page.sold + page.missed;
        expected += expectedSales(shelf.price, page.outlook);
      }
      closePage(page, shelf);
    }
    learnAppeal(ledger, actual, expected);
  }

  /** The open shops among those that its own customers are likely to know. */
  private rivalsOf(shop: Shop): Shop[] {
    const { shops, rules } = this.sim;
    if (this.neighborhood?.ids !== shops.ids) {
      const nearest = nearestAmong(
        shops.all.filter(({ replaced }) => !replaced),
        ({ pitch }) => pitch.counter,
      );
      const found = new Map<Shop, readonly Shop[]>();
      const around = (center: Shop): readonly Shop[] => {
        if (!found.has(center)) found.set(center, nearest(center.pitch.counter, rules.world.shopping.knownShops));
        return found.get(center) as readonly Shop[];
      };
      this.neighborhood = { ids: shops.ids, around };
    }
    return this.neighborhood.around(shop).filter((other) => other !== shop && other.closedOn === null);
  }

  /** How much more than middling goods this keeper thinks a quality is worth. Keepers differ in that. */
  private premium(taste: number, [least, most]: readonly [number, number]): number {
    return Math.max(0.1, 1 + taste * this.settings.quality * ((least + most) / 100 - 1));
  }

  private outlookFor(shop: Shop, shelf: Shelf, cost: number, quality: readonly [number, number]): Outlook {
    const { sim, settings } = this;
    const { good, items } = shelf;
    const { rivalry, margins } = settings;
    const { appeal, pages } = this.ledgerOf(shop);
    const { ceiling, daysUnsold, pace } = pages[good.index];
    const taste = 0.5 + createRandom(sim.seed, 'taste', shop.id).next();
    let pull = 0;
    for (const rival of this.rivalsOf(shop)) {
      const theirs = rival.shelves[good.index];
      if (theirs.onSale)
        pull += power((good.price * this.premium(taste, theirs.quality)) / Math.max(1, theirs.price), rivalry);
    }
    const wanted = wantedOnShelf(shelf, pace, settings.cover);
    const wantsRid = items.length > 0 && (daysUnsold >= settings.staleAfter || shop.cash < shop.rent || !shelf.carried);
    const isScarce = supplyFor(sim, shop, good, wanted) < pace;
    return {
      price: shelf.price,
      least: wholeCents(cost * (1 + margins[0] / 100)),
      most: wholeCents(cost * (1 + margins[1] / 100)),
      worth: cost * (isScarce ? SCARCITY : wantsRid ? CLEARANCE : 1),
      ceiling,
      par: pull > 0 ? (good.price * appeal * this.premium(taste, quality)) / root(Math.min(pull, 1e30), rivalry) : 0,
      rivalry,
      demand: shop.audience.size * this.appetite[good.index],
    };
  }

  private reviewBrand(shop: Shop, shelf: Shelf): void {
    const { brands } = this;
    if (!brands || shelf.brand === null) return;
    const present = brands.makes.get(shelf.brand);
    const promise = (brand: Brand): number => {
      let outlook = this.outlookFor(shop, shelf, (brand.cost * shelf.cost) / present.cost, brand.quality);
      for (let i = 0; i < FORESIGHT; i++) outlook = { ...outlook, price: bestPrice(outlook) };
      return expectedProfit(outlook.price, outlook) * (brand === present ? WORTH_SWITCHING : 1);
    };
    brands.carry(
      shop,
      brands.ofGood[shelf.good.index].reduce((best, each) => (promise(each) > promise(best) ? each : best), present),
    );
  }
}
