// What a shopper wants, likes and will spend. Everyone of one personality shares this, unless it has its own.

import { sortedEntries } from '../../../core/data.js';
import { toCents } from '../../money.js';
import type { CompiledWorld } from '../compiled-world.js';
import type { Good, TopUp } from '../goods/goods.js';
import type { PreferenceSpec } from '../settings.js';

/** A wish to have some of one good, or of any goods with one tag. */
export interface Want extends TopUp {
  /** The good's id, or the tag. */
  readonly id: string;
  readonly label: string;
  /** Those that it would buy, in id order. There is at least one. */
  readonly goods: readonly Good[];
  /** The cheapest of them, which stands for them all where a hook asks about one good. */
  readonly lead: Good;
  readonly ifAffordable: boolean;
  /** The index of its good if it has only one, and else -1. */
  readonly sole: number;
  /** None of its goods keeps without a store. */
  readonly needsStore: boolean;
}

export interface Preferences {
  /** In the order of spending. */
  readonly wants: readonly Want[];
  /** Every good of every want, in id order. A trip costs time only for these. */
  readonly goods: readonly Good[];
  /** Whether some good would do for two of its wants. */
  readonly overlap: boolean;
  /** By the good's index: the narrowest want that takes it. */
  readonly wantFor: readonly (Want | undefined)[];
  /** By the good's index: what it is worth to this shopper, as a multiple of its worth to anyone. */
  readonly tastes: readonly number[];
  /** The most cents that it spends in a day. */
  readonly budget: number;
}

type Amounts = TopUp & { readonly ifAffordable: boolean };

const NO_AMOUNTS: Amounts = { below: 0, upTo: 0, ifAffordable: false };

/** Later entries replace earlier ones of the same name. */
function merged<Value>(tables: readonly (Readonly<Record<string, Value>> | undefined)[]): Map<string, Value> {
  return new Map(tables.flatMap((table) => sortedEntries(table ?? {})));
}

/**
 * `specs` run from the general to the particular. With `considersAll`, a good that it does not want still gets a want
 * of nothing, which a game's system may raise.
 */
export function compilePreferences(
  rules: CompiledWorld,
  specs: readonly PreferenceSpec[],
  considersAll: boolean,
): Preferences {
  const { goods, world } = rules;
  const tastes = Array.from(goods.all, () => 1);
  for (const [name, taste] of merged(specs.map((spec) => spec.tastes)))
    for (const good of rules.goodsNamed(name)) tastes[good.index] *= taste;

  const amounts = merged<Amounts>([world.wants, ...specs.map((spec) => spec.wants)]);
  const wants: Want[] = [];
  const add = (id: string, named: readonly Good[], { below, upTo, ifAffordable }: Amounts): void => {
    const liked = named.filter(({ index }) => tastes[index] > 0);
    if (liked.length === 0) return;
    const lead = liked.reduce((cheapest, good) => (good.price < cheapest.price ? good : cheapest));
    const label = goods.find(id)?.label ?? id;
    const sole = liked.length === 1 ? lead.index : -1;
    const needsStore = liked.every(({ store }) => store >= 0);
    wants.push({ id, label, goods: liked, lead, below, upTo, ifAffordable, sole, needsStore });
  };
  for (const { id } of goods.all) {
    const { want, store, tags } = world.goods[id];
    // With a store and nothing else, it is bought only by those who lack the store.
    if (!amounts.has(id) && (want || (store && !tags))) amounts.set(id, want ?? NO_AMOUNTS);
  }
  // A personal need raises a want of nothing for as long as it lasts.
  for (const { uses, personal } of Object.values(world.needs))
    if (personal && !amounts.has(uses)) amounts.set(uses, NO_AMOUNTS);
  for (const [id, each] of amounts) add(id, rules.goodsNamed(id), each);

  const wantFor = Array.from(goods.all, (): Want | undefined => undefined);
  for (const want of wants)
    for (const { index } of want.goods)
      if (want.goods.length < (wantFor[index]?.goods.length ?? Infinity)) wantFor[index] = want;
  for (const good of considersAll ? goods.all : []) {
    if (wantFor[good.index] || tastes[good.index] === 0) continue;
    add(good.id, [good], NO_AMOUNTS);
    wantFor[good.index] = wants[wants.length - 1];
  }

  const { order } = world.shopping;
  const rank = ({ id }: Want): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const budget = specs.findLast((spec) => spec.budget !== undefined)?.budget;
  return {
    wants: wants.sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1)),
    goods: goods.all.filter(({ index }) => wantFor[index]),
    overlap: wants.some((want) => want.goods.some(({ index }) => wantFor[index] !== want)),
    wantFor,
    tastes,
    budget: budget === undefined ? Infinity : toCents(budget),
  };
}
