import { sortedEntries } from '../../../core/data.js';
import type { CompiledWorld } from '../compiled-world.js';
import type { EconomyWorld } from '../settings.js';
import type { Preferences } from '../shoppers/preferences.js';
import type { Good } from './goods.js';

/** Of those that everyone has. */
function needsMetBy(rules: CompiledWorld, good: Good): EconomyWorld['needs'][string][] {
  return sortedEntries(rules.world.needs).flatMap(([, need]) =>
    good.names.includes(need.uses) && !need.personal ? [need] : [],
  );
}

/** How many of a good a household's needs use up in a night, if it has nothing else that would do. */
export function nightlyUse(rules: CompiledWorld, good: Good): number {
  return needsMetBy(rules, good).reduce((sum, { lasts }) => sum + 1 / lasts, 0);
}

/** By how much more a good item than a bad one warms a household to its seller, in a night. */
export function nightlyFeeling(rules: CompiledWorld, good: Good): number {
  return Math.max(0, ...needsMetBy(rules, good).map(({ feelings, lasts }) => (feelings.good - feelings.bad) / lasts));
}

/** By the good's index: how many a household gets through in a day, by use or by age. Substitutes share by taste. */
export function dailyDemand(rules: CompiledWorld, { wants, tastes }: Preferences): number[] {
  const demand = rules.goods.all.map(() => 0);
  for (const { goods, upTo } of wants) {
    const liking = goods.reduce((sum, { index }) => sum + tastes[index], 0);
    for (const good of upTo > 0 ? goods : []) {
      const alone = Math.max(nightlyUse(rules, good), upTo / (good.lifetime + 1));
      demand[good.index] = Math.max(demand[good.index], (alone * tastes[good.index]) / liking);
    }
  }
  return demand;
}

export function isFood(rules: CompiledWorld, good: Good): boolean {
  return needsMetBy(rules, good).some(({ meal }) => meal);
}
