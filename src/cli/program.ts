import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addMap } from './map.js';
import { addPath } from './path.js';

/** Each adds one command, in the order that help lists them. A command imports its heavy parts only when it runs. */
const COMMANDS: readonly ((program: Command) => void)[] = [addMap, addPath];

export function createProgram(): Command {
  const { version, description } = createRequire(import.meta.url)('../../package.json');
  const program = new Command('denizen').description(description).version(version).exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
