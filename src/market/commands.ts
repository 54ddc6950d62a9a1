import * as z from 'zod/mini';
import { isRecord } from '../core/data.js';
import type { Problem } from '../core/errors.js';
import { DenizenError, describeValue, formatProblem } from '../core/errors.js';
import { hint } from '../core/spelling.js';
import { checkNesting, tryCheck } from '../schema/check.js';
import { checkStandard } from '../schema/host-sections.js';
import type { AnyCommand } from './engine/events.js';
import { copyPlainData } from './host/plain-data.js';
import type { CommandSchema } from './schema/command.js';
import type { Declaration } from './schema/declaration.js';
import type { SystemCommand } from './system-api.js';
import { DECLARATIONS } from './systems.js';

export function commandTypesOf({ commands = [] }: Declaration): string[] {
  return commands.map(({ shape }) => shape.type.def.values[0]);
}

export const COMMAND_TYPES: readonly string[] = DECLARATIONS.flatMap(commandTypesOf);

const commandSchema = z.discriminatedUnion(
  'type',
  DECLARATIONS.flatMap(({ commands = [] }: Declaration) => commands) as [CommandSchema, ...CommandSchema[]],
);

function refuseCommand(problems: readonly Problem[]): never {
  throw new DenizenError('bad-argument', problems.map((problem) => `The ${formatProblem(problem)}`).join('\n'));
}

/** A command of a game's own system, as its schema returns it. */
export function withCheckedFields({ type, ...given }: AnyCommand, { fields }: SystemCommand): AnyCommand {
  if (!fields) return { type, ...given };
  const { value, problems } = checkStandard(fields, given, `The fields of the command "${type}"`);
  return problems.length > 0 ? refuseCommand(problems) : { type, ...(value as object) };
}

/**
 * Checks a command's form, and returns a copy of it. Whether it is legal is known only when its turn comes. `own` holds
 * the commands of the game's systems. One of those is kept as it was written, so that its echo can be given again.
 */
export function checkCommand(command: unknown, own: ReadonlyMap<string, SystemCommand>): AnyCommand {
  if (!isRecord(command)) {
    throw new DenizenError('bad-argument', `A command must be an object with a type, not ${describeValue(command)}.`);
  }
  checkNesting(command);
  const type = command.type as string;
  const definition = own.get(type);
  if (definition) {
    const copy = copyPlainData(command, `The command "${type}"`) as AnyCommand;
    withCheckedFields(copy, definition);
    return copy;
  }
  if (own.size > 0 && !COMMAND_TYPES.includes(type)) {
    const message = `is ${describeValue(type)}, which is no command.${hint(String(type), [...own.keys(), ...COMMAND_TYPES])}`;
    refuseCommand([{ path: ['type'], message }]);
  }
  const { value, problems } = tryCheck(commandSchema, command);
  return value ? JSON.parse(JSON.stringify(value)) : refuseCommand(problems);
}
