// How the command line shows each kind of world. How each kind runs is in `src/kinds`.
import type { Game, KindName } from '../kinds/index.js';
import type { Market } from '../market/index.js';
import type { Battle } from '../tactics/index.js';
import { play } from './play.js';
import { followBattle } from './run/battle-report.js';
import { followStory } from './run/market-story.js';
import { marketTables } from './run/market-tables.js';
import { colors, plural, print, printable } from './terminal.js';

interface TerminalView<Running extends Game> {
  /** The built-in world that `denizen init` copies whole, so that every setting is there to see and change. */
  readonly starter: string;
  /** What the game holds, in a few words, for `denizen check`. */
  contents(game: Running): string;
  /** Plays the game and prints what happens, for `denizen run`. */
  narrate(game: Running, length: number): Promise<void>;
}

const market: TerminalView<Market> = {
  starter: 'classic',
  contents(game): string {
    const goods = plural(Object.keys(game.world.goods).length, 'good');
    return `${plural(game.shopIds().length, 'shop')}, ${plural(game.shopperIds().length, 'shopper')} and ${goods}`;
  },
  async narrate(game, days): Promise<void> {
    const story = followStory(game, days);
    await play(game, days);
    print(
      '',
      ...story().map(printable),
      '',
      colors.bold(`After ${plural(game.day, 'day')}`),
      ...marketTables(game.summary()),
    );
  },
};

const battle: TerminalView<Battle> = {
  starter: 'chase',
  contents(game): string {
    const { units, teams, board } = game.view();
    return `${plural(units.length, 'unit')} in ${plural(teams.length, 'team')}, on ${board.width} × ${board.height} cells`;
  },
  async narrate(game, rounds): Promise<void> {
    const report = followBattle(game);
    print('', ...report.round());
    await play(game, rounds, () => print('', colors.bold(`Round ${game.summary().round}`), ...report.round()));
    print('', ...report.closing());
  },
};

export const TERMINAL_VIEWS: Readonly<Record<KindName, TerminalView<Game>>> = { market, battle };
