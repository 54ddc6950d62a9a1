import type { CompiledWorld } from '../compiled-world.js';
import type { Good } from './goods.js';

/** How many of a good a household's needs use up in a night. */
export function nightlyUse({ world }: CompiledWorld, good: Good): number {
  const uses = Object.values(world.needs).filter(({ uses }) => uses === good.id);
  return uses
    .map(({ lasts }) => lasts)
    .sort((a, b) => a - b)
    .reduce((sum, lasts) => sum + 1 / lasts, 0);
}

/** By how much more a good item than a bad one warms a household to its seller, in a night. */
export function nightlyFeeling({ world }: CompiledWorld, good: Good): number {
  const uses = Object.values(world.needs).filter(({ uses }) => uses === good.id);
  return Math.max(0, ...uses.map(({ feelings, lasts }) => (feelings.good - feelings.bad) / lasts));
}

/** How many of a good a household gets through in a day, by use or by age. */
export function dailyDemand(rules: CompiledWorld, good: Good): number {
  return good.want.upTo === 0 ? 0 : Math.max(nightlyUse(rules, good), good.want.upTo / (good.lifetime + 1));
}

export function isFood({ world }: CompiledWorld, good: Good): boolean {
  return Object.values(world.needs).some(({ uses, meal }) => meal && uses === good.id);
}
