// Makes a crowd the bodies of a market. It keeps no state, so after a restore the two are simply connected again.

import { DenizenError, type ErrorCode } from '../core/errors.js';
import type { Point } from '../nav/grid/types.js';

import { lengthOf } from './bodies.js';
import type { BodyOptions, Crowd } from './types.js';

/** What a crowd needs of a `Market`, which it does not import. */
interface WalkedMarket {
  on(type: 'walk', listener: (event: unknown) => void): () => void;
  advance(seconds: number): void;
  command(command: { type: 'arrive'; shopper: string }): void;
  pose(id: string): Point & { readonly activity: string };
  poses(): readonly (Point & { readonly id: string; readonly activity: string; readonly shop: string | null })[];
  shop(id: string): { readonly queue: readonly string[]; readonly stall: { readonly places: readonly Point[] } };
}

interface WalkBegun {
  readonly shopper: string;
  readonly at: Point;
  readonly shop: string | null;
  readonly purpose: string;
  readonly seconds: number | null;
}

/** The `group` of the bodies that are the market's. */
const GROUP = 'shopper';
/** In cells: how near to a shop or a square ends a walk. From there the market says where to stand. */
const NEAR_ENOUGH = 1;
/** In cells: how far a shopper's place may drift before its body follows. */
const DRIFT = 0.3;
const STEPS_BETWEEN_CHECKS = 3;

/**
 * Gives bodies to the shoppers of a market that has `travel: 'host'`. A body appears when its shopper comes out, walks,
 * takes its place in queues, and goes when the shopper is home. From now on each step of the crowd advances the market,
 * so do not advance that yourself. `traits` may give each new body its speed and so on. Returns what disconnects them.
 */
export function connectMarket(
  crowd: Crowd,
  market: WalkedMarket,
  traits: (shopper: string) => Omit<BodyOptions, 'at' | 'nearest' | 'group'> = () => ({}),
): () => void {
  const mine = new Set(crowd.ids().filter((id) => crowd.body(id).group === GROUP));

  function embody(id: string): void {
    if (crowd.has(id)) return;
    const { x, y } = market.pose(id);
    crowd.add(id, { ...traits(id), at: { x, y }, group: GROUP, nearest: true });
    mine.add(id);
  }

  /** A shopper's place in a shop's queue or, if it has none yet, the first that is free. */
  function placeAt(shop: string, id: string): Point {
    const { queue, stall } = market.shop(shop);
    return stall.places[Math.min(queue.includes(id) ? queue.indexOf(id) : queue.length, stall.places.length - 1)];
  }

  function keepUp(): void {
    const gone = new Set(mine);
    for (const pose of market.poses().map((each) => ({ ...each }))) {
      const { id, activity, shop } = pose;
      gone.delete(id);
      if (activity === 'away') continue;
      embody(id);
      const { status, path, at } = crowd.body(id);
      const end = path.at(-1) ?? at;
      if (activity !== 'walking') {
        const { x, y } =
          shop !== null && (activity === 'queueing' || activity === 'counter') ? placeAt(shop, id) : pose;
        if (lengthOf(end.x - x, end.y - y) > DRIFT) crowd.goTo(id, { x, y }, { nearest: true });
      } else if (status !== 'moving' && status !== 'waiting') {
        // One that is stuck counts as there, so that no shopper's day hangs on its body. The market may have called
        // the walk off, which it does not announce.
        crowd.stop(id);
        unless('illegal-command', () => market.command({ type: 'arrive', shopper: id }));
      }
    }
    for (const id of gone) {
      if (unless('unknown-id', () => market.pose(id).activity) === 'away') continue;
      mine.delete(id);
      if (crowd.has(id)) crowd.remove(id);
    }
  }

  const stops = [
    market.on('walk', (event) => {
      const { shopper, at, shop, purpose, seconds } = event as WalkBegun;
      if (seconds !== null)
        throw new DenizenError('bad-argument', "A market that walks in a crowd needs travel: 'host'.");
      embody(shopper);
      crowd.stop(shopper);
      crowd.goTo(shopper, shop === null ? at : placeAt(shop, shopper), {
        within: purpose === 'home' ? DRIFT : NEAR_ENOUGH,
        nearest: true,
      });
    }),
    crowd.on('step', ({ time }) => {
      market.advance(1 / crowd.stepsPerSecond);
      if (Math.round(time * crowd.stepsPerSecond) % STEPS_BETWEEN_CHECKS === 0) keepUp();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Gives `undefined` in place of one kind of refusal. */
function unless<Result>(code: ErrorCode, attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof DenizenError && error.code === code) return undefined;
    throw error;
  }
}
