import { getOwn, sortedEntries } from '../../../../core/data.js';
import type { Problem } from '../../../../core/errors.js';
import { DenizenError } from '../../../../core/errors.js';
import { hint } from '../../../../core/spelling.js';
import type { EconomyWorld } from '../../settings.js';
import type { WorkSettings } from './schema.js';
import { MOST_RECIPES } from './schema.js';

export function* workProblems(
  { goods, routines, shops, shoppers }: EconomyWorld,
  { recipes, businesses, carters }: WorkSettings,
): Generator<Problem> {
  const names = Object.keys(recipes);
  if (names.length > MOST_RECIPES) {
    throw new DenizenError('over-limit', [
      { path: ['work', 'recipes'], message: `has ${names.length} recipes, more than the limit of ${MOST_RECIPES}.` },
    ]);
  }
  if (!routines) yield { path: ['work'], message: 'needs "routines", which bring people to their work.' };
  for (const [id, { makes }] of sortedEntries(recipes)) {
    if (Object.keys(makes).length === 0) yield { path: ['work', 'recipes', id, 'makes'], message: 'must name a good.' };
  }
  const employers = new Map<string, string>();
  for (const [id, business] of sortedEntries(businesses)) {
    const path = ['work', 'businesses', id];
    const { sells } = shops[id];
    for (const [i, name] of business.recipes.entries()) {
      const unsold = Object.keys(getOwn(recipes, name)?.makes ?? {}).find(
        (good) => sells && ![good, ...(goods[good].tags ?? [])].some((name) => sells.includes(name)),
      );
      if (!names.includes(name))
        yield { path: [...path, 'recipes', i], message: `is "${name}", which is no recipe.${hint(name, names)}` };
      else if (unsold)
        yield {
          path: [...path, 'recipes', i],
          message: `makes ${unsold}, which the shop does not list under "sells".`,
        };
    }
    for (const [i, worker] of business.staff.entries()) {
      const at = [...path, 'staff', i];
      if (employers.has(worker))
        yield { path: at, message: `is "${worker}", who already works at "${employers.get(worker)}".` };
      else if (shoppers[worker].player)
        yield { path: at, message: `is "${worker}", a player, who follows no routine.` };
      employers.set(worker, id);
    }
    if ((business.positions ?? Infinity) < business.staff.length)
      yield { path: [...path, 'positions'], message: 'must be at least the number of staff.' };
  }
  for (const [id] of sortedEntries(carters)) {
    const stops = new Set(
      getOwn(routines ?? {}, shoppers[id].routine ?? '')?.flatMap(({ at = '' }) =>
        Object.hasOwn(shops, at) ? [at] : [],
      ),
    );
    if (stops.size < 2)
      yield { path: ['work', 'carters', id], message: 'needs a routine of its own that visits two shops or more.' };
  }
}
