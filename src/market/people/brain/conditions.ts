import type { Behaviors } from '../../../mind/index.js';
import type { Resident } from '../resident.js';
import type { TownWorld } from '../settings.js';

/** The check of a behavior whose argument must be one of some names. */
export function oneOf(noun: string, names: readonly string[]): (name: unknown) => string | undefined {
  return (name) => (names.includes(name as string) ? undefined : `must name a ${noun}: one of ${names.join(', ')}.`);
}

/** What any resident's brain can ask. */
export function peopleConditions({ personalities, calendar }: TownWorld): Omit<Behaviors<Resident>, 'actions'> {
  return {
    conditions: {
      is: {
        run: ({ personality }, name: string) => personality.id === name,
        check: oneOf('personality', Object.keys(personalities).sort()),
      },
      todayIs: {
        run: ({ sim }, name: string) => sim.calendar.weekday(sim.today) === name,
        check: oneOf('day of the week', calendar.week),
      },
    },
    questions: {
      personality: ({ personality }) => personality.id,
      weekday: ({ sim }) => sim.calendar.weekday(sim.today),
    },
  };
}
