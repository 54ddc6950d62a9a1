import type { Observable } from '../core/events.js';
import type { Save } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { Point } from '../nav/grid/types.js';

export interface CrowdOptions {
  /** If left out, a fresh one is drawn and reported as `crowd.seed`. */
  readonly seed?: number | undefined;
  /** Default 30. A whole number from 10 to 240. */
  readonly stepsPerSecond?: number;
  /**
   * Bodies move from center to center, and reserve each cell before they enter it. It is false by default, but must be
   * true on hexes and with `corners: 'squeeze'`, where it is the default.
   */
  readonly tiles?: boolean;
}

/** What may change in a body's life. Lengths are in cells, and times in seconds. */
export interface BodyTraits {
  /** Default 3. A body with speed 0 is an obstacle that nobody can push. */
  readonly speed?: number;
  /**
   * Default 20. Bodies on `tiles` have none: they start and stop at once. It is in cells a second, gained each second.
   */
  readonly acceleration?: number;
  /** Default 0. A body never steps aside for, or is pushed by, one of lower priority. */
  readonly priority?: number;
  /** How far it sees. With the default, 0, it sees nobody. */
  readonly sight?: number;
  /** The whole width of its cone of sight in degrees. Default 120. */
  readonly sightAngle?: number;
  /** How long it remembers what it saw or heard. Default 10. */
  readonly memory?: number;
}

export interface BodyOptions extends BodyTraits {
  /** The center of cell (x, y) is at x, y. */
  readonly at: Point;
  /** If there is no room at `at`, it takes the nearest cell that has some. By default that is refused. */
  readonly nearest?: boolean;
  /** Default 0.3. A body wider than a cell takes only the ways that it fits through. */
  readonly radius?: number;
  /** One of the grid's movement `classes`. */
  readonly class?: string;
  /** A direction of any length. By default it faces south. */
  readonly facing?: Point;
  /** A name that several bodies share, such as "thief", for minds to look for. */
  readonly group?: string;
}

export interface GoToOptions {
  /** It has arrived once it is this near. */
  readonly within?: number;
  /** If the point cannot be reached, it goes as near as it can, and arrives there. */
  readonly nearest?: boolean;
}

export interface FollowOptions {
  /** How near it comes to the leader's center. By default it leaves a gap of half a cell. */
  readonly distance?: number;
  /** Keeps a place in a formation instead, measured along the way that the leader faces. */
  readonly slot?: { readonly ahead: number; readonly right: number };
}

/**
 * How a body's order is going. It is `waiting` while another body is in its way, and `stuck` once that has lasted ten
 * seconds, though it keeps trying. It is `unreachable` while the grid has no way to its goal.
 */
export type BodyStatus = 'idle' | 'moving' | 'waiting' | 'arrived' | 'stuck' | 'unreachable';

/** A body as it should be drawn now, between the last two steps. */
export interface BodyPose {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  /** Of length 1. */
  readonly facing: Point;
  /** Its feet are moving. */
  readonly moving: boolean;
  readonly status: BodyStatus;
}

/** A body at the last step. */
export interface BodyDetails extends Required<BodyTraits> {
  readonly id: string;
  readonly at: Point;
  readonly facing: Point;
  readonly radius: number;
  readonly group: string | null;
  readonly order: 'stand' | 'goTo' | 'follow' | 'flee' | 'wander' | 'patrol' | 'drive';
  readonly status: BodyStatus;
  /** The body that it waits for, or gives way to. */
  readonly waitingFor: string | null;
  /** The point that it heads for, and the cells after that. */
  readonly path: Point[];
}

/** Where and when one body last saw another. */
export interface LastSeen {
  readonly id: string;
  readonly at: Point;
  readonly time: number;
  /** It was still in sight at the latest look. */
  readonly visible: boolean;
}

/** A noise as one body heard it. */
export interface HeardNoise {
  /** Where the noise was made. */
  readonly at: Point;
  readonly time: number;
  /** What was left of its loudness, which is above 0. */
  readonly volume: number;
  /** The body that made it, if any. */
  readonly source: string | null;
}

export type CrowdEvent =
  /** A fixed step has ended. Tick minds here, and the frame rate cannot change the run. The object is reused. */
  | { readonly type: 'step'; readonly time: number }
  | { readonly type: 'arrived'; readonly body: string }
  | { readonly type: 'stuck'; readonly body: string }
  | { readonly type: 'unreachable'; readonly body: string }
  /** It went through one of the grid's links. */
  | { readonly type: 'crossedLink'; readonly body: string; readonly from: Point; readonly to: Point }
  | { readonly type: 'spotted'; readonly body: string; readonly other: string }
  | { readonly type: 'lostSight'; readonly body: string; readonly other: string }
  | ({ readonly type: 'heard'; readonly body: string } & HeardNoise);

/** Bodies that share a grid in real time. Each has one order, which the next replaces. Reading never changes the run. */
export interface Crowd extends Observable<CrowdEvent> {
  readonly seed: number;
  readonly stepsPerSecond: number;
  /** Seconds from the start to the last step. */
  readonly time: number;
  /** Moves on by a number of seconds. How they are divided among calls makes no difference. */
  advance(seconds: number): void;

  add(id: string, options: BodyOptions): void;
  /** Those who follow it, or flee from it, stop. */
  remove(id: string): void;
  has(id: string): boolean;
  ids(): string[];
  set(id: string, traits: BodyTraits): void;
  /** Puts a body somewhere at once. It carries on with its order from there. */
  place(id: string, at: Point): void;

  /**
   * Walks to a point, and returns there if it is pushed away. Given a list, it walks to the nearest, along a field that
   * it shares with all who have the same list. Repeating any order changes nothing, so it is safe in every frame.
   */
  goTo(id: string, to: Point | readonly Point[], options?: GoToOptions): void;
  follow(id: string, leader: string, options?: FollowOptions): void;
  /** Runs from a body or a point whenever that is nearer than `distance`, which is 8 by default. */
  flee(id: string, threat: string | Point, options?: { readonly distance?: number }): void;
  /** Strolls within `radius` (5) of `around` (where it is now), and rests for about `pause` (1) between strolls. */
  wander(id: string, options?: { readonly around?: Point; readonly radius?: number; readonly pause?: number }): void;
  /** Walks round some points for good, from the nearest, and rests for `pause` (0) at each. */
  patrol(id: string, points: readonly Point[], options?: { readonly pause?: number }): void;
  /** Moves in a direction until told otherwise, as by a joystick. A length of 1 or more is full speed. */
  drive(id: string, direction: Point): void;
  stop(id: string): void;
  /** Turns a body toward a direction, until it next walks. */
  face(id: string, direction: Point): void;

  pose(id: string): BodyPose;
  /** Everybody. The list and its entries are reused by the next call. */
  poses(): readonly BodyPose[];
  body(id: string): BodyDetails;
  /** What a body is doing, and whom it waits for. */
  explain(id: string): Why;

  /** The bodies whose centers are within a distance of a point or of another body, nearest first. Walls do not matter. */
  near(center: string | Point, distance: number): string[];
  /** Whether a body or a point is within a body's range and cone, with nothing opaque between. */
  canSee(id: string, target: string | Point): boolean;
  /** Whom a body sees or remembers: the latest first, and then the nearest. It looks five times a second. */
  sightings(id: string): LastSeen[];
  /** Makes a noise that goes round walls, and loses 1 of its loudness for each cell. Returns the cells that it reaches. */
  noise(source: string | Point, loudness: number): (Point & { readonly volume: number })[];
  /** The latest noise that a body remembers. */
  lastHeard(id: string): HeardNoise | null;

  /** Plain data that `restoreCrowd` goes on from. The grid is not in it. */
  save(): Save<'crowd'>;
}
