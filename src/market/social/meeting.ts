// The activity of going to a square for company. `society` decides who wants to, and what is said there.

import type { ActionTick, Behaviors, StateDefinition, Status } from '../../mind/index.js';
import type { Toggle } from '../engine/hooks.js';
import { Modifier } from '../engine/hooks.js';
import { defineSystem } from '../engine/system.js';
import { keepOn, walkTo } from '../people/brain/actions.js';
import type { People } from '../people/people.js';
import type { Site } from '../people/places/travel-times.js';
import type { Resident } from '../people/resident.js';
import { NEVER } from '../people/travel/trip.js';
import { begin, standStill } from '../people/travel/walk.js';

export class Meetings {
  /** The square that a resident would like to spend some time on today, if any. Add to it through `addReason`. */
  readonly meetingPlace = new Modifier<Site | null, [Resident]>();
  /** The milliseconds that it stays on. It has just arrived, or has stood there as long as it last meant to. */
  readonly timeAtSquare = new Modifier<number, [Resident, arrived: boolean]>();
  private readonly drawOut: Toggle;

  constructor(sim: People) {
    this.drawOut = sim.wantsToGoOut.add((wants, resident) => wants || this.meetingPlace.apply(null, resident) !== null);
    this.drawOut(false);
  }

  /** While no reason is switched on, nobody is asked about company at dawn. */
  addReason(reason: (square: Site | null, resident: Resident) => Site | null): Toggle {
    const toggleReason = this.meetingPlace.add(reason);
    this.drawOut(true);
    return (isOn) => {
      toggleReason(isOn);
      this.drawOut(this.meetingPlace.active.length > 0);
    };
  }
}

/** The system is always on. */
export function meetingsOf(sim: People): Meetings {
  return sim.find(Meetings) as Meetings;
}

function meetingPlaceOf(shopper: Resident): Site | null {
  return meetingsOf(shopper.sim).meetingPlace.apply(null, shopper);
}

function walkToSquare(shopper: Resident, _: unknown, tick: ActionTick): Status {
  const { trip, sim, home } = shopper;
  const square = tick.first ? (meetingPlaceOf(shopper) ?? sim.rules.squareNearest(home)) : trip.to;
  return square ? walkTo(shopper, square, 'meet', tick.first, tick) : 'failure';
}

/** Without a system that gives it company, it stands there for a turn. */
function linger(shopper: Resident, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  if (!trip.isOut) return 'failure';
  const arrived = tick.first || trip.activity !== 'lingering' || trip.until === NEVER;
  if (arrived) {
    standStill(shopper);
    begin(shopper, 'lingering');
  } else if (!trip.isDue(sim.now)) return keepOn(shopper, tick);
  const stay = meetingsOf(sim).timeAtSquare.apply(arrived ? sim.rules.turn : 0, shopper, arrived);
  trip.until = sim.now + stay;
  if (stay > 0) return keepOn(shopper, tick);
  standStill(shopper);
  return 'success';
}

export const MEETING_STATES: Readonly<Record<string, StateDefinition>> = {
  meet: { do: { sequence: ['walkToSquare', 'linger'] }, next: 'goHome' },
};

export const meetingSystem = defineSystem(
  { name: 'meeting' },
  {
    behaviors: (): Behaviors<Resident> => ({
      conditions: { wantsCompany: (resident) => meetingPlaceOf(resident) !== null },
      actions: {
        walkToSquare: { run: walkToSquare, interrupt: standStill },
        linger: { run: linger, interrupt: standStill },
      },
    }),
    install: (sim: People) => sim.provide(new Meetings(sim)),
  },
);
