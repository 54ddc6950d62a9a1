import { createRequire } from 'node:module';
import { Command } from 'commander';
import { refuseFlagsAsValues } from './arguments.js';
import { addCheck } from './check.js';
import { addExplain } from './explain.js';
import { addInit } from './init.js';
import { addMap } from './map/command.js';
import { addPath } from './path/command.js';
import { addRun } from './run/command.js';
import { addStudio } from './studio.js';
import { addSweep } from './sweep/command.js';

/** Each adds one command, in the order that help lists them. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addStudio,
  addRun,
  addExplain,
  addCheck,
  addInit,
  addMap,
  addPath,
  addSweep,
];

export function createProgram(): Command {
  const { version, description } = createRequire(import.meta.url)('../../package.json');
  const program = new Command('denizen').description(description).version(version).exitOverride();
  for (const add of COMMANDS) add(program);
  for (const command of program.commands) refuseFlagsAsValues(command);
  return program;
}
