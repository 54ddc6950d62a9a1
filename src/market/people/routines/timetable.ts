// A routine's entries as stretches of time. Hours here count from the dawn of the day that an entry belongs to.

import { sortedEntries } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import type { CalendarSettings } from '../../engine/settings.js';
import { HOME } from '../places/schema.js';
import type { TownWorld } from '../settings.js';
import type { EntrySpec } from './schema.js';

export interface RoutineEntry {
  readonly spec: EntrySpec;
  readonly index: number;
  /** It is below 0 for an entry that begins before dawn. */
  readonly start: number;
  readonly end: number;
  /** The key of its condition in `sim.conditions`, if it has one. */
  readonly condition: string | null;
}

export function conditionPath(routine: string, index: number): Problem['path'] {
  return ['routines', routine, index, 'when'];
}

/**
 * An hour before dawn means that morning while it heads the list, as a baker's 4 does. After any later hour it means
 * the small hours that follow, as in leaving the tavern at 1.
 */
export function compileRoutine(name: string, specs: readonly EntrySpec[], { clock }: CalendarSettings): RoutineEntry[] {
  const { dawn = 0, dusk = 24, closing = dusk } = clock ?? {};
  const bedtime = Math.min(closing, dusk) - dawn;
  return specs.map((spec, index) => {
    const { from, until, when } = spec;
    const isSmallHours = from < dawn && specs.slice(0, index).some((earlier) => earlier.from >= dawn);
    const start = from - dawn + (isSmallHours ? 24 : 0);
    const usualEnd = start < bedtime ? bedtime : 24;
    const end = until === undefined ? usualEnd : start + ((until - from + 24) % 24 || 24);
    return { spec, index, start, end, condition: when === undefined ? null : conditionPath(name, index).join('.') };
  });
}

/** `otherPlaces` are the ids that later layers make into places. */
export function* routineProblems(
  { routines, places = {}, calendar }: TownWorld,
  otherPlaces: readonly string[],
): Generator<Problem> {
  if (!routines) return;
  const { week, clock } = calendar;
  const known = [HOME, ...Object.keys(places), ...otherPlaces];
  if (!clock) yield { path: ['routines'], message: 'needs calendar.clock.' };
  for (const [name, entries] of sortedEntries(routines)) {
    for (const [i, { at, days = [], doing }] of entries.entries()) {
      const path = ['routines', name, i];
      if (at !== undefined && !known.includes(at))
        yield { path: [...path, 'at'], message: `is "${at}", which is no place.${hint(at, known)}` };
      if (doing !== undefined && (at === undefined || at === HOME))
        yield { path: [...path, 'doing'], message: 'needs "at" to name a place other than home.' };
      for (const [d, day] of days.entries()) {
        if (!week.includes(day))
          yield { path: [...path, 'days', d], message: `is no day of this world's week.${hint(day, week)}` };
      }
    }
  }
}
