// One step of free movement. Each body wishes to head straight for its aim, and then three things keep it off the others:
//
// 1. Sidestepping. For each neighbor that it would meet soon, it veers by just enough to miss. Oncoming bodies keep
//    right, so lanes form. The test uses its wish, not its velocity, so veering does not remove the reason to veer.
// 2. Braking. It closes on a neighbor no faster than the gap allows, and holds back from one that it is following. So a
//    jam is a queue, and pressure does not build up. It may lean a little on anyone else, which keeps a jam from locking.
// 3. Projection. Overlaps are pushed apart, and each move is redone against the walls. A move that would still squeeze
//    into another body is taken back.
//
// Nothing here outlives a step. V8 allocates for a fraction that is passed to a function which it has not inlined, so
// methods take only rows, and lengths are written out. Calling `lengthOf` cost 900 bytes a frame for 1,000 bodies.

import { type Bodies, DRIVE, NOBODY, STAND, STOP_AT } from '../bodies.js';
import type { Simulation } from '../simulation.js';
import { SpatialHash } from './spatial-hash.js';

/** Seconds that a body looks ahead, and the least time in which it plans to finish a sidestep. */
const HORIZON = 0.8;
const QUICKEST_SIDESTEP = 0.25;
/** The room that it likes to leave when passing, as a share of the two radii. */
const ELBOW_ROOM = 0.25;
/** It keeps right of an oncoming body unless it is already this share of the way past on the left. */
const KEEP_RIGHT = 0.8;
/** Seconds in which it may close the gap to a neighbor. */
const CLOSING_TIME = 0.12;
/** As shares of the two radii: how far a body leans in, holds back, and can at most be squeezed. */
const LEAN = 0.1;
const HOLD_BACK = 0.1;
const SQUEEZE = 0.15;
/** Seconds without headway before a wedged body steps back, and the share of its speed at which it does. */
const WEDGED_AFTER = 0.6;
const BACKING_PACE = 0.2;
/** Bounds the work in a heap of bodies that were all put down on one spot. */
const MOST_PER_BUCKET = 200;
const CONTACTS_PER_BODY = 12;

export class Steering {
  readonly #sim: Simulation;
  readonly #hash = new SpatialHash();
  #wishX = new Float64Array(0);
  #wishY = new Float64Array(0);
  #veerX = new Float64Array(0);
  #veerY = new Float64Array(0);
  /** Seconds. It is short for a body that is about to stop. */
  #horizon = new Float64Array(0);
  /** Whoever a body has had to avoid in this step. One that is ahead of it counts before any other. */
  #inTheWay = new Int32Array(0);
  /** Pairs of rows that may touch in this step. */
  #contacts = new Int32Array(0);
  #contactCount = 0;
  readonly #heads = new Int32Array(10);

  constructor(sim: Simulation) {
    this.#sim = sim;
  }

  step(): void {
    const { bodies, list } = this.#sim;
    const capacity = bodies.x.length;
    if (this.#wishX.length !== capacity) {
      this.#wishX = new Float64Array(capacity);
      this.#wishY = new Float64Array(capacity);
      this.#veerX = new Float64Array(capacity);
      this.#veerY = new Float64Array(capacity);
      this.#horizon = new Float64Array(capacity);
      this.#inTheWay = new Int32Array(capacity);
      this.#contacts = new Int32Array(2 * CONTACTS_PER_BODY * capacity);
    }
    const contacts = this.#contacts;
    this.#wish(bodies, list.length);
    this.#meetNeighbors(bodies, list.length);
    this.#accelerate(bodies, list.length);
    for (let k = 0; k < this.#contactCount; k++) this.#backOff(bodies, contacts[k], contacts[k ^ 1]);
    for (let pass = 0; pass < 2; pass++) {
      for (let k = 0; k < this.#contactCount; k++) this.#brake(bodies, contacts[k], contacts[k ^ 1]);
    }
    this.#move(bodies, list.length);
    for (let pass = 0; pass < 2; pass++) {
      for (let k = 0; k < this.#contactCount; k += 2) this.#separate(bodies, contacts[k], contacts[k + 1]);
    }
    this.#slideAlongWalls(bodies, list.length);
    for (let pass = 0; pass < 2; pass++) {
      for (let k = 0; k < this.#contactCount; k++) this.#refuseSqueeze(bodies, contacts[k], contacts[k ^ 1]);
    }
    this.#noteHeadway(bodies, list.length);
  }

  #wish(bodies: Bodies, count: number): void {
    const { x, y, aimX, aimY, mode, speed, pace, radius, acceleration, thinkAt } = bodies;
    const { rate } = this.#sim;
    let widest = 0;
    let fastest = 0;
    for (let i = 0; i < count; i++) {
      let dx = mode[i] === DRIVE ? aimX[i] : mode[i] === STAND ? 0 : aimX[i] - x[i];
      let dy = mode[i] === DRIVE ? aimY[i] : mode[i] === STAND ? 0 : aimY[i] - y[i];
      let wished = speed[i] * pace[i];
      this.#horizon[i] = HORIZON;
      if (mode[i] !== DRIVE && mode[i] !== STAND) {
        const distance = Math.sqrt(dx * dx + dy * dy) + 1e-9;
        if (mode[i] === STOP_AT) {
          wished = Math.min(wished, Math.sqrt(acceleration[i] * distance), (distance * rate) / 2);
          if (distance < HORIZON * wished) this.#horizon[i] = distance / wished;
        }
        if (distance < (mode[i] === STOP_AT ? 0.05 : 0.6 + wished / rate)) thinkAt[i] = 0;
        dx /= distance;
        dy /= distance;
      }
      this.#wishX[i] = dx * wished;
      this.#wishY[i] = dy * wished;
      this.#veerX[i] = this.#veerY[i] = 0;
      this.#inTheWay[i] = NOBODY;
      if (radius[i] > widest) widest = radius[i];
      if (speed[i] > fastest) fastest = speed[i];
    }
    this.#hash.scale = 1 / (2 * widest + Math.max(0.5, Math.min(4, HORIZON * fastest), (3 * fastest) / rate));
  }

  /** Each body looks for those that are in the hash already, and then joins them, so each pair is met once. */
  #meetNeighbors(bodies: Bodies, count: number): void {
    const { x, y, velocityX, velocityY, radius, speed } = bodies;
    const wishX = this.#wishX;
    const wishY = this.#wishY;
    const heads = this.#heads;
    const hash = this.#hash;
    const contacts = this.#contacts;
    const range = 1 / hash.scale;
    const contactTime = Math.max(CLOSING_TIME, 2 / this.#sim.rate) / 2;
    let contactCount = 0;
    hash.clear(count);
    const { first, next, bits, scale } = hash;
    const mask = (1 << bits) - 1;
    for (let i = 0; i < count; i++) {
      const ownX = x[i];
      const ownY = y[i];
      const column = ((ownX + 1) * scale) | 0;
      const row = ((ownY + 1) * scale) | 0;
      // Gathering the lists that are not empty without a branch saves a misprediction for each.
      let lists = 0;
      for (let down = row - 1; down <= row + 1; down++) {
        for (let across = column - 1; across <= column + 1; across++) {
          const head = first[((down & mask) << bits) | (across & mask)];
          heads[lists] = head;
          lists += ~head >>> 31;
        }
      }
      const most = contactCount + 2 * CONTACTS_PER_BODY;
      while (lists > 0) {
        for (let j = heads[--lists], left = MOST_PER_BUCKET; j !== NOBODY && left > 0; j = next[j], left--) {
          const dx = x[j] - ownX;
          const dy = y[j] - ownY;
          const square = dx * dx + dy * dy;
          if (square >= range * range) continue;
          const touching = (1 + ELBOW_ROOM) * (radius[i] + radius[j]);
          // Only one that closes on the other this fast can meet it within the horizon.
          const soon = Math.max(0, square - touching * touching) / HORIZON;
          if (dx * (wishX[i] - velocityX[j]) + dy * (wishY[i] - velocityY[j]) > soon) this.#sidestep(bodies, i, j);
          if (dx * (velocityX[i] - wishX[j]) + dy * (velocityY[i] - wishY[j]) > soon) this.#sidestep(bodies, j, i);
          const reach = (1 + HOLD_BACK) * (radius[i] + radius[j]) + (speed[i] + speed[j]) * contactTime;
          if (square >= reach * reach || contactCount === most) continue;
          contacts[contactCount++] = i;
          contacts[contactCount++] = j;
        }
      }
      hash.insert(i, hash.bucketAt(column, row));
    }
    this.#contactCount = contactCount;
  }

  #sidestep(bodies: Bodies, i: number, j: number): void {
    const { x, y, velocityX, velocityY, mode, priority, radius } = bodies;
    const dx = x[j] - x[i];
    const dy = y[j] - y[i];
    const closingX = this.#wishX[i] - velocityX[j];
    const closingY = this.#wishY[i] - velocityY[j];
    const approach = dx * closingX + dy * closingY;
    const square = closingX * closingX + closingY * closingY;
    if (approach <= 0 || square < 0.01 || mode[i] === DRIVE) return;
    const isStanding = mode[i] === STAND;
    // A body that stands trusts walkers to go round it, and moves only for one that is about to hit it.
    const time = approach / square;
    const horizon = isStanding ? HORIZON / 2 : this.#horizon[i];
    if (time >= horizon || (priority[i] > priority[j] && mode[j] !== DRIVE && bodies.speed[j] > 0)) return;
    if (isStanding && (priority[i] > priority[j] || mode[j] === STAND)) return;
    const closing = Math.sqrt(square);
    const room = (radius[i] + radius[j]) * (isStanding ? 0.9 : 1 + ELBOW_ROOM);
    // How far to the right of its course the other will pass.
    const miss = (closingX * dy - closingY * dx) / closing;
    if (Math.abs(miss) >= room) return;
    const agreement = this.#wishX[i] * this.#wishX[j] + this.#wishY[i] * this.#wishY[j];
    const isOncoming = agreement < 0;
    // It overtakes a slow walker, but keeps its place behind one that is only held up.
    const isSlower = bodies.speed[j] * bodies.pace[j] < 0.9 * bodies.speed[i];
    if (mode[j] !== DRIVE && !isSlower && agreement > 0.5 * bodies.speed[i] * bodies.speed[j]) return;
    const side = miss > (isOncoming ? KEEP_RIGHT * room : 0) ? -1 : 1;
    const share = mode[j] === STAND || mode[j] === DRIVE || priority[j] > priority[i] ? 1 : 0.9;
    const urgency = Math.min(1, 3 * (1 - time / horizon)) / Math.max(time, QUICKEST_SIDESTEP);
    const veer = (share * urgency * (side * room + miss)) / closing;
    this.#veerX[i] -= closingY * veer;
    this.#veerY[i] += closingX * veer;
    // Veering into a wall can hold a body up before it has touched anybody.
    if (this.#inTheWay[i] === NOBODY) this.#inTheWay[i] = j;
  }

  #accelerate(bodies: Bodies, count: number): void {
    const { velocityX, velocityY, speed, acceleration, mode } = bodies;
    const { rate } = this.#sim;
    for (let i = 0; i < count; i++) {
      let x = this.#wishX[i];
      let y = this.#wishY[i];
      const veerX = this.#veerX[i];
      const veerY = this.#veerY[i];
      if (veerX !== 0 || veerY !== 0) {
        const most = mode[i] === STAND ? speed[i] / 2 : Math.sqrt(x * x + y * y);
        const veer = Math.min(1, most / (Math.sqrt(veerX * veerX + veerY * veerY) + 1e-9));
        x += veerX * veer;
        y += veerY * veer;
        const scale = Math.min(1, most / (Math.sqrt(x * x + y * y) + 1e-9));
        x *= scale;
        y *= scale;
      }
      x -= velocityX[i];
      y -= velocityY[i];
      const most = acceleration[i] / rate;
      const share = x * x + y * y > most * most ? most / Math.sqrt(x * x + y * y) : 1;
      velocityX[i] += x * share;
      velocityY[i] += y * share;
    }
  }

  /** Above 0 if the first body is never pushed by the second, and below 0 for the reverse. */
  #compareRanks({ priority, mode, speed }: Bodies, i: number, j: number): number {
    if (speed[i] === 0 || speed[j] === 0) return speed[i] === 0 ? 1 : -1;
    if (priority[i] !== priority[j]) return priority[i] > priority[j] ? 1 : -1;
    return +(mode[i] === DRIVE) - +(mode[j] === DRIVE);
  }

  /** Whether two are going the same way, with the first behind. Of two who are exactly abreast, one is. */
  #isBehind({ x, y }: Bodies, i: number, j: number): boolean {
    const wishX = this.#wishX;
    const wishY = this.#wishY;
    if (wishX[i] * wishX[j] + wishY[i] * wishY[j] <= 0) return false;
    const lead = (x[j] - x[i]) * (wishX[i] + wishX[j]) + (y[j] - y[i]) * (wishY[i] + wishY[j]);
    return lead > 0 || (lead === 0 && i > j);
  }

  /** Two who reach a door abreast wedge each other in it, until the one that is a little behind steps back. */
  #backOff(bodies: Bodies, i: number, j: number): void {
    const { x, y, velocityX, velocityY, radius, stalled, mode } = bodies;
    if (stalled[i] < WEDGED_AFTER || stalled[j] < WEDGED_AFTER || mode[i] === DRIVE) return;

    const dx = x[j] - x[i];
    const dy = y[j] - y[i];
    const apart = radius[i] + radius[j];
    if (dx * dx + dy * dy >= apart * apart) return;
    const body = this.#sim.list[i];
    if (!(body.ground.wallsAt(this.#sim.cellOf(body)) & 0xf0)) return;
    const rank = this.#compareRanks(bodies, i, j);
    if (rank > 0 || !(this.#isBehind(bodies, i, j) || (rank < 0 && this.#isBehind(bodies, j, i)))) return;
    velocityX[i] = -BACKING_PACE * this.#wishX[i];
    velocityY[i] = -BACKING_PACE * this.#wishY[i];
  }

  #brake(bodies: Bodies, i: number, j: number): void {
    const { x, y, lastX, lastY, velocityX, velocityY, radius } = bodies;
    const { rate } = this.#sim;
    const dx = x[j] - x[i];
    const dy = y[j] - y[i];
    if (velocityX[i] * dx + velocityY[i] * dy <= 0) return;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const towardX = dx / distance;
    const towardY = dy / distance;
    const closing = velocityX[i] * towardX + velocityY[i] * towardY;
    const wishX = this.#wishX;
    const wishY = this.#wishY;
    const agreement = wishX[i] * wishX[j] + wishY[i] * wishY[j];

    const rank = this.#compareRanks(bodies, i, j);
    const leans = rank === 0 ? !this.#isBehind(bodies, i, j) && bodies.mode[i] !== STAND : rank > 0;
    const gap = distance - (radius[i] + radius[j]) * (leans ? 1 - LEAN : rank < 0 ? 1 : 1 + HOLD_BACK);
    const retreat = ((x[j] - lastX[j]) * towardX + (y[j] - lastY[j]) * towardY) * rate;
    const excess = closing - Math.max(0, Math.max(0, retreat) + gap / Math.max(CLOSING_TIME, 2 / rate));
    if (excess <= 0) return;
    // Half of what it loses to an oncoming body goes into sliding past on the right.
    const slip = agreement < 0 && rank <= 0 && bodies.mode[i] !== DRIVE ? excess / 2 : 0;
    velocityX[i] -= towardX * excess + towardY * slip;
    velocityY[i] -= towardY * excess - towardX * slip;
    if (wishX[i] * towardX + wishY[i] * towardY > 0 || this.#inTheWay[i] === NOBODY) this.#inTheWay[i] = j;
  }

  #move({ x, y, lastX, lastY, velocityX, velocityY }: Bodies, count: number): void {
    const seconds = 1 / this.#sim.rate;
    for (let i = 0; i < count; i++) {
      lastX[i] = x[i];
      lastY[i] = y[i];
      x[i] += velocityX[i] * seconds;
      y[i] += velocityY[i] * seconds;
    }
  }

  #separate(bodies: Bodies, i: number, j: number): void {
    const { x, y, radius, speed } = bodies;
    let dx = x[j] - x[i];
    let dy = y[j] - y[i];
    const apart = radius[i] + radius[j];
    if (dx * dx + dy * dy >= apart * apart || speed[i] + speed[j] === 0) return;
    if (dx * dx + dy * dy < 1e-12) {
      // Two on one spot part in a direction that differs from pair to pair.
      dx = (((7 * i + 3 * j) % 11) - 5.5) * 1e-6;
      dy = (((5 * i + j) % 13) - 6.5) * 1e-6;
    }
    const distance = Math.sqrt(dx * dx + dy * dy);
    const push = Math.min(apart - distance, Math.max(speed[i], speed[j]) / (2 * this.#sim.rate)) / distance;
    const share = (1 + this.#compareRanks(bodies, i, j)) / 2;
    x[j] += dx * push * share;
    y[j] += dy * push * share;
    x[i] -= dx * push * (1 - share);
    y[i] -= dy * push * (1 - share);
  }

  #slideAlongWalls(bodies: Bodies, count: number): void {
    const { x, y, lastX, lastY, speed } = bodies;
    const { groundOf, knownWalls, rate } = this.#sim;
    for (let i = 0; i < count; i++) {
      const movedX = x[i] - lastX[i];
      const movedY = y[i] - lastY[i];
      if (movedX === 0 && movedY === 0) continue;
      // However hard it is pushed, it goes little faster than it can walk.
      const most = (1.25 * speed[i]) / rate;
      if (movedX * movedX + movedY * movedY > most * most) {
        const scale = most / Math.sqrt(movedX * movedX + movedY * movedY);
        x[i] = lastX[i] + movedX * scale;
        y[i] = lastY[i] + movedY * scale;
      }
      groundOf[i].slide(bodies, i, knownWalls);
    }
  }

  #refuseSqueeze({ x, y, lastX, lastY, radius }: Bodies, i: number, j: number): void {
    const square = (x[j] - x[i]) * (x[j] - x[i]) + (y[j] - y[i]) * (y[j] - y[i]);
    const nearest = (1 - SQUEEZE) * (radius[i] + radius[j]);
    if (square >= nearest * nearest) return;
    // A heap that was too close already must be free to spread.
    const before = (lastX[j] - lastX[i]) * (lastX[j] - lastX[i]) + (lastY[j] - lastY[i]) * (lastY[j] - lastY[i]);
    if (
      before < 0.8 * nearest * nearest ||
      (x[i] - lastX[i]) * (lastX[j] - lastX[i]) + (y[i] - lastY[i]) * (lastY[j] - lastY[i]) <= 0
    )
      return;
    x[i] = lastX[i];
    y[i] = lastY[i];
    const isAhead = this.#wishX[i] * (x[j] - x[i]) + this.#wishY[i] * (y[j] - y[i]) > 0;
    if (isAhead || this.#inTheWay[i] === NOBODY) this.#inTheWay[i] = j;
  }

  #noteHeadway(bodies: Bodies, count: number): void {
    const { x, y, lastX, lastY, velocityX, velocityY, lookX, lookY, speed, stalled, blocker, mode } = bodies;
    const { rate } = this.#sim;
    for (let i = 0; i < count; i++) {
      const movedX = x[i] - lastX[i];
      const movedY = y[i] - lastY[i];
      const wishX = this.#wishX[i];
      const wishY = this.#wishY[i];
      const wished = wishX * wishX + wishY * wishY;
      const isHeldUp = (movedX * wishX + movedY * wishY) * rate < 0.25 * wished;
      stalled[i] = isHeldUp ? stalled[i] + 1 / rate : Math.max(0, Math.min(1, stalled[i]) - 2 / rate);
      if (stalled[i] === 0) blocker[i] = NOBODY;
      else if (this.#inTheWay[i] !== NOBODY) blocker[i] = this.#inTheWay[i];
      // Its wish steadies its gaze, so a body that is jostled does not spin. It does not turn for the last few inches.
      if (mode[i] === DRIVE ? wished > 0 : wished > 0.2 * speed[i] * speed[i] * bodies.pace[i] * bodies.pace[i]) {
        lookX[i] = velocityX[i] + wishX / 2;
        lookY[i] = velocityY[i] + wishY / 2;
      }
    }
  }
}
