import type { Command } from 'commander';
import { moduleOption, setOption } from './arguments.js';
import { TERMINAL_VIEWS } from './kinds.js';
import { type OpenOptions, openGame } from './open.js';
import { note, print, printable } from './terminal.js';

async function check(name: string, { set, module }: OpenOptions): Promise<void> {
  const { game, isSave } = await openGame(name, { set, module, onNote: note });
  print(
    `${printable(name)} is sound: a ${isSave ? 'saved ' : ''}${game.kind} with ${TERMINAL_VIEWS[game.kind].contents(game)}.`,
  );
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report every problem in a world, or that there is none')
    .argument('<world>', 'a built-in name, or a file')
    .addOption(setOption())
    .addOption(moduleOption())
    .action(check);
}
