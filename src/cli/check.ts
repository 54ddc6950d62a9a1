import type { Command } from 'commander';
import { setOption } from './arguments.js';
import { type Game, type OpenOptions, openGame } from './open.js';
import { plural, print, printable } from './terminal.js';

function contentsOf(game: Game): string {
  if (game.kind === 'market') {
    const goods = plural(Object.keys(game.world.goods).length, 'good');
    return `${plural(game.shopIds().length, 'shop')}, ${plural(game.shopperIds().length, 'shopper')} and ${goods}`;
  }
  const { units, teams, board } = game.view();
  return `${plural(units.length, 'unit')} in ${plural(teams.length, 'team')}, on ${board.width} × ${board.height} cells`;
}

async function check(name: string, { set }: OpenOptions): Promise<void> {
  const { game, isSave } = await openGame(name, { set });
  print(`${printable(name)} is sound: a ${isSave ? 'saved ' : ''}${game.kind} with ${contentsOf(game)}.`);
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('report every problem in a world, or that there is none')
    .argument('<world>', 'a built-in name, or a file')
    .addOption(setOption())
    .action(check);
}
