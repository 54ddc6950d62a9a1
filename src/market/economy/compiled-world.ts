import { compareIds, sortedEntries } from '../../core/data.js';
import type { Random } from '../../core/random.js';
import type { Catalog } from '../engine/data/catalog.js';
import { interned } from '../engine/data/interned.js';
import { toCents, toUnits } from '../money.js';
import { CompiledTown } from '../people/compiled-town.js';
import type { Personality } from '../people/personality.js';
import type { Districts } from '../people/places/districts.js';
import { idInDistrict, inEachDistrict } from '../people/places/districts.js';
import type { Good } from './goods/goods.js';
import { compileGoods } from './goods/goods.js';
import type { EconomyWorld, ShopperSpec, ShopSpec } from './settings.js';
import type { Preferences } from './shoppers/preferences.js';
import { StallLayout } from './shops/stall.js';

/** The first district's shops keep their ids. In the second, `left` is `left-2`. */
export function shopsOf(world: EconomyWorld, districts: Districts): [string, ShopSpec][] {
  const shops = sortedEntries(world.shops);
  return inEachDistrict(districts, (move, district) =>
    shops.map(([id, spec]): [string, ShopSpec] =>
      district === 0
        ? [id, spec]
        : [interned(idInDistrict(id, district)), { ...spec, at: move(spec.at), keptBy: undefined }],
    ),
  );
}

/** The parts of a shop's score that follow from a shopper's personality alone. */
export interface FirstImpression {
  /** For the shop's standard, or 0. */
  readonly bonus: number;
  /** With its keeper. */
  readonly affinity: number;
}

/** A checked world, compiled: its town, and its goods and shops. */
export class CompiledWorld extends CompiledTown {
  declare readonly world: EconomyWorld;
  declare readonly goods: Catalog<Good>;
  declare readonly items: EconomyWorld['items'];
  declare readonly queueAgain: boolean;
  /** By personality: the chance of going to see another shop. */
  declare readonly curiosity: readonly number[];
  /** Those of every district, in id order. */
  declare readonly shops: readonly [string, ShopSpec][];
  /** Each personality's, as they are compiled: for runs in which shoppers do not consider all goods, and for those in which they do. */
  readonly usualPreferences = [new Map<string, Preferences>(), new Map<string, Preferences>()];
  private readonly layouts = new WeakMap<ShopSpec, StallLayout>();
  private readonly byName = new Map<string, Good[]>();
  private readonly impressions = new Map<string, readonly FirstImpression[]>();

  constructor(world: EconomyWorld) {
    super(world);
    this.goods = compileGoods(world);
    for (const good of this.goods.all) {
      for (const name of good.names) if (!this.byName.get(name)?.push(good)) this.byName.set(name, [good]);
    }
    this.items = world.items;
    this.queueAgain = world.shopping.queueAgain;
    this.curiosity = this.personalities.all.map(
      ({ id }) => world.personalities[id].curiosity ?? world.shopping.curiosity,
    );
    this.shops = shopsOf(world, this.districts).sort(([a], [b]) => compareIds(a, b));
  }

  /** Every good's id, and every tag. */
  get goodNames(): string[] {
    return [...this.byName.keys()].sort();
  }

  /** The good with this id, and those with this tag, in id order. */
  goodsNamed(name: string): readonly Good[] {
    return this.byName.get(name) ?? [];
  }

  layoutOf(spec: ShopSpec): StallLayout {
    const layout = this.layouts.get(spec) ?? new StallLayout(spec, this.world.shopping.queue, this.travelTimes);
    this.layouts.set(spec, layout);
    return layout;
  }

  /** How a shop strikes each personality, by index. Shops that are alike share the list. */
  impressionsOf(standard: string | undefined, keeper: Personality): readonly FirstImpression[] {
    const key = JSON.stringify([standard, keeper.index]);
    const impressions =
      this.impressions.get(key) ??
      Array.from(this.personalities.all, ({ id, affinity }) => {
        const { prefers, bonus } = this.world.personalities[id];
        return { bonus: prefers !== undefined && prefers === standard ? bonus : 0, affinity: affinity[keeper.index] };
      });
    this.impressions.set(key, impressions);
    return impressions;
  }

  override drawSpec(random: Random, index: number): ShopperSpec {
    const { cash, income } = this.world.population;
    const within = (range?: readonly [number, number]): number | undefined =>
      range && toUnits(random.int(toCents(range[0]), toCents(range[1])));
    const { personality, label } = super.drawSpec(random, index);
    return { personality, cash: within(cash), income: within(income), label };
  }
}
