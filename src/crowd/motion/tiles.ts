// One step of movement on tiles. A body reserves a cell before it enters, and keeps the one that it leaves until it is
// out, so no two ever share one. It aims at one cell at a time, and thinks on reaching each.

import { lowestBit } from '../../nav/grid/geometry.js';
import { type CrowdBody, DRIVE, NOBODY, STAND } from '../bodies.js';
import { crossLink } from '../navigation/route.js';
import type { Simulation } from '../simulation.js';

export function stepOnTiles(sim: Simulation, think: (sim: Simulation, body: CrowdBody) => void): void {
  const { bodies, list, rate, span } = sim;
  const { x, y, lastX, lastY, lookX, lookY, speed, pace } = bodies;
  for (let i = 0; i < list.length; i++) {
    const body = list[i];
    const { ground } = body;
    lastX[i] = x[i];
    lastY[i] = y[i];
    let stride = (speed[i] * pace[i]) / rate;
    while (stride > 0 && (body.from !== body.to || reserveNext(sim, body))) {
      const left = sim.measure(body, ground.xOf(body.to), ground.yOf(body.to));
      lookX[i] = span.x;
      lookY[i] = span.y;
      const isThere = left <= stride + 1e-9;
      x[i] = isThere ? ground.xOf(body.to) : x[i] + ((ground.xOf(body.to) - x[i]) * stride) / left;
      y[i] = isThere ? ground.yOf(body.to) : y[i] + ((ground.yOf(body.to) - y[i]) * stride) / left;
      stride -= left;
      if (!isThere) break;
      sim.hold(body, false);
      body.from = body.to;
      sim.hold(body, true);
      sim.noteMoves();
      think(sim, body);
    }
  }
}

function reserveNext(sim: Simulation, body: CrowdBody): boolean {
  const { mode, aimX, aimY, stalled, blocker } = sim.bodies;
  const { index: i, ground, from } = body;
  const wanted = mode[i] === STAND ? from : mode[i] === DRIVE ? drivenTo(sim, body) : ground.cellAt(aimX[i], aimY[i]);
  const cell = body.claim === NOBODY ? wanted : body.claim;
  const isStep = cell !== from && ground.movement.stepCost(from, cell) < Infinity;
  const holder = isStep ? sim.holderAt(ground, cell, body) : undefined;
  const other = holder && !canFollow(sim, body, holder, cell) ? holder : isStep ? crosser(sim, body, cell) : undefined;
  blocker[i] = other ? other.index : NOBODY;
  if (other && stalled[i] === 0) sim.bodies.thinkAt[i] = 0;
  stalled[i] = other ? stalled[i] + 1 / sim.rate : 0;
  const isLeaving = other && (other.from !== other.to || other.claim !== NOBODY);
  if (!isLeaving) sim.dropClaim(body);
  if (other || !isStep) return false;
  if (ground.directionTo(from, cell) < 0) {
    crossLink(sim, body, cell);
    return false;
  }
  body.to = cell;
  sim.hold(body, true);
  return true;
}

/** Whether a cell's holder is over halfway out of it, and no slower than the body that would come in behind. */
function canFollow(sim: Simulation, body: CrowdBody, holder: CrowdBody, cell: number): boolean {
  const { speed, pace } = sim.bodies;
  const { ground, from, to, index: j } = holder;
  const areSmall = ground.movement.unitSize === 1 && body.ground.movement.unitSize === 1;
  if (!areSmall || from !== cell || to === cell || (sim.claims.get(cell) ?? body) !== body) return false;
  if (speed[j] * pace[j] < speed[body.index] || body.ground.directionTo(body.from, cell) < 0) return false;
  return sim.measure(holder, ground.xOf(from), ground.yOf(from)) > sim.measure(holder, ground.xOf(to), ground.yOf(to));
}

/** Whoever is on the other diagonal of the same four squares. */
function crosser(sim: Simulation, body: CrowdBody, cell: number): CrowdBody | undefined {
  const { ground, from } = body;
  if (sim.grid.shape.hex || ground.directionTo(from, cell) < 4) return undefined;
  const across = (cell % ground.width) - (from % ground.width);
  const other = sim.holders.get(from + across);
  return other !== body && other === sim.holders.get(cell - across) ? other : undefined;
}

/** The neighbor that lies most nearly in the direction that a body is driven, within 60°. */
function drivenTo(sim: Simulation, body: CrowdBody): number {
  const { aimX, aimY, lookX, lookY } = sim.bodies;
  const { index: i, ground, from } = body;
  const { exits, shape } = ground.movement;
  let best = from;
  let most = 0.5 * Math.sqrt(aimX[i] * aimX[i] + aimY[i] * aimY[i]);
  if (most > 0) {
    lookX[i] = aimX[i];
    lookY[i] = aimY[i];
  }
  for (let bits = exits[from]; bits; bits &= bits - 1) {
    const cell = from + shape.offsets[lowestBit(bits)];
    const length = sim.measure(body, ground.xOf(cell), ground.yOf(cell));
    const along = (sim.span.x * aimX[i] + sim.span.y * aimY[i]) / length;
    if (along <= most) continue;
    most = along;
    best = cell;
  }
  return best;
}
