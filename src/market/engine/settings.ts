import * as z from 'zod/mini';
import type { Problem } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import { duration, group, hour, hourSpan, option, setting } from '../schema/fields.js';

const clock = z.strictObject({
  dawn: setting('The hour at which the day begins.', hour, 6),
  dusk: setting('The hour that the clock shows when the least length of the day has passed.', hour, 21),
  hours: option('When shops open and shut. The hours may pass midnight.', hourSpan),
  closing: option('The hour at which everyone who is still out is sent home.', hour),
});

export const calendarSchema = group('The week, and the length of day and night.', {
  week: setting('The names of the days, from day 1.', z.array(z.string()).check(z.minLength(1)), [
    'Monday',
    'Tuesday',
    'Wednesday',
    'Thursday',
    'Friday',
    'Saturday',
    'Sunday',
  ]),
  shut: setting('The days on which no shop opens.', z.array(z.string()), []),
  day: setting('The least seconds in a day. It goes on until the last shopper is home.', duration, 30),
  night: setting('The seconds in a night.', duration, 4),
  longestDay: setting('The seconds after which a day ends whoever is still out.', duration, 86_400),
  clock: option('Hours of the day, for opening times and habits.', clock),
});

export type CalendarSettings = z.output<typeof calendarSchema>;

export function* calendarProblems({ week, shut, clock }: CalendarSettings): Generator<Problem> {
  for (const [i, name] of shut.entries()) {
    if (week.includes(name)) continue;
    yield { path: ['calendar', 'shut', i], message: `is no day of this world's week.${hint(name, week)}` };
  }
  if (clock && clock.dusk <= clock.dawn) yield { path: ['calendar', 'clock', 'dusk'], message: 'must be after dawn.' };
  if (clock?.closing !== undefined && clock.closing <= clock.dawn) {
    yield { path: ['calendar', 'clock', 'closing'], message: 'must be after dawn.' };
  }
}
