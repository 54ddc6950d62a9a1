// The round of dawn, closing time, dusk and night.
import { passNight } from './night.js';
import { CALENDAR, type Phase, type Simulation } from './simulation.js';
import { needsSomething, wantsCompany } from './trip/senses.js';
import { interrupt, sendHome, startThinking } from './trip/think.js';
import { comeHome } from './trip/walk.js';

/** When the calendar next needs attention, other than at this instant. */
export function nextOnCalendar({ rules: { timetable }, phase, phaseBegan, now }: Simulation): number {
  if (phase === 'early') return now + 1;
  if (phase === 'night') return Math.max(now + 1, phaseBegan + timetable.night);
  const elapsed = now - phaseBegan;
  const end = elapsed < timetable.leastDay ? timetable.leastDay : timetable.longestDay;
  return Math.max(now + 1, phaseBegan + (elapsed < timetable.closing ? Math.min(timetable.closing, end) : end));
}

function enter(sim: Simulation, phase: Phase): void {
  sim.phase = phase;
  sim.phaseBegan = sim.now;
  sim.trading = phase === 'day' && !sim.rules.timetable.isShut(sim.today);
  sim.agenda.set(CALENDAR, nextOnCalendar(sim));
}

export function dawn(sim: Simulation): void {
  enter(sim, 'day');
  if (sim.wants('dawn')) sim.emit('dawn', { weekday: sim.rules.timetable.weekday(sim.today), shut: !sim.trading });
  for (const system of sim.hooks.dawn) system.dawn();
  const shoppers = sim.shoppers.all;
  for (const system of sim.hooks.morning) for (const shopper of shoppers) if (!shopper.player) system.morning(shopper);
  for (let i = 0; i < shoppers.length; i++) {
    const shopper = shoppers[i];
    const sleepsIn = shopper.usualMorning && !needsSomething(shopper) && !wantsCompany(shopper);
    if (!sleepsIn && shopper.trip.activity === 'home') startThinking(shopper);
  }
}

/** Ends the day at once. Whoever is still out is put indoors. */
export function dusk(sim: Simulation): void {
  const shoppers = sim.shoppers.all;
  for (let i = 0; i < shoppers.length; i++) {
    const { trip } = shoppers[i];
    if (trip.thinking || trip.isOut) interrupt(shoppers[i]);
    if (trip.isOut) comeHome(shoppers[i]);
    trip.unfinished = false;
  }
  enter(sim, 'night');
  if (sim.wants('dusk')) sim.emit('dusk', { weekday: sim.rules.timetable.weekday(sim.today) });
}

/** The day ends when it has had its least length and the last shopper is home. */
export function duskIfAllHome(sim: Simulation): void {
  if (sim.outdoors === 0 && sim.phase === 'day' && sim.now - sim.phaseBegan >= sim.rules.timetable.leastDay) dusk(sim);
}

function closingTime(sim: Simulation): void {
  for (const shopper of sim.shoppers.all) {
    const { trip } = shopper;
    if (trip.thinking && !(trip.isOut && trip.purpose === 'home')) sendHome(shopper);
    trip.unfinished = false;
  }
}

function endNight(sim: Simulation): void {
  passNight(sim);
  if (sim.wants('dayEnded')) sim.emit('dayEnded', { weekday: sim.rules.timetable.weekday(sim.today) });
  sim.today++;
  enter(sim, 'early');
}

export function turnCalendar(sim: Simulation): void {
  const { closing, longestDay } = sim.rules.timetable;
  const elapsed = sim.now - sim.phaseBegan;
  if (sim.phase === 'early') dawn(sim);
  else if (sim.phase === 'night') endNight(sim);
  else if (elapsed >= longestDay) dusk(sim);
  else {
    if (elapsed >= closing) closingTime(sim);
    sim.agenda.set(CALENDAR, nextOnCalendar(sim));
  }
}
