// Poses for everyone who is out. Each body is first put where it would be alone, and then a few rounds of pushing part
// those that overlap. The pushes depend only on this instant's positions, and change gradually with them, so bodies
// glide past each other and any frame rate shows the same picture. Those who stand in a queue are not pushed.
import type { Shopper } from '../shopper.js';
import type { Simulation } from '../simulation.js';
import type { Pose } from '../views.js';
import { type Body, Stance } from './stance.js';

/** Cells between the centers of two bodies that just touch. It must be at most 1, the side of a bucket. */
const ELBOW_ROOM = 0.62;
/** Nearer than this the push weakens again, so that it does not flip from side to side as two bodies cross. */
const SOFT_CORE = 0.35;
const ROUNDS = 2;
/** In a crush, a body heeds only this many others in each bucket. */
const MOST_HEEDED = 12;
const BUCKETS = 4096;

function bucketOf(x: number, y: number): number {
  return (x + 67 * y) & (BUCKETS - 1);
}

export class Crowd {
  private readonly sim: Simulation;
  private readonly stances = new WeakMap<Shopper, Stance>();
  private readonly bodies: Body[] = [];
  private readonly gives: number[] = [];
  /** The bodies in each bucket, as a linked list of their indexes. */
  private readonly first = new Int32Array(BUCKETS);
  private readonly next: number[] = [];
  private readonly pushes: number[] = [];
  private posedAt = -1;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** Says that something has changed without time passing. */
  disturb(): void {
    this.posedAt = -1;
  }

  poses(): readonly Pose[] {
    const { sim, bodies } = this;
    if (this.posedAt === sim.now) return bodies;
    this.posedAt = sim.now;
    bodies.length = 0;
    for (const shopper of sim.shoppers.all) {
      if (!shopper.trip.isOut) continue;
      const stance = this.stanceOf(shopper);
      this.gives[bodies.push(stance.update()) - 1] = stance.give;
    }
    for (let round = 0; round < ROUNDS; round++) this.part();
    return bodies;
  }

  pose(shopper: Shopper): Pose {
    const stance = this.stanceOf(shopper);
    if (shopper.trip.isOut) this.poses();
    else stance.update();
    return { ...stance.body, facing: { ...stance.body.facing } };
  }

  private stanceOf(shopper: Shopper): Stance {
    let stance = this.stances.get(shopper);
    if (!stance) {
      stance = new Stance(shopper);
      this.stances.set(shopper, stance);
    }
    return stance;
  }

  private part(): void {
    const { bodies, first, next, pushes } = this;
    first.fill(-1);
    for (const [i, { x, y }] of bodies.entries()) {
      const bucket = bucketOf(Math.floor(x), Math.floor(y));
      next[i] = first[bucket];
      first[bucket] = i;
    }
    for (let i = 0; i < bodies.length; i++) this.gatherPushes(i);
    const { geography } = this.sim.rules;
    for (const [i, body] of bodies.entries()) {
      const [x, y] = [pushes[2 * i], pushes[2 * i + 1]];
      const scale = Math.min(1, ELBOW_ROOM / (2 * Math.sqrt(x * x + y * y) || 1));
      if (x !== 0 && geography.isOpen(Math.round(body.x + scale * x), Math.round(body.y))) body.x += scale * x;
      if (y !== 0 && geography.isOpen(Math.round(body.x), Math.round(body.y + scale * y))) body.y += scale * y;
    }
  }

  private gatherPushes(i: number): void {
    const { bodies, gives, first, next, pushes } = this;
    const body = bodies[i];
    let pushX = 0;
    let pushY = 0;
    for (let around = 0; around < 9 && gives[i] > 0; around++) {
      const bucket = bucketOf(Math.floor(body.x) + (around % 3) - 1, Math.floor(body.y) + Math.floor(around / 3) - 1);
      for (let j = first[bucket], heeded = 0; j >= 0 && heeded < MOST_HEEDED; j = next[j], heeded++) {
        const other = bodies[j];
        // The slight bias parts two bodies that stand on the very same spot.
        const dx = body.x - other.x + (i < j ? 0.02 : -0.02);
        const dy = body.y - other.y;
        const distance = Math.sqrt(dx * dx + dy * dy);
        if (j === i || distance >= ELBOW_ROOM) continue;
        const push = (gives[i] * (1 - gives[j] / 2) * (ELBOW_ROOM - distance)) / Math.max(distance, SOFT_CORE);
        pushX += push * dx;
        pushY += push * dy;
      }
    }
    pushes[2 * i] = pushX;
    pushes[2 * i + 1] = pushY;
  }
}
