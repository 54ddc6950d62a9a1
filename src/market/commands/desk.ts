import type * as z from 'zod/mini';
import { isRecord } from '../../core/data.js';
import { DenizenError, describeValue, formatProblem } from '../../core/errors.js';
import { checkNesting, tryCheck } from '../../schema/check.js';
import { illegal, type Simulation } from '../simulation.js';
import type { Handlers } from '../system.js';
import { belongingsCommands } from './belongings.js';
import { customerCommands } from './customer.js';
import { peopleCommands } from './people.js';
import { commandSchema, type MarketCommand } from './schema.js';

export type CheckedCommand = z.output<typeof commandSchema>;

/** The section that a world must have for each command that belongs to an optional system. */
const NEEDS: Partial<Record<MarketCommand['type'], string>> = {
  talk: 'gossip',
  startRumor: 'gossip',
  setBrand: 'brands',
  answer: 'haggling',
};

/** Checks a command's form, and returns a copy of it. Whether it is legal is known only when its turn comes. */
export function checkCommand(command: unknown): CheckedCommand {
  if (!isRecord(command)) {
    throw new DenizenError('bad-argument', `A command must be an object with a type, not ${describeValue(command)}.`);
  }
  checkNesting(command);
  const { value, problems } = tryCheck(commandSchema, command);
  if (value) return JSON.parse(JSON.stringify(value));
  throw new DenizenError(
    'bad-argument',
    problems.map((problem) => `The command's ${formatProblem(problem)}`).join('\n'),
  );
}

/** Carries out commands, and echoes each as an event. */
export function openDesk(sim: Simulation): (command: CheckedCommand) => void {
  const own = [peopleCommands(sim), belongingsCommands(sim), customerCommands(sim)];
  const handlers: Handlers = Object.assign({}, ...own, ...sim.systems.map(({ commands }) => commands));
  return (command) => {
    const handler = handlers[command.type] as ((command: CheckedCommand) => void) | undefined;
    if (!handler) illegal(`The command ${command.type} needs a world with "${NEEDS[command.type]}" switched on.`);
    handler(command);
    if (sim.wants('command')) sim.emit('command', { command: JSON.parse(JSON.stringify(command)) });
  };
}
