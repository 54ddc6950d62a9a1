import type { Command } from 'commander';
import { type Game, kindOf } from '../../kinds/index.js';
import { STAND_IN } from '../../kinds/stand-in.js';
import { daysOption, moduleOption, roundsOption, seedOption, setOption } from '../arguments.js';
import { TERMINAL_VIEWS } from '../kinds.js';
import { type OpenOptions, openGame } from '../open.js';
import { type Length, lengthOf, play } from '../play.js';
import { colors, print, printable, printJson, warn } from '../terminal.js';
import { type OutputOptions, withOutputs } from './outputs.js';

interface RunOptions extends OpenOptions, Length, OutputOptions {
  readonly json?: boolean;
}

const USUAL_LENGTH = { days: 30, rounds: 100 };

function heading({ world, seed }: Game, name: string): string {
  return `${colors.bold(printable(world.title ?? name))}, seed ${seed}`;
}

async function run(name: string, options: RunOptions): Promise<void> {
  const opened = await openGame(name, options);
  const { game } = opened;
  const kind = kindOf(game);
  const length = lengthOf(kind, options, USUAL_LENGTH);
  for (const { change, what, id } of game.changes) warn(printable(`The ${what} ${id} was ${change}.`));
  if (kind.needsStandIn(game.world, game)) {
    warn(`The player's units are played by the ${STAND_IN}. To play them yourself, use denizen studio.`);
  }
  await withOutputs(name, opened, options, () => {
    if (options.json) return play(game, length);
    print(heading(game, name));
    return TERMINAL_VIEWS[game.kind].narrate(game, length);
  });
  if (options.json) printJson(game.summary());
}

export function addRun(program: Command): void {
  program
    .command('run')
    .summary('play a world or go on from a save, and tell what happened')
    .description(
      `Plays a market for ${USUAL_LENGTH.days} days, or a battle for up to ${USUAL_LENGTH.rounds} rounds, unless told otherwise. With a save, they count from where it stopped.`,
    )
    .argument('<world|save>', 'a built-in name, or a file')
    .addOption(seedOption())
    .addOption(daysOption())
    .addOption(roundsOption())
    .addOption(setOption())
    .addOption(moduleOption())
    .option('--json', 'print only the summary, as JSON')
    .option('--events <FILE>', 'write every event, as a line of JSON each')
    .option('--save <FILE>', 'write a save at the end')
    .action(run);
}
