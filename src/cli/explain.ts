import type { Command } from 'commander';
import { formatWhy } from '../core/why.js';
import { kindOf } from '../kinds/index.js';
import { daysOption, moduleOption, roundsOption, seedOption, setOption } from './arguments.js';
import { type OpenOptions, openGame } from './open.js';
import { type Length, lengthOf, play } from './play.js';
import { print, printable, printJson, warn } from './terminal.js';

interface ExplainOptions extends OpenOptions, Length {
  readonly json?: boolean;
}

async function explain(name: string, id: string, options: ExplainOptions): Promise<void> {
  const { game, isSave } = await openGame(name, options);
  const length = lengthOf(kindOf(game), options, isSave ? { days: 0, rounds: 0 } : { days: 7, rounds: 1 });
  await play(game, length);
  const why = game.explain(id.normalize('NFC'));
  if (!options.json) print(`Seed ${game.seed}`, ...formatWhy(why).split('\n').map(printable));
  else {
    if (options.seed === undefined && !isSave) warn(`Seed ${game.seed}`);
    printJson(why);
  }
}

export function addExplain(program: Command): void {
  program
    .command('explain')
    .summary("give the reasons for a character's latest decision")
    .description(
      'Plays a market for 7 days or a battle for 1 round, unless told otherwise, and then asks a character why. A save is asked where it stopped.',
    )
    .argument('<world|save>', 'a built-in name, or a file')
    .argument('<id>', 'a shopper, a shop or a unit')
    .addOption(seedOption())
    .addOption(daysOption())
    .addOption(roundsOption())
    .addOption(setOption())
    .addOption(moduleOption())
    .option('--json', 'print the reasons as JSON')
    .action(explain);
}
