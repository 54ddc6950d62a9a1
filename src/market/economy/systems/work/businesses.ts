import * as z from 'zod/mini';
import { sortedEntries } from '../../../../core/data.js';
import { between, whole } from '../../../../schema/fields.js';
import { Catalog } from '../../../engine/data/catalog.js';
import type { Emits } from '../../../engine/events.js';
import { Modifier } from '../../../engine/hooks.js';
import type { Codec } from '../../../engine/save-parts.js';
import { codec } from '../../../engine/save-parts.js';
import { toUnits } from '../../../money.js';
import { idInDistrict, inEachDistrict } from '../../../people/places/districts.js';
import { distanceBetween } from '../../../people/places/travel-times.js';
import { name } from '../../../schema/fields.js';
import { HUGE, nameOrNull, tally } from '../../../schema/saved.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';
import { Business, SHORTAGES } from './business.js';
import type { WorkEvents, WorkSettings } from './schema.js';

export type WorkEconomy = Economy & Emits<WorkEvents>;

/** The share by which one day moves a business's idea of demand. */
const LEARNING = 0.1;

const savedRecord = z.tuple([
  name,
  between(0, HUGE),
  between(0, HUGE),
  whole(1, HUGE),
  whole(1, HUGE),
  tally,
  z.enum(SHORTAGES),
  nameOrNull,
]);
/** Its spare hours; then good, demand, asked, unit cost, worth, got, what it was short of, and the input that it lacked. */
const savedBusiness = z.nullable(z.tuple([between(0, HUGE), z.array(savedRecord)]));

/** Every business in a run, the demand that each sees, and the money that passes between owners. */
export class Businesses {
  readonly sim: WorkEconomy;
  readonly settings: WorkSettings;
  /** How much a batch makes, as a multiple of the recipe's amount. */
  readonly yields = new Modifier<number, [Shop, Good]>();
  /** Why that is not 1. */
  readonly yieldReasons = new Modifier<string[], [Shop, Good]>();
  private readonly byShop = new Map<Shop, Business>();
  private listed: Business[] | null = null;
  private readonly suppliers = new Map<Business, Map<Good, readonly Business[]>>();
  private readonly neighbors = new Map<Business, readonly Shop[]>();

  constructor(sim: WorkEconomy, settings: WorkSettings) {
    const { goods, districts } = sim.rules;
    const amounts = (table: Record<string, number>): [Good, number][] =>
      sortedEntries(table).map(([id, count]) => [goods.get(id), count]);
    const recipes = new Catalog(
      sortedEntries(settings.recipes).map(([id, { uses, makes, hours }]) => ({
        id,
        uses: amounts(uses),
        makes: amounts(makes),
        hours,
      })),
    );
    const specs = new Map(
      inEachDistrict(districts, (_, district) =>
        sortedEntries(settings.businesses).map(
          ([id, spec]) => [idInDistrict(id, district), { spec, district }] as const,
        ),
      ),
    );
    this.sim = sim;
    this.settings = settings;
    sim.onShopAdded.add((shop) => {
      const { spec, district = 0 } = (!shop.added && specs.get(shop.id)) || {};
      if (spec)
        this.byShop.set(
          shop,
          new Business(
            shop,
            spec,
            district,
            spec.recipes.map((id) => recipes.get(id)),
            settings,
          ),
        );
      this.forgetLists();
    });
    sim.onShopRemoved.add((shop) => {
      this.byShop.delete(shop);
      this.forgetLists();
    }, Infinity);
    sim.onShopLaunch.add((shop) => this.stockUp(shop), -1);
    sim.onSale.add((shop, _, good) => this.noteDemand(shop, good, 1));
    sim.onLostSale.add((shop, _, good, reason) => reason === 'soldOut' && this.noteDemand(shop, good, 1));
    sim.wholesalePrice.add((cost, shop, good) => this.of(shop)?.records.get(good)?.worth ?? cost, -1);
    sim.supply.add((room, shop, good) => (this.of(shop)?.records.has(good) ? 0 : room));
    sim.buybackShare.add((share, shop, good, stock) => {
      const business = this.of(shop);
      const record = business?.records.get(good);
      return business && record ? Math.min(share, business.shareOfWorthAt(record, stock)) : share;
    });
    sim.shopParts.add('business', this.codec());
  }

  /** In id order. */
  get all(): readonly Business[] {
    this.listed ??= this.sim.shops.all.flatMap((shop) => this.byShop.get(shop) ?? []);
    return this.listed;
  }

  of(shop: Shop | undefined): Business | undefined {
    return shop && this.byShop.get(shop);
  }

  /** The other shops that a business can buy from, in id order. */
  shopsNear(business: Business): readonly Shop[] {
    const { shop } = business;
    const isNear = (other: Shop): boolean =>
      other !== shop && distanceBetween(other.layout.counter, shop.layout.counter) <= (this.settings.reach ?? Infinity);
    const near = this.neighbors.get(business) ?? this.sim.shops.all.filter(isNear);
    this.neighbors.set(business, near);
    return near;
  }

  /** Those near that deal in a good. If there are none, it comes by cart, from whoever else makes it. */
  suppliersOf(buyer: Business, good: Good): readonly Business[] {
    const known = this.suppliers.get(buyer) ?? new Map<Good, readonly Business[]>();
    if (!known.has(good)) {
      const near = this.shopsNear(buyer)
        .flatMap((shop) => this.of(shop) ?? [])
        .filter(({ records }) => records.has(good));
      const isMaker = (other: Business): boolean =>
        other !== buyer && other.district === buyer.district && Boolean(other.records.get(good)?.recipe);
      this.suppliers.set(buyer, known.set(good, near.length > 0 ? near : this.all.filter(isMaker)));
    }
    return known.get(good) as readonly Business[];
  }

  noteDemand(shop: Shop, good: Good, count: number): void {
    const record = this.of(shop)?.records.get(good);
    if (record) record.asked += count;
  }

  /** Closes the day's books, and sets what each good is worth from tonight's stock. */
  revalue(business: Business): void {
    for (const record of business.records.values()) {
      record.demand += LEARNING * (record.asked - record.demand);
      record.asked = 0;
      record.worth = business.worthAt(record, business.stockOf(record.good));
    }
  }

  pay(from: Shop | Shopper, to: Shop | Shopper, cents: number, reason: string): void {
    if (cents <= 0) return;
    from.cash -= cents;
    to.cash += cents;
    if (this.sim.wants('paid')) this.sim.emit('paid', { from: from.id, to: to.id, amount: toUnits(cents), reason });
  }

  /** Puts a newly made item on a shelf. */
  shelve(shop: Shop, good: Good): void {
    const { items, quality, brand, cost } = shop.shelves[good.index];
    const item = this.sim.itemPool.make(good, shop.random.int(quality[0], quality[1]));
    item.brand = brand;
    item.paid = cost;
    items.push(item);
  }

  /** A business opens with its target in stock, since nobody has worked yet. */
  private stockUp(shop: Shop): void {
    const business = this.of(shop);
    for (const record of business?.records.values() ?? []) {
      while (business && business.stockOf(record.good) < business.targetFor(record)) this.shelve(shop, record.good);
    }
  }

  private forgetLists(): void {
    this.listed = null;
    this.neighbors.clear();
    this.suppliers.clear();
  }

  private codec(): Codec<Shop> {
    const { goods } = this.sim.rules;
    const write = (shop: Shop): z.output<typeof savedBusiness> => {
      const business = this.of(shop);
      const records = [...(business?.records.values() ?? [])];
      return business
        ? [
            business.hours,
            records.map((each) => [
              each.good.id,
              each.demand,
              each.asked,
              each.unitCost,
              each.worth,
              each.got,
              each.shortOf,
              each.lacked?.id ?? null,
            ]),
          ]
        : null;
    };
    return codec(savedBusiness, write, (shop, saved) => {
      const business = this.of(shop);
      if (!business || !saved) return;
      business.hours = saved[0];
      for (const [id, demand, asked, unitCost, worth, got, shortOf, lacked] of saved[1]) {
        const record = business.records.get(goods.get(id));
        if (!record) continue;
        Object.assign(record, { demand, asked, worth, got, shortOf, lacked: goods.find(lacked ?? '') ?? null });
        if (record.recipe) record.unitCost = unitCost;
      }
    });
  }
}
