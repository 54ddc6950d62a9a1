// Plays a market or a battle for as long as was asked, a day or a round at a time.
import { setImmediate } from 'node:timers/promises';
import { Presets, SingleBar } from 'cli-progress';
import { DenizenError } from '../core/errors.js';
import { playRound } from '../lab/stand-in.js';
import type { Game } from './open.js';

export interface Length {
  readonly days?: number;
  readonly rounds?: number;
}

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
