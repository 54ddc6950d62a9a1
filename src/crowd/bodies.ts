// A body's state is in two halves. What every step touches is in `Bodies`, as one typed array for each number. What is
// touched only when a body thinks, a few times a second, is in its `CrowdBody`.

import type { Random } from '../core/random.js';
import type { Point } from '../nav/grid/types.js';
import type { Ground } from './motion/ground.js';
import type { BodyStatus, HeardNoise } from './types.js';

export type Order =
  | { readonly kind: 'stand' }
  | { readonly kind: 'goTo'; readonly to: Point[]; readonly within: number; readonly nearest: boolean }
  | { readonly kind: 'follow'; readonly target: string; readonly distance: number; readonly slot: Point | null }
  | { readonly kind: 'flee'; readonly target: string | Point; readonly distance: number }
  | { readonly kind: 'wander'; readonly around: Point; readonly radius: number; readonly pause: number }
  | { readonly kind: 'patrol'; readonly points: Point[]; readonly pause: number }
  | { readonly kind: 'drive' };

export interface Memory {
  x: number;
  y: number;
  step: number;
  visible: boolean;
}

/** What a body does about its aim. With `DRIVE`, the aim is a direction. */
export const [STAND, PASS_THROUGH, STOP_AT, DRIVE] = [0, 1, 2, 3];
export const NOBODY = -1;

/** Times are counts of steps. */
export class CrowdBody {
  readonly id: string;
  readonly ground: Ground;
  readonly group: string | null;
  random: Random;
  /** Its row in `Bodies`. */
  index = 0;

  order: Order = { kind: 'stand' };
  /** Never `waiting`, which is worked out on request. */
  status: BodyStatus = 'idle';
  /** The status that listeners last heard of. */
  announced: BodyStatus = 'idle';
  /** The point of its patrol that it is bound for. */
  leg = 0;
  restUntil = 0;
  /** Until then it walks slowly, for its formation to catch up. */
  slowUntil = 0;

  /** Cells. It is empty when the body is not walking. */
  route: number[] = [];
  /** The place in the route that it heads for. */
  next = 0;
  /** It takes no shortcuts before this place in the route. */
  exactUntil = 0;
  /** The route was planned before the grid changed or the body was moved. */
  stale = false;
  goalX = 0;
  goalY = 0;
  /** Where the route ends, or where the body came to rest. */
  endX = 0;
  endY = 0;
  /** The least that it has had left to walk, and when that was. */
  leastLeft = 0;
  progressAt = 0;
  /** The body that it is letting past. Its route then leads to a passing place. */
  yieldingTo: string | null = null;
  /** When it may next search for a way past a body. */
  retryAt = 0;

  /** On tiles: the cell that it is leaving, and the one that it has reserved. They are the same while it stands. */
  from = 0;
  to = 0;
  /** On tiles: the cell that it must step to next, as part of a shove. */
  claim = NOBODY;

  sight = 0;
  sightAngle = 120;
  memory = 10;
  seen: Map<string, Memory> | undefined;
  heard: HeardNoise | null = null;

  constructor(id: string, ground: Ground, group: string | null, random: Random) {
    this.id = id;
    this.ground = ground;
    this.group = group;
    this.random = random;
  }
}

/** These names are keys in saves. */
export const COLUMNS = [
  'x',
  'y',
  'lastX',
  'lastY',
  'velocityX',
  'velocityY',
  'facingX',
  'facingY',
  'lastFacingX',
  'lastFacingY',
  // The direction that it is turning toward, of any length.
  'lookX',
  'lookY',
  'aimX',
  'aimY',
  'mode',
  // The share of its speed that it uses.
  'pace',
  'radius',
  'speed',
  'acceleration',
  'priority',
  // Seconds for which it has made little headway, and the row of the body that last stood in its way.
  'stalled',
  'blocker',
  // The step at which it next thinks.
  'thinkAt',
] as const;

export type Bodies = Record<(typeof COLUMNS)[number], Float64Array>;

/** Makes room for a number of bodies, and copies the old ones in. */
export function createBodies(capacity: number, old?: Bodies): Bodies {
  const entries = COLUMNS.map((name) => {
    const column = new Float64Array(capacity);
    if (old) column.set(old[name]);
    return [name, column];
  });
  return Object.fromEntries(entries);
}

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
