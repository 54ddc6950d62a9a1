import type { Shopper } from '../shopper.js';

/** Draws when a shopper sets out, in milliseconds after dawn: at an hour that it likes, when its shops are open. */
export function departureOf(shopper: Shopper): number {
  const { opinions, personality, sim } = shopper;
  const { timetable, setOut, world } = sim.rules;
  let opens = Infinity;
  let shuts = 0;
  for (let i = 0; i < opinions.length; i++) {
    const { closedOn, hours } = opinions[i].shop;
    if (closedOn !== null) continue;
    opens = Math.min(opens, hours.opens);
    shuts = Math.max(shuts, hours.shuts);
  }
  const latest = Math.min(timetable.leastDay, opens < shuts ? shuts : Infinity) - 1;
  const earliest = opens < shuts ? Math.min(opens, latest) : 0;
  let from = earliest;
  let to = earliest + setOut;
  if (personality.goesOut && world.calendar.clock && timetable.timeAt(personality.goesOut[0]) < latest) {
    from = Math.max(earliest, timetable.timeAt(personality.goesOut[0]));
    to = Math.max(from, timetable.timeAt(personality.goesOut[1]));
  }
  let time = shopper.random.int(from, Math.min(to, latest));
  const systems = sim.hooks.departure;
  for (let i = 0; i < systems.length; i++) time = systems[i].departure(shopper, time);
  return Math.max(earliest, Math.min(time, latest));
}
