import { toCents, wholeCents } from '../../../money.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';
import type { BusinessSpec, WorkSettings } from './schema.js';

/** The hours in a working day, for reckoning a business's reserve. */
const WORKING_DAY = 8;

/** No business pays more than this many times the base price, so a player cannot name any price. */
export const MOST_MARKUP = 5;

export interface Recipe {
  readonly id: string;
  readonly uses: readonly (readonly [Good, number])[];
  readonly makes: readonly (readonly [Good, number])[];
  readonly hours: number;
}

/** What kept a business from getting more of a good last night. */
export const SHORTAGES = ['nothing', 'hours', 'inputs', 'cash'] as const;

/** What a business knows of one good that it makes or resells. Money is in cents. */
export interface StockRecord {
  readonly good: Good;
  /** Null for a good that it resells. */
  readonly recipe: Recipe | null;
  /** Some recipe uses it. */
  readonly isInput: boolean;
  /** A running mean of what it sold or could have sold in a day, and today's count so far. */
  demand: number;
  asked: number;
  /** The inputs and hours in one item; for a good that it resells, the base price. */
  unitCost: number;
  /** That, raised or lowered by its stock. The keeper's margin goes on top. */
  worth: number;
  /** How many it made or bought last night, what held it back, and the input that it lacked. */
  got: number;
  shortOf: (typeof SHORTAGES)[number];
  lacked: Good | null;
}

/** A shop that employs people, makes goods or resells them. */
export class Business {
  readonly shop: Shop;
  readonly spec: BusinessSpec;
  readonly district: number;
  readonly recipes: readonly Recipe[];
  readonly records = new Map<Good, StockRecord>();
  /** In cents an hour. */
  readonly wage: number;
  /** In id order. */
  readonly staff: Shopper[] = [];
  /** The hours worked and not yet made into anything. */
  hours = 0;
  private readonly settings: WorkSettings;

  constructor(shop: Shop, spec: BusinessSpec, district: number, recipes: readonly Recipe[], settings: WorkSettings) {
    this.shop = shop;
    this.spec = spec;
    this.district = district;
    this.recipes = recipes;
    this.settings = settings;
    this.wage = toCents(spec.wage ?? settings.wage);
    for (const { good, carried } of shop.shelves) {
      const recipe = recipes.find(({ makes }) => makes.some(([made]) => made === good)) ?? null;
      if (!recipe && (!carried || good.restocked)) continue;
      const demand = good.shelf / 2 / this.cover;
      this.records.set(good, {
        good,
        recipe,
        isInput: Object.values(settings.recipes).some(({ uses }) => Object.hasOwn(uses, good.id)),
        demand,
        asked: 0,
        unitCost: good.price,
        worth: good.price,
        got: 0,
        shortOf: 'nothing',
        lacked: null,
      });
    }
  }

  get cover(): number {
    return this.spec.cover ?? this.settings.cover;
  }

  get isOpen(): boolean {
    return this.shop.closedOn === null;
  }

  get positions(): number {
    return this.spec.positions ?? this.spec.staff.length;
  }

  /** In cents: some days of wages and rent. It keeps this much, and may owe as much for inputs. */
  get reserve(): number {
    return this.settings.reserve * (this.positions * WORKING_DAY * this.wage + this.shop.rent);
  }

  stockOf(good: Good): number {
    return this.shop.shelves[good.index].items.length;
  }

  /** The stock at which a good has its usual worth. */
  targetFor({ good, demand }: StockRecord): number {
    return Math.max(1, Math.min(good.shelf, Math.ceil(this.cover * demand)));
  }

  /** It falls in a straight line from none in stock to the target, and again from there to twice the target. */
  worthAt(record: StockRecord, stock: number): number {
    const [least, most] = this.settings.scarcity;
    const fullness = Math.min(2, stock / this.targetFor(record));
    const factor = fullness < 1 ? most + (1 - most) * fullness : 1 + (least - 1) * (fullness - 1);
    return Math.max(1, Math.min(this.ceilingOf(record), wholeCents(record.unitCost * factor)));
  }

  /** It keeps an input within what other businesses pay. Otherwise margins round a circle of recipes would stop them all. */
  private ceilingOf({ good, isInput }: StockRecord): number {
    const markup = Math.max(1, 1 + this.shop.shelves[good.index].margin / 100);
    return isInput ? Math.floor((MOST_MARKUP * good.price - 1) / markup) : Infinity;
  }

  /** The share of tonight's worth that one more item has. It keeps falling past a glut, so dumping never pays for long. */
  shareOfWorthAt(record: StockRecord, stock: number): number {
    const excess = Math.max(1, stock / (2 * this.targetFor(record)));
    return Math.min(1, this.worthAt(record, stock) / record.worth) / excess;
  }

  /** What it pays for one more of a good that it resells. It is never above what it asks, so nobody gains by emptying it. */
  bidFor(good: Good, stock: number): number {
    const record = this.records.get(good);
    if (!record || record.recipe || !this.isOpen || stock >= Math.min(good.shelf, 2 * this.targetFor(record))) return 0;
    return Math.min(this.worthAt(record, stock), record.worth, this.shop.shelves[good.index].price);
  }
}
