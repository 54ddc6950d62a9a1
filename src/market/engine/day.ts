// The round of dawn, closing time, dusk and night.

import { command } from '../schema/command.js';
import { eventTypes } from '../schema/declaration.js';
import type { MarketClock } from '../views.js';
import type { Engine, Phase } from './engine.js';
import type { EngineEvents } from './events.js';
import { defineSystem } from './system.js';

/** When the calendar next needs attention, other than at this instant. */
export function nextOnCalendar({ calendar, phase, phaseBegan, now }: Engine): number {
  if (phase === 'early') return now + 1;
  if (phase === 'night') return Math.max(now + 1, phaseBegan + calendar.night);
  const elapsed = now - phaseBegan;
  const end = elapsed < calendar.leastDay ? calendar.leastDay : calendar.longestDay;
  return Math.max(now + 1, phaseBegan + (elapsed < calendar.closing ? Math.min(calendar.closing, end) : end));
}

function enter(sim: Engine, phase: Phase): void {
  sim.phase = phase;
  sim.phaseBegan = sim.now;
  sim.isShutToday = sim.calendar.isShut(sim.today);
  sim.agenda.set(sim.calendarSlot, nextOnCalendar(sim));
}

function dawn(sim: Engine): void {
  enter(sim, 'day');
  if (sim.wants('dawn')) sim.emit('dawn', { weekday: sim.calendar.weekday(sim.today), shut: !sim.isOpenDay });
  sim.onDawn.fire();
  sim.morningWork.start();
}

/** Ends the day at once. */
function dusk(sim: Engine): void {
  if (sim.morningWork.isUnderWay) sim.morningWork.finish();
  if (sim.closingWork.isUnderWay) sim.closingWork.finish();
  sim.onDusk.fire();
  enter(sim, 'night');
  sim.onNight.planToEndBy(sim.now + sim.calendar.night);
  if (sim.wants('dusk')) sim.emit('dusk', { weekday: sim.calendar.weekday(sim.today) });
}

/** The day ends when it has had its least length and nothing holds it open. */
export function duskIfDue(sim: Engine): void {
  if (sim.phase === 'day' && sim.now - sim.phaseBegan >= sim.calendar.leastDay && sim.canDayEnd()) dusk(sim);
}

function endNight(sim: Engine): void {
  sim.onNight.finish();
  if (sim.wants('dayEnded')) sim.emit('dayEnded', { weekday: sim.calendar.weekday(sim.today) });
  sim.today++;
  enter(sim, 'early');
}

function closeForTheDay(sim: Engine): void {
  if (sim.morningWork.isUnderWay) sim.morningWork.finish();
  if (!sim.closingWork.isUnderWay) sim.closingWork.start();
}

function turnCalendar(sim: Engine): void {
  const { closing, longestDay } = sim.calendar;
  const elapsed = sim.now - sim.phaseBegan;
  if (sim.phase === 'early') dawn(sim);
  else if (sim.phase === 'night') endNight(sim);
  else if (elapsed >= longestDay) dusk(sim);
  else {
    if (elapsed >= closing) closeForTheDay(sim);
    sim.agenda.set(sim.calendarSlot, nextOnCalendar(sim));
  }
}

/** It is night, or too late in the day for anybody to set out. */
export function isDayOver({ phase, now, phaseBegan, calendar }: Engine): boolean {
  return phase === 'night' || (phase === 'day' && now - phaseBegan >= Math.min(calendar.closing, calendar.leastDay));
}

export function clockOf({ calendar, today, phase, now, phaseBegan, clockView }: Engine): MarketClock {
  const shown = phase === 'night' ? 'night' : 'day';
  const progress = Math.min(1, (now - phaseBegan) / (phase === 'night' ? calendar.night : calendar.leastDay));
  return clockView.apply({
    day: today,
    weekday: calendar.weekday(today),
    shut: calendar.isShut(today),
    phase: shown,
    progress,
    hour: calendar.hourAt(shown, progress),
  });
}

const COMMANDS = [
  /** Puts everyone indoors, and night falls. */
  command('endDay', {}),
] as const;

export const calendarSystem = defineSystem(
  {
    name: 'calendar',
    commands: COMMANDS,
    events: eventTypes<Omit<EngineEvents, 'command'>>({ dawn: true, dusk: true, dayEnded: true }),
  },
  {
    install(sim: Engine): void {
      sim.onCalendarAlarm.add(() => turnCalendar(sim));
      sim.handle(COMMANDS, {
        endDay: () => {
          if (sim.phase === 'early') dawn(sim);
          if (sim.phase === 'day') dusk(sim);
        },
      });
    },
  },
);
