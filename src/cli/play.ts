// Plays a market or a battle for as long as was asked, a day or a round at a time.
import { setImmediate } from 'node:timers/promises';
import { Presets, SingleBar } from 'cli-progress';
import { DenizenError } from '../core/errors.js';
import { type AnyKind, type Game, kindOf } from '../kinds/index.js';

export interface Length {
  readonly days?: number;
  readonly rounds?: number;
}

const LENGTH_FLAGS = ['days', 'rounds'] as const;
const QUIET_MILLISECONDS = 500;
const BREATH_MILLISECONDS = 50;

/** The days or rounds to play: those asked for, or else the fallback. The flag of another kind is refused. */
export function lengthOf({ name, unit }: AnyKind, asked: Length, fallback: Required<Length>): number {
  const right = `${unit}s` as const;
  const wrong = LENGTH_FLAGS.find((flag) => flag !== right && asked[flag] !== undefined);
  if (wrong) throw new DenizenError('bad-argument', `This is a ${name}, so use --${right} and not --${wrong}.`);
  return asked[right] ?? fallback[right];
}

/**
 * Calls `after` once each day or round is done; progress is shown only without it, as the two would share a line.
 * It pauses now and then, so that an interrupt can be heard.
 */
export async function play(game: Game, count: number, after?: () => void): Promise<void> {
  const kind = kindOf(game);
  const bar = new SingleBar(
    { format: `{bar} ${kind.unit} {value} of {total}, {eta_formatted} left`, clearOnComplete: true },
    Presets.shades_classic,
  );
  const started = performance.now();
  let breathed = started;
  try {
    for (let done = 1; done <= count; done++) {
      if (!kind.advance(game)) break;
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
