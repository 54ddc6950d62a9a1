// What a body does when steering cannot get it past another: in a corridor or a doorway, or anywhere on tiles.
//
// It first looks for a way round. Failing that, one of the two gives way: it walks to the nearest cell that is off the
// other's route, and waits there until the other has gone by. The one with the shorter walk does so, unless it has the
// higher priority. Whoever it backs into gives way to the same body, so a whole file backs out of a corridor together.

import { type CrowdBody, DRIVE, NOBODY, STAND } from '../bodies.js';
import type { Simulation } from '../simulation.js';
import { aimAlongRoute, findCells, LOOKAHEAD, setRoute } from './route.js';
import { shove } from './shove.js';

/** Seconds without headway before it acts, and between its searches. */
const PATIENCE = 0.4;
const RETRY = 0.5;
/** The same in a queue, or where there is room for steering to sort things out. */
const LONG_PATIENCE = 2;
/** Seconds that it waits in a passing place for a body that has stopped coming. */
const LONGEST_WAIT = 4;
/** The most cells that are searched for a passing place, and that are read of the other's route. */
const SEARCH_CELLS = 300;
/** How many cells out of its way it will go to avoid a body that is held up, and one that will never move for it. */
const DETOUR = { heldUp: 4, immovable: 200 };

/** Whether one body would ever move aside for another. */
export function movesFor({ bodies }: Simulation, { index: i }: CrowdBody, { index: j }: CrowdBody): boolean {
  return (
    bodies.speed[i] > 0 &&
    bodies.mode[i] !== DRIVE &&
    (bodies.priority[i] <= bodies.priority[j] || bodies.mode[i] !== STAND)
  );
}

export function blockerOf(sim: Simulation, body: CrowdBody): CrowdBody | undefined {
  const j = sim.bodies.blocker[body.index];
  return j === NOBODY ? undefined : sim.list[j];
}

/** Called whenever a walking body thinks. */
export function getPast(sim: Simulation, body: CrowdBody): void {
  const { stalled, mode, aimX, aimY, x, y } = sim.bodies;
  const { index: i } = body;
  if (stalled[i] < (sim.tiles ? 0.01 : PATIENCE) || sim.steps < body.retryAt) return;
  const other = blockerOf(sim, body);
  if (!other || body.claim !== NOBODY || other.claim !== NOBODY) return;
  const { index: j } = other;
  const isStanding = mode[j] === STAND || mode[j] === DRIVE;
  const isOncoming =
    !isStanding &&
    (aimX[j] - x[j]) * (x[i] - x[j]) + (aimY[j] - y[j]) * (y[i] - y[j]) > 0 &&
    (aimX[j] - x[j]) * (aimX[i] - x[i]) + (aimY[j] - y[j]) * (aimY[i] - y[i]) < 0;
  const isQueueing = !isStanding && !isOncoming;
  const isHopeless = sim.tiles || isStanding || isInCorridor(sim, body) || isInCorridor(sim, other);
  const patience = isHopeless && !isQueueing ? 0 : LONG_PATIENCE;
  if (stalled[i] < patience || other.from !== other.to) return;
  body.retryAt = sim.after(RETRY + body.random.next() * RETRY);

  if (sim.tiles && sim.near(x[j], y[j], 2).length > 2) {
    // In a throng there are no passing places.
    body.retryAt = sim.after(RETRY / 2);
    if (body.yieldingTo !== null) sim.lose(body);
    else if (isStanding && detour(sim, body, other)) return;
    else if (shove(sim, body, other) || (!isStanding && detour(sim, body, other)) || stalled[i] < LONGEST_WAIT) return;
  }
  const passer = sim.byId.get(other.yieldingTo ?? body.yieldingTo ?? '');
  if (passer && passer !== body && passer !== other && !isQueueing) {
    // One of the two is backing out, so the other must too. If both are, this one joins the other or looks elsewhere.
    const pushes = body.yieldingTo !== null && other.yieldingTo === null && movesFor(sim, other, passer);
    const [first, second] = pushes ? [other, body] : [body, other];
    const cells = findPassingPlace(sim, first, passer, second);
    if (cells.length) giveWay(sim, first, passer, cells);
    else if (movesFor(sim, second, passer)) giveWay(sim, second, passer, findPassingPlace(sim, second, passer, first));
  } else if (body.yieldingTo === null && other.yieldingTo === null) {
    if ((sim.tiles || !movesFor(sim, other, body) || isQueueing) && detour(sim, body, other)) return;
    if (isQueueing) return;
    const theirs = movesFor(sim, other, body) ? findPassingPlace(sim, other, body) : [];
    const mine = isOncoming ? findPassingPlace(sim, body, other) : [];
    if (!theirs.length && !mine.length) detour(sim, body, other, true);
    else if (reluctance(sim, body, other, mine) < reluctance(sim, other, body, theirs)) giveWay(sim, body, other, mine);
    else giveWay(sim, other, body, theirs);
  } else if (passer === body && isStanding) giveWay(sim, other, body, findPassingPlace(sim, other, body));
}

/** Whether its cell has walls at all four corners, as a doorway does too. */
function isInCorridor(sim: Simulation, body: CrowdBody): boolean {
  return (body.ground.wallsAt(sim.cellOf(body)) & 0xf0) === 0xf0;
}

/** Of two bodies, the less reluctant gives way. Past the other's goal is no place to wait: they would only meet again. */
function reluctance({ bodies }: Simulation, body: CrowdBody, passer: CrowdBody, cells: number[]): number {
  if (!cells.length) return Infinity;
  const isFutile = cells.includes(body.ground.cellAt(passer.endX, passer.endY));
  const outranks = bodies.priority[body.index] > bodies.priority[passer.index];
  return cells.length + SEARCH_CELLS * (2 * +isFutile + +outranks);
}

/** Thinks for a body that is giving way. Returns false once it has finished. */
export function keepGivingWay(sim: Simulation, body: CrowdBody): boolean {
  const { stalled, mode, facingX, facingY } = sim.bodies;
  let passer = sim.byId.get(body.yieldingTo ?? '');
  if (passer && !isComing(sim, passer, body)) {
    // It stays for the rest of a file.
    const { index: j } = passer;
    passer = sim
      .near(sim.bodies.x[j], sim.bodies.y[j], 3)
      .find(
        (other) =>
          facingX[j] * facingX[other.index] + facingY[j] * facingY[other.index] > 0.5 && isComing(sim, other, body),
      );
  }
  if (!passer || stalled[passer.index] > LONGEST_WAIT || !aimAlongRoute(sim, body)) {
    sim.lose(body);
    return false;
  }
  body.yieldingTo = passer.id;
  if (sim.measure(body, body.endX, body.endY) < 0.1) mode[body.index] = STAND;
  else getPast(sim, body);
  return true;
}

function giveWay(sim: Simulation, body: CrowdBody, passer: CrowdBody, cells: number[]): void {
  if (!cells.length) return;

  setRoute(sim, body, cells);
  body.exactUntil = body.route.length;
  body.yieldingTo = passer.id;
  body.retryAt = sim.bodies.stalled[body.index] = sim.bodies.stalled[passer.index] = 0;
  aimAlongRoute(sim, body);
}

/** The place in a body's route that it is nearest to. */
function progressOf(sim: Simulation, body: CrowdBody): number {
  const { ground, route } = body;
  let best = body.next;
  let least = Infinity;
  for (let k = Math.max(0, body.next - 2 * LOOKAHEAD); k <= body.next; k++) {
    const distance = sim.measure(body, ground.xOf(route[k]), ground.yOf(route[k]));
    if (distance < least) [best, least] = [k, distance];
  }
  return best;
}

/** Adds to a set the cells where one body would touch another that stood at a position. */
export function addCellsNear(
  sim: Simulation,
  body: CrowdBody,
  other: CrowdBody,
  x: number,
  y: number,
  cells: Set<number>,
): void {
  const { ground } = body;
  const { radius } = sim.bodies;
  const reach = sim.tiles
    ? (ground.movement.unitSize + other.ground.movement.unitSize) / 2 - 0.01
    : radius[body.index] + radius[other.index];
  cells.add(ground.cellAt(x, y));
  for (let row = Math.ceil(y - reach - ground.offset); row <= y + reach - ground.offset; row++) {
    for (let column = Math.ceil(x - reach - ground.offset); column <= x + reach - ground.offset; column++) {
      cells.add(ground.cellAt(column + ground.offset, row + ground.offset));
    }
  }
}

/** The cells that a body cannot get to without passing another that it has run into. */
function cellsShutBy(sim: Simulation, body: CrowdBody, other: CrowdBody): Set<number> {
  const { x, y } = sim.bodies;
  const { ground } = body;
  const here = sim.cellOf(body);
  const [otherX, otherY] = [x[other.index], y[other.index]];
  const cells = new Set<number>();
  addCellsNear(sim, body, other, otherX, otherY, cells);
  const gap = sim.measure(body, otherX, otherY);
  const shut = new Set([...cells].filter((cell) => sim.measure(other, ground.xOf(cell), ground.yOf(cell)) < gap));
  shut.add(ground.cellAt(otherX, otherY));
  if (ground.cellAt(otherX, otherY) === here) {
    // Along a corridor they may stand nearly abreast, so both axes count.
    shut.add(here + Math.sign(otherX - x[body.index])).add(here + Math.sign(otherY - y[body.index]) * ground.width);
  }
  shut.delete(here);
  return shut;
}

/** The cells where a body would be in the way of the rest of another's route. */
function cellsInTheWay(sim: Simulation, body: CrowdBody, passer: CrowdBody): Set<number> {
  const { ground, route } = passer;
  const cells = new Set<number>();
  const from = route.length ? progressOf(sim, passer) : 0;
  for (const cell of route.slice(from, from + SEARCH_CELLS)) {
    addCellsNear(sim, body, passer, ground.xOf(cell), ground.yOf(cell), cells);
  }
  return cells;
}

/** Whether a body has yet to pass the way that another took to its passing place. */
function isComing(sim: Simulation, passer: CrowdBody, body: CrowdBody): boolean {
  if (passer === body || passer.yieldingTo !== null) return false;
  const cells = cellsInTheWay(sim, body, passer);
  return body.route.some((cell) => cells.has(cell));
}

/** The cells to the nearest free spot that is off the passer's route, and not beyond it or the blocker, or none. */
function findPassingPlace(sim: Simulation, body: CrowdBody, passer: CrowdBody, blocker = passer): number[] {
  const { x, y, mode } = sim.bodies;
  const { space, movement, width } = body.ground;
  const start = sim.cellOf(body);
  const unfit = cellsInTheWay(sim, body, passer);
  const standing = new Set<number>();
  const shut = new Set([...cellsShutBy(sim, body, passer), ...cellsShutBy(sim, body, blocker)]);
  for (const other of sim.near(x[body.index], y[body.index], 3 * LOOKAHEAD)) {
    if (other === body) continue;
    if (other.yieldingTo !== null) addCellsNear(sim, body, other, other.endX, other.endY, standing);
    else if (mode[other.index] === STAND) addCellsNear(sim, body, other, x[other.index], y[other.index], standing);
    else unfit.add(body.ground.cellAt(x[other.index], y[other.index]));
  }
  // A spot beyond the other's goal is a last resort, since the two would only meet again.
  const goal = body.ground.cellAt(passer.endX, passer.endY);
  const unit = space.minCost.cost;
  const search = space.pool.take().reset().addSource(start);
  const found = search.run(
    {
      stepCost(from, to): number {
        if (sim.tiles || body.ground.directionTo(from, to) < 4) return movement.stepCost(from, to);
        const across = (to % width) - (from % width);
        return shut.has(from + across) || shut.has(to - across) ? Infinity : body.ground.walkCost(from, to);
      },
      penalty: (cell) => (shut.has(cell) ? Infinity : standing.has(cell) || cell === goal ? 2 * LOOKAHEAD * unit : 0),
      isGoal: (cell) => cell !== start && !unfit.has(cell) && !standing.has(cell),
    },
    SEARCH_CELLS,
  );
  const cells = found < 0 ? [] : search.trail(found).reverse();
  space.pool.give(search);
  return cells;
}

/** Replans the next stretch of a route round those who are not moving. Returns whether that avoids the blocker. */
function detour(sim: Simulation, body: CrowdBody, blocker: CrowdBody, isCornered = false): boolean {
  const { x, y, mode, stalled } = sim.bodies;
  const { ground, route, endX, endY } = body;
  const [heldUp, immovable, blocked] = [new Set<number>(), new Set<number>(), cellsShutBy(sim, body, blocker)];
  for (const other of sim.near(x[body.index], y[body.index], LOOKAHEAD)) {
    const { index: j } = other;
    if (other === body || (other !== blocker && mode[j] !== STAND && mode[j] !== DRIVE && stalled[j] === 0)) continue;
    const staysPut = !movesFor(sim, other, body) || (isCornered && other === blocker);
    addCellsNear(sim, body, other, x[j], y[j], staysPut ? immovable : heldUp);
  }
  addCellsNear(sim, body, blocker, x[blocker.index], y[blocker.index], blocked);
  const unit = ground.space.minCost.cost;
  const rejoin = Math.min(route.length - 1, progressOf(sim, body) + LOOKAHEAD);
  const penalty = (cell: number): number =>
    unit * (immovable.has(cell) ? DETOUR.immovable : heldUp.has(cell) ? DETOUR.heldUp : 0);
  const cells = findCells(sim, body, route[rejoin], false, penalty);
  if (!cells.length || cells.some((cell, k) => k > 0 && blocked.has(cell))) return false;
  setRoute(sim, body, [...cells, ...route.slice(rejoin + 1)]);
  [body.endX, body.endY] = [endX, endY];
  body.exactUntil = cells.length - 1;
  return aimAlongRoute(sim, body);
}
