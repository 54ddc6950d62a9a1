// A shop is also a place that routines can name, so that people can work there. A shop that is `keptBy` a resident
// serves only while that resident is in it.

import { getOwn, sortedEntries } from '../../../../core/data.js';
import type { Problem } from '../../../../core/errors.js';
import { defineSystem } from '../../../engine/system.js';
import { placesOf } from '../../../people/places/places.js';
import type { Economy } from '../../economy.js';
import type { EconomyWorld } from '../../settings.js';
import { counterOf } from '../../shops/stall.js';

export function* keeperProblems({
  shops,
  shoppers,
  personalities,
  routines = {},
  places = {},
}: EconomyWorld): Generator<Problem> {
  for (const [id, { keptBy }] of sortedEntries(shops)) {
    if (Object.hasOwn(places, id)) yield { path: ['places', id], message: 'is also the id of a shop.' };
    const keeper = keptBy === undefined ? undefined : getOwn(shoppers, keptBy);
    if (!keeper) continue;
    const path = ['shops', id, 'keptBy'];
    const entries = getOwn(routines, keeper.routine ?? personalities[keeper.personality].routine ?? '') ?? [];
    if (!entries.some(({ at }) => at === id))
      yield { path, message: `is "${keptBy}", who needs a routine with an entry at "${id}".` };
  }
}

export const shopPlacesSystem = defineSystem(
  { name: 'shopPlaces' },
  {
    problems: keeperProblems,
    install(sim: Economy): void {
      const { shops, routines, places } = sim.rules.world;
      if (!routines && !places) return;
      for (const [id, spec] of sortedEntries(shops)) {
        const { x, y } = counterOf(spec);
        placesOf(sim).add(id, { label: spec.label, at: [x, y], indoors: true, social: false });
      }
    },
  },
);
