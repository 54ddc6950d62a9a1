import * as z from 'zod/mini';
import { sortedEntries } from '../../../core/data.js';
import { between } from '../../../schema/fields.js';
import { Catalog, type Good } from '../../catalog.js';
import { Rows } from '../../columns.js';
import type { Command } from '../../commands/schema.js';
import { type Item, verdictOn } from '../../item.js';
import { toCents } from '../../money.js';
import { name } from '../../save/format.js';
import type { Shop } from '../../shop.js';
import type { Shopper } from '../../shopper.js';
import { type Simulation, unknown } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import { updateCost } from '../../trade.js';
import type { Visit } from '../../trip/visit.js';
import type { ShopperDetails } from '../../views.js';
import type { MarketWorld } from '../../world.js';

type Settings = NonNullable<MarketWorld['brands']>;

export interface Brand {
  readonly id: string;
  readonly index: number;
  readonly good: Good;
  /** In cents. */
  readonly cost: number;
  readonly quality: readonly [number, number];
}

const savedLikings = z.array(z.tuple([name, between(-1, 1)]));

/** A shop buys in one brand of each good at a time, and shoppers learn which brands they like by using them. */
export class Brands implements System {
  readonly name = 'brands';
  readonly commands = {
    setBrand: ({ shop, brand }: Command<'setBrand'>): void =>
      this.carry(this.sim.shop(shop), this.makes.find(brand) ?? unknown('brand', brand, this.makes.ids)),
  };
  readonly saved = {
    shop: codec(
      z.array(name),
      ({ shelves }: Shop) => shelves.flatMap(({ brand }) => brand ?? []),
      (shop, carried) => {
        for (const brand of carried.flatMap((id) => this.makes.find(id) ?? [])) this.assign(shop, brand);
      },
    ),
    shopper: codec(
      savedLikings,
      (shopper: Shopper) => Object.entries(this.describe(shopper).brands ?? {}),
      ({ slot }, likings) => {
        for (const [id, liking] of likings) {
          const brand = this.makes.find(id);
          if (brand) this.likings.set(slot, brand.index, liking);
        }
      },
    ),
  };
  readonly makes: Catalog<Brand>;
  /** By the good's index. */
  readonly ofGood: readonly (readonly Brand[])[];
  private readonly sim: Simulation;
  private readonly settings: Settings;
  /** By slot and then by brand, from -1 to 1. */
  private readonly likings: Rows;

  constructor(sim: Simulation, settings: Settings) {
    const { goods } = sim.rules;
    this.sim = sim;
    this.settings = settings;
    this.makes = new Catalog(
      sortedEntries(settings.makes).map(([id, { good, price, quality }], index) => ({
        id,
        index,
        good: goods.get(good),
        cost: toCents(price),
        quality,
      })),
    );
    this.likings = new Rows(this.makes.all.length);
    this.ofGood = goods.all.map((good) => this.makes.all.filter((brand) => brand.good === good));
  }

  admit({ slot }: Shopper): void {
    this.likings.admit(slot);
  }

  establish(shop: Shop): void {
    const [least, most] = shop.spec.quality;
    const gap = ({ quality }: Brand): number => Math.abs(quality[0] + quality[1] - least - most);
    for (const brands of this.ofGood.filter(({ length }) => length > 0)) {
      const nearest = brands.reduce((best, brand) => (gap(brand) < gap(best) ? brand : best));
      const shelf = shop.shelves[nearest.good.index];
      this.assign(shop, nearest);
      shelf.cost = nearest.cost;
      shelf.setMargin(shelf.margin);
    }
  }

  /** Changes what a shop buys in from now on. What is already on the shelf is sold first. */
  carry(shop: Shop, brand: Brand): void {
    const shelf = shop.shelves[brand.good.index];
    const from = shelf.brand as string;
    if (from === brand.id) return;
    this.assign(shop, brand);
    this.sim.emit('brandChanged', { shop: shop.id, good: brand.good.id, from, to: brand.id });
    updateCost(this.sim, shop, shelf);
  }

  wholesale(shop: Shop, good: Good, cost: number): number {
    const { brand } = shop.shelves[good.index];
    return brand === null ? cost : this.makes.get(brand).cost;
  }

  tried({ slot }: Shopper, _: Good, item: Item): void {
    const brand = item.brand === null ? undefined : this.makes.find(item.brand);
    if (!brand) return;
    const liking = this.likings.get(slot, brand.index);
    this.likings.set(slot, brand.index, liking + this.settings.learning * (verdictOn(item) - liking));
  }

  appeal({ slot }: Shopper, good: Good, visit: Visit): number {
    const id = visit.brands[good.index];
    const brand = id === null ? undefined : this.makes.find(id);
    return brand ? this.settings.weight * this.likings.get(slot, brand.index) : 0;
  }

  describe({ slot }: Shopper): Partial<ShopperDetails> {
    return { brands: this.makes.tabulate(({ index }) => this.likings.get(slot, index) || undefined) };
  }

  private assign(shop: Shop, { id, good, quality }: Brand): void {
    shop.shelves[good.index].brand = id;
    shop.shelves[good.index].quality = quality;
  }
}
