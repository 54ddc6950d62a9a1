import type { Why } from '../../../../core/why.js';
import { formatNumber } from '../../../../core/why.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { remark } from '../../../engine/why.js';
import { toUnits, wholeCents } from '../../../money.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import { isCrowded } from '../../shopping/queue.js';
import type { Shelf, Shop } from '../../shops/shop.js';
import { announcePrice } from '../../shops/trade.js';
import type { Brand } from '../brands/brands.js';
import { Brands } from '../brands/brands.js';
import { buyStock, wantedOnShelf } from './buying.js';
import { bestPrice, expectedProfit, expectedSales, pricesWeighed, settled } from './forecast.js';
import type { Ledger, Page } from './ledger.js';
import {
  closeDay,
  closePage,
  isAtRest,
  newLedger,
  noteRequest,
  readLedger,
  savedLedger,
  writeLedger,
} from './ledger.js';
import type { ShopStanding } from './pricing.js';
import { Pricing } from './pricing.js';
import { Neighborhood, watchRivals } from './rivals.js';
import { merchantsSchema } from './schema.js';

/** A new brand must promise this many times the profit of the old. */
const WORTH_SWITCHING = 1.03;

/**
 * Keepers who seek profit. They go by what customers ask for, buy and refuse at their own counter, by what rivals
 * show in their windows, and by what is common knowledge: how many live near, what they live on, and how thrifty
 * they are on the whole. They never read a rival's books or a shopper's purse.
 */
export class Merchants {
  private readonly sim: Economy;
  private readonly settings: SettingsOf<typeof merchantsSchema>;
  private readonly brands: Brands | null;
  private knownPricing: Pricing | undefined;
  private readonly neighborhood: Neighborhood;
  private readonly ledgers = new Map<Shop, Ledger>();

  constructor(sim: Economy, settings: SettingsOf<typeof merchantsSchema>) {
    this.sim = sim;
    this.settings = settings;
    this.brands = sim.find(Brands) ?? null;
    this.neighborhood = new Neighborhood(sim);
    this.subscribe();
  }

  /** Made when first needed, since many worlds have no merchant. */
  private get pricing(): Pricing {
    this.knownPricing ??= new Pricing(this.sim, this.settings);
    return this.knownPricing;
  }

  /** Tells a shop's merchant of trade that does not pass its counter: the items sold, and those that it lacked. */
  noteTrade(shop: Shop, good: Good, sold: number, missed: number): void {
    if (shop.keeper !== 'merchant') return;
    const page = this.ledgerOf(shop).pages[good.index];
    page.sold += sold;
    page.missed += missed;
  }

  /** The hooks that fire all day are switched on only while some shop has a merchant. */
  private subscribe(): void {
    const { sim, ledgers } = this;
    const isMerchant = ({ keeper }: Shop): boolean => keeper === 'merchant';
    const toggles = [
      sim.onLook.add((_, shop) => isMerchant(shop) && this.countCustomer(shop)),
      sim.onSale.add((shop, _, good) => this.noteTrade(shop, good, 1, 0)),
      sim.onRequest.add((shop, good, count, objection) => {
        if (isMerchant(shop)) noteRequest(this.ledgerOf(shop).pages[good.index], count, objection);
      }),
    ];
    const setActive = (isOn: boolean): void => {
      for (const toggle of toggles) toggle(isOn);
    };
    setActive(false);
    sim.onShopAdded.add((shop) => isMerchant(shop) && setActive(true));
    sim.onKeeperSet.add(() => setActive(sim.shops.all.some(isMerchant)));
    sim.onShopRemoved.add((shop) => ledgers.delete(shop));
    sim.onShopLaunch.add((shop) => isMerchant(shop) && this.launch(shop));
    sim.onShopNight.add((shop) => isMerchant(shop) && this.shopNight(shop));
    // It has no say in how many it gets of what only the host supplies, so a full shelf of that is no glut.
    sim.usualStock.add(
      (usual, shop, { index, restocked }) =>
        (restocked && isMerchant(shop) && ledgers.get(shop)?.pages[index].usual) || usual,
    );
    sim.cashReserve.add((cents, shop) => (isMerchant(shop) ? this.settings.reserve * shop.rent : cents));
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

  private countCustomer(shop: Shop): void {
    const ledger = this.ledgerOf(shop);
    ledger.served++;
    if (isCrowded(this.sim, shop)) ledger.rushed++;
  }

  /** It opens at the margin that it was given, with stock for a fair share of the trade. */
  private launch(shop: Shop): void {
    const ledger = this.ledgerOf(shop);
    const { demand, rivals } = this.pricing.standingOf(shop, ledger, this.neighborhood.rivalsOf(shop));
    const daily = demand.map((all) => all / (rivals.length + 1));
    for (const [good, page] of ledger.pages.entries()) page.pace = daily[good];
    this.restock(shop, daily, demand);
  }

  private shopNight(shop: Shop): void {
    const { sim, settings, pricing } = this;
    const ledger = this.ledgerOf(shop);
    const standing = pricing.standingOf(shop, ledger, this.neighborhood.rivalsOf(shop));
    const wasOpen = !sim.rules.calendar.isShut(sim.today);
    const reviewsBrands = settings.brandEvery > 0 && sim.today % settings.brandEvery === 1 % settings.brandEvery;
    ledger.watches = watchRivals(standing.rivals, ledger.watches, settings.steadyAfter);
    if (wasOpen) closeDay(ledger);
    const daily = shop.shelves.map((shelf) => {
      const page = ledger.pages[shelf.good.index];
      if (standing.demand[shelf.good.index] === 0 && isAtRest(page, shelf)) return 0;
      if (wasOpen) closePage(page, shelf, page.swing > 1);
      if (!shelf.onSale) return 0;
      if (reviewsBrands) this.reviewBrand(standing, shelf);
      return this.reprice(standing, shelf, page);
    });
    this.restock(shop, daily, standing.demand);
  }

  /** Returns how many it expects to sell in a day. What no household buys keeps its margin, swung by its stock. */
  private reprice(standing: ShopStanding, shelf: Shelf, page: Page): number {
    const { shop, demand } = standing;
    const before = shelf.price;
    const swing = this.pricing.stockFactor(shop, shelf, page);
    if (demand[shelf.good.index] > 0) {
      const { outlook, best } = settled(this.pricing.outlookFor(standing, shelf, shelf));
      page.outlook = outlook;
      shelf.setPrice(best);
    } else {
      page.outlook = null;
      if (swing !== page.swing) shelf.setMargin(((100 + shelf.margin) * swing) / page.swing - 100);
    }
    page.swing = swing;
    announcePrice(this.sim, shop, shelf, before);
    return Math.max(page.pace, page.outlook ? expectedSales(shelf.price, page.outlook) : 0);
  }

  private restock(shop: Shop, daily: readonly number[], demand: readonly number[]): void {
    const { pages } = this.ledgerOf(shop);
    const wanted = shop.shelves.map((shelf, good) =>
      wantedOnShelf(shelf, daily[good], demand[good] > 0, this.settings),
    );
    for (let good = 0; good < pages.length; good++)
      pages[good].usual = Math.max(wanted[good], Math.min(pages[good].usual, shop.shelves[good].items.length));
    buyStock(this.sim, shop, wanted, daily);
  }

  private reviewBrand(standing: ShopStanding, shelf: Shelf): void {
    const { brands } = this;
    if (!brands || shelf.brand === null) return;
    const present = brands.makes.get(shelf.brand);
    const promise = (brand: Brand): number => {
      const line = { cost: (brand.cost * shelf.cost) / present.cost, quality: brand.quality };
      const { outlook, best } = settled(this.pricing.outlookFor(standing, shelf, line));
      return expectedProfit(best, outlook) * (brand === present ? WORTH_SWITCHING : 1);
    };
    let [best, most] = [present, promise(present)];
    for (const brand of brands.ofGood[shelf.good.index]) {
      const promised = brand === present ? most : promise(brand);
      if (promised > most) [best, most] = [brand, promised];
    }
    brands.carry(standing.shop, best);
  }

  private shopReasons(shop: Shop): Why[] {
    const ledger = shop.keeper === 'merchant' ? this.ledgers.get(shop) : undefined;
    if (!ledger?.pages.some(({ outlook, swing }) => outlook || swing !== 1)) return [];
    return shop.shelves.flatMap((shelf) => {
      const { good, brand, items, onSale, price } = shelf;
      const page = ledger.pages[good.index];
      const { outlook, pace } = page;
      if (!outlook && !onSale) return [];
      const aim = outlook ? 'for the most profit in a day' : 'with no shopper asking for it';
      const headline = `${good.id}: priced at ${toUnits(outlook ? bestPrice(outlook) : price)}, ${aim}`;
      const stock = `It has ${items.length}, buys ${brand ?? 'more'} at ${toUnits(shelf.cost)}, and sells about ${formatNumber(pace)} a day`;
      const because = [stock, ...this.caveats(shelf, page)].map((line) => remark(line));
      return [{ headline, branch: [], options: outlook ? pricesWeighed(outlook) : [], because }];
    });
  }

  /** Why the gain on each is not simply the price less the cost. */
  private caveats({ good, cost }: Shelf, { outlook, swing }: Page): string[] {
    const worth = outlook?.worth ?? cost * swing;
    if (worth === cost) return [];
    const cheaply = this.pricing.staples[good.index] ? 'cheap staples draw custom' : 'it wants them gone';
    const reason = worth > cost ? 'they are scarce' : swing < 1 ? 'it has too many' : cheaply;
    return [`It counts each as ${toUnits(wholeCents(worth))}, since ${reason}`];
  }

  private ledgerOf(shop: Shop): Ledger {
    const known = this.ledgers.get(shop);
    if (known) return known;
    const ledger = newLedger(shop);
    this.ledgers.set(shop, ledger);
    return ledger;
  }
}

export const merchantsSystem = defineSystem(
  { name: 'merchants', settings: merchantsSchema },
  { install: (sim: Economy, settings) => sim.provide(new Merchants(sim, settings)) },
);
