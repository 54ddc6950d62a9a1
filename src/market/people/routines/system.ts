import * as z from 'zod/mini';
import { sortedEntries } from '../../../core/data.js';
import type { Problem } from '../../../core/errors.js';
import type { ActionTick, Behaviors, StateDefinition, Status } from '../../../mind/index.js';
import { defineSystem } from '../../engine/system.js';
import { command } from '../../schema/command.js';
import { name } from '../../schema/fields.js';
import type { People } from '../people.js';
import type { Resident } from '../resident.js';
import type { TownWorld } from '../settings.js';
import { standStill } from '../travel/walk.js';
import { Routines } from './routines.js';
import { routinesSchema } from './schema.js';
import { conditionPath } from './timetable.js';

const COMMANDS = [
  /** Gives a shopper a routine, or with null leaves it with none. */
  command('setRoutine', { shopper: name, routine: z.nullable(name) }),
] as const;

/** The state that a brain begins in, in a world with routines. */
export const ROUTINE_STATE: StateDefinition = {
  do: 'followRoutine',
  transitions: [{ on: 'failure', to: 'home' }],
  next: 'morning',
};

function followRoutine(resident: Resident, _: unknown, tick: ActionTick): Status {
  return resident.sim.find(Routines)?.follow(resident, tick) ?? 'success';
}

export const routinesSystem = defineSystem(
  { name: 'routines', settings: routinesSchema, commands: COMMANDS },
  {
    behaviors: (): Behaviors<Resident> => ({
      actions: { followRoutine: { run: followRoutine, interrupt: standStill } },
    }),
    *conditionsIn({ routines = {} }: TownWorld): Generator<[Problem['path'], unknown]> {
      for (const [routine, entries] of sortedEntries(routines)) {
        for (const [i, { when }] of entries.entries()) if (when !== undefined) yield [conditionPath(routine, i), when];
      }
    },
    install(sim: People, settings): void {
      const routines = sim.provide(new Routines(sim, settings));
      sim.handle(COMMANDS, {
        setRoutine: ({ shopper, routine }) => routines.setRoutine(sim.shopper(shopper), routine ?? undefined),
      });
    },
  },
);
