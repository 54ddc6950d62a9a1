import * as z from 'zod/mini';
import { sortedEntries } from '../../../../core/data.js';
import { between } from '../../../../schema/fields.js';
import { Catalog } from '../../../engine/data/catalog.js';
import { ComponentTable } from '../../../engine/data/component-table.js';
import type { Subject } from '../../../engine/engine.js';
import type { Emits } from '../../../engine/events.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { toCents } from '../../../money.js';
import { command } from '../../../schema/command.js';
import { eventTypes } from '../../../schema/declaration.js';
import { name } from '../../../schema/fields.js';
import { unknownId } from '../../../schema/refusals.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import type { Item } from '../../goods/item.js';
import { verdictOn } from '../../goods/item.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Visit } from '../../shopping/visit.js';
import type { Shop } from '../../shops/shop.js';
import { updateCost } from '../../shops/trade.js';
import { brandsSchema } from './schema.js';

type Settings = SettingsOf<typeof brandsSchema>;

export interface Brand extends Subject {
  readonly id: string;
  readonly index: number;
  readonly good: Good;
  /** In cents. */
  readonly cost: number;
  readonly quality: readonly [number, number];
}

export interface BrandEvents {
  brandChanged: { shop: string; good: string; from: string; to: string };
}

const COMMANDS = [
  /** Changes the brand that a shop stocks. Needs `brands`. */
  command('setBrand', { shop: name, brand: name }),
] as const;

const savedLikings = z.array(z.tuple([name, between(-1, 1)]));

/** A shop buys in one brand of each good at a time, and shoppers learn which brands they like by using them. */
export class Brands {
  readonly makes: Catalog<Brand>;
  /** By the good's index. */
  readonly ofGood: readonly (readonly Brand[])[];
  private readonly sim: Economy & Emits<BrandEvents>;
  private readonly settings: Settings;
  /** By slot and then by brand, from -1 to 1. */
  private readonly likings: ComponentTable;

  constructor(sim: Economy & Emits<BrandEvents>, settings: Settings) {
    const { goods } = sim.rules;
    this.sim = sim;
    this.settings = settings;
    this.makes = new Catalog(
      sortedEntries(settings.makes).map(([id, { good, price, quality }], index) => ({
        kind: 'brand',
        id,
        index,
        good: goods.get(good),
        cost: toCents(price),
        quality: [...quality],
      })),
    );
    this.likings = new ComponentTable(this.makes.all.length, sim.rules.headcount);
    this.ofGood = goods.all.map((good) => this.makes.all.filter((brand) => brand.good === good));
    sim.onShopperAdded.add(({ slot }) => this.likings.resetRow(slot));
    sim.onShopAdded.add((shop) => this.chooseFirstBrands(shop));
    sim.wholesalePrice.add((cost, shop, good) => this.wholesalePrice(cost, shop, good));
    sim.onItemTried.add((shopper, _, item) => this.learnFrom(shopper, item));
    sim.offerScore.add((score, shopper, good, visit) => score + this.appeal(shopper, good, visit));
    sim.shopperView.add((view, shopper) => ({ ...view, brands: Object.fromEntries(this.likingsOf(shopper)) }));
    sim.handle(COMMANDS, { setBrand: ({ shop, brand }) => this.carry(sim.shop(shop), this.get(brand)) });
    this.addSaveParts();
  }

  /** For an id that the host gave. */
  get(id: string): Brand {
    return this.makes.find(id) ?? unknownId('brand', id, this.makes.ids);
  }

  private addSaveParts(): void {
    const { shopParts, shopperParts } = this.sim;
    shopParts.add(
      'brands',
      codec(
        z.array(name),
        ({ shelves }) => shelves.flatMap(({ brand }) => brand ?? []),
        (shop, carried) => {
          for (const brand of carried.flatMap((id) => this.makes.find(id) ?? [])) this.assign(shop, brand);
        },
      ),
    );
    shopperParts.add(
      'brands',
      codec(
        savedLikings,
        (shopper) => this.likingsOf(shopper),
        ({ slot }, likings) => {
          for (const [id, liking] of likings) {
            const brand = this.makes.find(id);
            if (brand) this.likings.set(slot, brand.index, liking);
          }
        },
      ),
    );
  }

  private chooseFirstBrands(shop: Shop): void {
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

  private wholesalePrice(cost: number, shop: Shop, good: Good): number {
    const { brand } = shop.shelves[good.index];
    return brand === null ? cost : this.makes.get(brand).cost;
  }

  private learnFrom({ slot }: Shopper, item: Item): void {
    const brand = item.brand === null ? undefined : this.makes.find(item.brand);
    if (!brand) return;
    const liking = this.likings.get(slot, brand.index);
    this.likings.set(slot, brand.index, liking + this.settings.learning * (verdictOn(item) - liking));
  }

  private appeal({ slot }: Shopper, good: Good, visit: Visit): number {
    const id = visit.brands[good.index];
    const brand = id === null ? undefined : this.makes.find(id);
    return brand ? this.settings.weight * this.likings.get(slot, brand.index) : 0;
  }

  private likingsOf({ slot }: Shopper): [string, number][] {
    const tried: [string, number][] = [];
    for (const { id, index } of this.makes.all)
      if (this.likings.get(slot, index) !== 0) tried.push([id, this.likings.get(slot, index)]);
    return tried;
  }

  private assign(shop: Shop, { id, good, quality }: Brand): void {
    shop.shelves[good.index].brand = id;
    shop.shelves[good.index].quality = quality;
  }
}

export const brandsSystem = defineSystem(
  {
    name: 'brands',
    settings: brandsSchema,
    commands: COMMANDS,
    events: eventTypes<BrandEvents>({ brandChanged: true }),
  },
  { install: (sim: Economy & Emits<BrandEvents>, settings) => sim.provide(new Brands(sim, settings)) },
);
