import type { Hours } from '../../engine/calendar.js';
import type { Resident } from '../resident.js';

const ALL_DAY: Hours = { opens: 0, shuts: Infinity };

/** Draws when a shopper sets out, in milliseconds after dawn: at an hour that it likes, within `outingHours`. */
export function departureOf(shopper: Resident): number {
  const { personality, sim } = shopper;
  const { calendar, setOut, world } = sim.rules;
  const { opens, shuts } = sim.outingHours.apply(ALL_DAY, shopper);
  const latest = Math.min(calendar.leastDay, shuts) - 1;
  const earliest = Math.min(opens, latest);
  let from = earliest;
  let to = earliest + setOut;
  if (personality.goesOut && world.calendar.clock && calendar.timeAt(personality.goesOut[0]) < latest) {
    from = Math.max(earliest, calendar.timeAt(personality.goesOut[0]));
    to = Math.max(from, calendar.timeAt(personality.goesOut[1]));
  }
  const time = sim.departure.apply(shopper.random.int(from, Math.min(to, latest)), shopper);
  return Math.max(earliest, Math.min(time, latest));
}
