import type { Good } from '../catalog.js';
import type { Rules } from '../rules.js';

/** How many of a good a household's needs use up in a night. */
export function nightlyUse({ world }: Rules, good: Good): number {
  const uses = Object.values(world.needs).filter(({ uses }) => uses === good.id);
  return uses
    .map(({ lasts }) => lasts)
    .sort((a, b) => a - b)
    .reduce((sum, lasts) => sum + 1 / lasts, 0);
}

/** How many of a good a household gets through in a day, by use or by age. */
export function dailyDemand(rules: Rules, good: Good): number {
  return good.want.upTo === 0 ? 0 : Math.max(nightlyUse(rules, good), good.want.upTo / (good.lifetime + 1));
}

export function isFood({ world }: Rules, good: Good): boolean {
  return Object.values(world.needs).some(({ uses, meal }) => meal && uses === good.id);
}
