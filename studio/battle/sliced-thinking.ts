import type { BattleSession } from './controller.js';
import { momentOf } from './moment.js';

/** Milliseconds of each frame that a brain may think for. */
const SLICE = 6;

/**
 * Thinks out the next brain's turn a slice at a time, and holds play until that is done, so that a slow brain never
 * freezes the picture. Returns a function that gives up, which must be called when the battle moves.
 */
export function thinkInSlices(session: BattleSession): () => void {
  const moment = momentOf(session.sim);
  const thinking = session.sim.think();
  if (!thinking) return () => {};
  const release = session.hold();
  let request = 0;
  const think = (): void => {
    const until = performance.now() + SLICE;
    do moment.decided = thinking.step();
    while (!moment.decided && performance.now() < until);
    if (moment.decided) release();
    else request = requestAnimationFrame(think);
  };
  think();
  return () => {
    cancelAnimationFrame(request);
    release();
  };
}
