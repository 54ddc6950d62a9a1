// Plays a market or a battle for as long as was asked, a day or a round at a time.
import { setImmediate } from 'node:timers/promises';
import { Presets, SingleBar } from 'cli-progress';
import { DenizenError } from '../core/errors.js';
import type { Battle } from '../tactics/index.js';
import type { Game } from './open.js';

export interface Length {
  readonly days?: number;
  readonly rounds?: number;
}

/** Who plays a player's units, since the command line has no player. */
export const STAND_IN = 'tactician';
const QUIET_MILLISECONDS = 500;
const BREATH_MILLISECONDS = 50;

/** The days or rounds to play: those asked for, or else the fallback for the game's kind. */
export function lengthOf(game: Game, { days, rounds }: Length, fallback: Required<Length>): number {
  const [right, wrong, stray] = game.kind === 'market' ? ['days', 'rounds', rounds] : ['rounds', 'days', days];
  if (stray !== undefined) {
    throw new DenizenError('bad-argument', `This is a ${game.kind}, so use --${right} and not --${wrong}.`);
  }
  return game.kind === 'market' ? (days ?? fallback.days) : (rounds ?? fallback.rounds);
}

/** Plays one round. A player's units are lent to the stand-in only for the round, so a save still has its player. */
function playRound(battle: Battle): void {
  const start = battle.view().round;
  const lent = new Set<string>();
  for (let view = battle.view(); view.round === start && !view.ending; view = battle.view()) {
    for (const { id } of view.units.filter(({ brain }) => brain === 'player')) {
      battle.command({ type: 'setBrain', unit: id, brain: STAND_IN });
      lent.add(id);
    }
    battle.playRounds(1);
  }
  const { units, ending } = battle.view();
  for (const { id } of ending ? [] : units) {
    if (lent.has(id)) battle.command({ type: 'setBrain', unit: id, brain: 'player' });
  }
}

/**
 * Calls `after` once each day or round is done; progress is shown only without it, as the two would share a line.
 * It pauses now and then, so that an interrupt can be heard.
 */
export async function play(game: Game, count: number, after?: () => void): Promise<void> {
  const unit = game.kind === 'market' ? 'day' : 'round';
  const bar = new SingleBar(
    { format: `{bar} ${unit} {value} of {total}, {eta_formatted} left`, clearOnComplete: true },
    Presets.shades_classic,
  );
  const started = performance.now();
  let breathed = started;
  try {
    for (let done = 1; done <= count; done++) {
      if (game.kind === 'market') game.advanceDays(1);
      else if (game.summary().ending) break;
      else playRound(game);
      after?.();
      if (performance.now() - breathed < BREATH_MILLISECONDS) continue;
      if (bar.isActive) bar.update(done);
      else if (!after && process.stderr.isTTY && performance.now() - started > QUIET_MILLISECONDS)
        bar.start(count, done);
      await setImmediate();
      breathed = performance.now();
    }
  } finally {
    bar.stop();
  }
}
