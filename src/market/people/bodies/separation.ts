// Poses for everyone who is out. Each body is first put where it would be alone. Then those about to pass each other
// step aside, and those who still overlap are pushed apart. The pushes depend only on this instant's positions and
// courses, and change gradually with them, so any frame rate shows the same picture. Those in a queue are not pushed.

import type { Point } from '../../../nav/index.js';
import type { Pose } from '../../views.js';
import type { People } from '../people.js';
import type { Resident } from '../resident.js';
import { stepRound } from './avoidance.js';
import type { Body } from './figure.js';
import { Poser } from './pose.js';

/** Cells between the centers of two bodies that just touch. */
const ELBOW_ROOM = 0.62;
/** Nearer than this the push weakens again, so that it does not flip from side to side as two bodies cross. */
const SOFT_CORE = 0.35;
/** The same, for the gap by which two would miss each other. */
const SOFT_SIDE = 0.12;
/** Cells at which a walker begins to step aside. It is also the side of a bucket. */
const FORESIGHT = 1.25;
/** Cells from its center to just inside the edge of a cell. */
const EDGE = 0.49;

/** How hard a round pushes two who keep pace, and two who pass, and the most cells by which it moves a body. */
interface Round {
  readonly apart: number;
  readonly apartInPassing: number;
  readonly sideways: number;
  readonly most: number;
}

const ROUNDS: readonly Round[] = [
  { apart: 1, apartInPassing: 0, sideways: 0.4, most: 0.4 },
  { apart: 1.35, apartInPassing: 0.95, sideways: 0, most: 0.2 },
];
/** In a crush, a body heeds only this many others in each bucket. */
const MOST_HEEDED = 12;
const BUCKETS = 4096;

function bucketOf(x: number, y: number): number {
  return (Math.floor(x / FORESIGHT) + 67 * Math.floor(y / FORESIGHT)) & (BUCKETS - 1);
}

export class Separation {
  private readonly sim: People;
  private readonly posers = new WeakMap<Resident, Poser>();
  private readonly bodies: Body[] = [];
  /** The poser of each of `bodies`. */
  private readonly present: Poser[] = [];
  /** The bodies in each bucket, as a linked list of their indexes. */
  private readonly first = new Int32Array(BUCKETS);
  private readonly next: number[] = [];
  private readonly pushes: number[] = [];
  private posedAt = -1;
  private avoided: readonly Point[] = [];

  constructor(sim: People) {
    this.sim = sim;
  }

  /** Says that something has changed without time passing. */
  disturb(): void {
    this.posedAt = -1;
  }

  /** `avoided` are points that bodies keep clear of, such as the player's. */
  poses(avoided: readonly Point[] = []): readonly Pose[] {
    const { sim, bodies } = this;
    if (this.posedAt === sim.now && avoided.length + this.avoided.length === 0) return bodies;
    this.avoided = avoided.map(({ x, y }) => ({ x, y }));
    this.posedAt = sim.now;
    let count = 0;
    for (const shopper of sim.shoppers.all) {
      if (!shopper.trip.isVisible) continue;
      const poser = this.poserOf(shopper);
      bodies[count] = poser.update();
      this.present[count++] = poser;
    }
    bodies.length = count;
    for (const round of ROUNDS) this.part(round);
    for (const point of avoided) for (const body of bodies) stepRound(body, point, sim.rules.travelTimes);
    return bodies;
  }

  pose(shopper: Resident): Pose {
    const poser = this.poserOf(shopper);
    if (shopper.trip.isVisible) this.poses(this.avoided);
    else poser.update();
    return { ...poser.body, facing: { ...poser.body.facing } };
  }

  private poserOf(shopper: Resident): Poser {
    let poser = this.posers.get(shopper);
    if (!poser) {
      poser = new Poser(shopper);
      this.posers.set(shopper, poser);
    }
    return poser;
  }

  private part(round: Round): void {
    const { bodies, first, next } = this;
    first.fill(-1);
    for (let i = 0; i < bodies.length; i++) {
      const bucket = bucketOf(bodies[i].x, bodies[i].y);
      next[i] = first[bucket];
      first[bucket] = i;
    }
    for (let i = 0; i < bodies.length; i++) this.gatherPushes(i, round);
    for (let i = 0; i < bodies.length; i++) this.yieldToPushes(i, round);
  }

  private yieldToPushes(i: number, round: Round): void {
    const { travelTimes } = this.sim.rules;
    const body = this.bodies[i];
    const x = this.pushes[2 * i];
    const y = this.pushes[2 * i + 1];
    const column = Math.round(body.x);
    const row = Math.round(body.y);
    if ((x === 0 && y === 0) || !travelTimes.isOpen(column, row)) return;
    const scale = Math.min(1, round.most / (Math.sqrt(x * x + y * y) || 1));
    const toX = body.x + scale * x;
    const toY = body.y + scale * y;
    if (x !== 0) body.x = travelTimes.isOpen(Math.round(toX), row) ? toX : column + Math.sign(x) * EDGE;
    if (y !== 0) body.y = travelTimes.isOpen(Math.round(body.x), Math.round(toY)) ? toY : row + Math.sign(y) * EDGE;
  }

  private gatherPushes(i: number, round: Round): void {
    const { bodies, present, first, next, pushes } = this;
    const { x, y } = bodies[i];
    pushes[2 * i] = 0;
    pushes[2 * i + 1] = 0;
    for (let around = 0; around < 9 && present[i].give > 0; around++) {
      const bucket = bucketOf(x + FORESIGHT * ((around % 3) - 1), y + FORESIGHT * (Math.floor(around / 3) - 1));
      for (let j = first[bucket], heeded = 0; j >= 0 && heeded < MOST_HEEDED; j = next[j], heeded++) {
        if (j !== i) this.push(i, j, round);
      }
    }
  }

  /**
   * Adds the push on one body from another. Two who keep pace are pushed straight apart. Two who pass each other are
   * pushed sideways, from well before they meet. The side stays the same all through the passing, so nobody is flung.
   */
  private push(i: number, j: number, round: Round): void {
    const { bodies, present, pushes } = this;
    const body = bodies[i];
    const other = bodies[j];
    // The slight bias parts two bodies that stand on the very same spot.
    const dx = body.x - other.x + (i < j ? 0.02 : -0.02);
    const dy = body.y - other.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance >= FORESIGHT) return;
    const share = present[i].give * (1 - present[j].give / 2);
    const closingX = present[i].course.x - present[j].course.x;
    const closingY = present[i].course.y - present[j].course.y;
    const closing = Math.sqrt(closingX * closingX + closingY * closingY);
    const passing = Math.min(1, closing);
    const firmness = round.apart + passing * (round.apartInPassing - round.apart);
    const apart = (share * firmness * Math.max(0, ELBOW_ROOM - distance)) / Math.max(distance, SOFT_CORE);
    pushes[2 * i] += apart * dx;
    pushes[2 * i + 1] += apart * dy;
    if (closing === 0) return;
    const miss = (dx * closingY - dy * closingX) / closing;
    const nearness = Math.min(1, (FORESIGHT - distance) / (FORESIGHT - SOFT_CORE));
    const sideways = (Math.max(0, ELBOW_ROOM - Math.abs(miss)) * miss) / Math.max(Math.abs(miss), SOFT_SIDE);
    const aside = (round.sideways * share * passing * nearness * sideways) / closing;
    pushes[2 * i] += aside * closingY;
    pushes[2 * i + 1] -= aside * closingX;
  }
}
