// What places lend to brains, and the checks of their settings.

import { sortedEntries } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import { DenizenError } from '../../../core/errors.js';
import type { ActionTick, Behaviors, Status } from '../../../mind/index.js';
import { isWithin } from '../../engine/calendar.js';
import type { Emits } from '../../engine/events.js';
import { defineSystem } from '../../engine/system.js';
import { eventTypes } from '../../schema/declaration.js';
import { hourSpan } from '../../schema/fields.js';
import { keepOn } from '../brain/actions.js';
import { oneOf } from '../brain/conditions.js';
import type { People } from '../people.js';
import type { Resident } from '../resident.js';
import type { TownWorld } from '../settings.js';
import { standStill } from '../travel/walk.js';
import type { Place } from './place.js';
import { Places, placeOf, placesOf } from './places.js';
import type { PlaceEvents } from './schema.js';
import { HOME, MOST_PLACES, placesSchema } from './schema.js';
import { SUMMONS_COMMANDS, Summons } from './summons.js';

function placeNamed(resident: Resident, id: string): Place | undefined {
  return placesOf(resident.sim).find(id, resident);
}

/** Runs for as long as the place is open. It fails if there is no room or no way. */
function stayAt(resident: Resident, id: string, tick: ActionTick): Status {
  const place = placeNamed(resident, id);
  if (place?.admits(resident) && placesOf(resident.sim).visit(resident, place, null)) return keepOn(resident, tick);
  standStill(resident);
  return 'failure';
}

function goTo(resident: Resident, id: string, tick: ActionTick): Status {
  const status = stayAt(resident, id, tick);
  return status === 'running' && resident.trip.isAtPlace ? 'success' : status;
}

function isAt(resident: Resident, id: string): boolean {
  return placeOf(resident) === (id === HOME ? HOME : placeNamed(resident, id)?.id);
}

function placeBehaviors({ places = {}, calendar }: TownWorld): Behaviors<Resident> {
  const ids = Object.keys(places).sort();
  const check = ids.length > 0 ? oneOf('place', ids) : (): string => 'needs a world with "places".';
  const checkHours = (hours: unknown): string | undefined => {
    if (!calendar.clock) return 'needs calendar.clock.';
    return hourSpan.safeParse(hours).success ? undefined : 'must be two hours, written as [from, to].';
  };
  return {
    conditions: {
      isAt: { run: isAt, check: oneOf('place', [HOME, ...ids]) },
      canEnter: { run: (resident, id: string) => placeNamed(resident, id)?.admits(resident) ?? false, check },
      hourBetween: {
        run: ({ sim }, hours: [number, number]) => isWithin(sim.calendar.spanOf(hours), sim.clockTime),
        check: checkHours,
      },
    },
    actions: {
      goTo: { run: goTo, interrupt: standStill, check },
      stayAt: { run: stayAt, interrupt: standStill, check },
    },
  };
}

function* placeSettingProblems({ places = {}, calendar }: TownWorld): Generator<Problem> {
  const count = Object.keys(places).length;
  if (count > MOST_PLACES)
    throw new DenizenError('over-limit', [
      { path: ['places'], message: `has ${count} places, more than the limit of ${MOST_PLACES}.` },
    ]);
  for (const [id, { hours }] of sortedEntries(places)) {
    if (id === HOME)
      yield { path: ['places', id], message: "is the name of each resident's own home. Choose another." };
    if (hours && !calendar.clock) yield { path: ['places', id, 'hours'], message: 'needs calendar.clock.' };
  }
}

export const placesSystem = defineSystem(
  { name: 'places', settings: placesSchema, events: eventTypes<PlaceEvents>({ placeReached: true, placeLeft: true }) },
  { behaviors: placeBehaviors, problems: placeSettingProblems, install: (_: People) => {} },
);

/** It is on even in a world with no places, where people can still be sent home. */
export const visitsSystem = defineSystem(
  { name: 'visits', commands: SUMMONS_COMMANDS },
  {
    install(sim: People & Emits<PlaceEvents>): void {
      sim.provide(new Places(sim));
      sim.provide(new Summons(sim));
    },
  },
);
