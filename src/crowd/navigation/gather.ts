// How bodies with one goal gather round it. One that runs into those who are there already does not fight for the spot.
// It walks round them to the free cell nearest to the goal, so the group grows on every side and has no tail.

import { type CrowdBody, lengthOf } from '../bodies.js';
import type { Simulation } from '../simulation.js';
import { addCellsNear, blockerOf, movesFor } from './give-way.js';
import { aimAlongRoute, LOOKAHEAD, setRoute, stepCostOf } from './route.js';

/** Seconds after which a body that stands on another's goal is taken to have nowhere else to go. */
const CORNERED_AFTER = 3;
/** Seconds without getting any nearer before it makes do with where it is. */
const SETTLES_AFTER = 6;
/** In cells: how much nearer a place must be to be worth the walk. */
const WORTHWHILE = 0.5;
/** The most cells that are searched for a better place. */
const SEARCH_CELLS = 200;

/** Whether others keep it from the end of its route, and will go on doing so. */
export function isCrowdedOut(sim: Simulation, body: CrowdBody, left: number): boolean {
  const { radius } = sim.bodies;
  if (left < radius[body.index] && !sim.tiles) return true;
  const other = blockerOf(sim, body);
  if (!other || other.route.length) return false;
  const apart = sim.tiles ? 0.99 : radius[body.index] + radius[other.index];
  if (other.status === 'arrived' && lengthOf(other.goalX - body.goalX, other.goalY - body.goalY) < apart) return true;
  const staysPut = !movesFor(sim, other, body) || sim.bodies.stalled[body.index] > CORNERED_AFTER;
  return staysPut && sim.measure(other, body.goalX, body.goalY) < apart;
}

/** Heads for a free cell that is nearer to the goal and on its side of the walls. Returns whether there is one. */
export function edgeCloser(sim: Simulation, body: CrowdBody): boolean {
  const { x, y } = sim.bodies;
  const { index: i, ground, goalX, goalY } = body;
  let least = lengthOf(x[i] - goalX, y[i] - goalY) - (sim.tiles ? 0 : WORTHWHILE);
  if (least < WORTHWHILE || sim.steps > body.progressAt + SETTLES_AFTER * sim.rate) return false;
  const taken = new Set<number>();
  for (const other of sim.near(x[i], y[i], LOOKAHEAD)) {
    if (!other.route.length) addCellsNear(sim, body, other, x[other.index], y[other.index], taken);
  }
  const search = ground.space.pool.take().reset().addSource(sim.cellOf(body));
  search.run({ stepCost: stepCostOf(sim, body), penalty: (cell) => (taken.has(cell) ? Infinity : 0) }, SEARCH_CELLS);
  // If the goal itself is shut off, they gather as near to it as their routes go.
  const [goal, end] = [ground.cellAt(goalX, goalY), ground.cellAt(body.endX, body.endY)];
  const center = ground.isClearBetween(goal, end) ? goal : end;
  let best: number | undefined;
  for (const cell of search.settled.subarray(1, search.count)) {
    const gap = lengthOf(ground.xOf(cell) - goalX, ground.yOf(cell) - goalY);
    if (gap < least && ground.isClearBetween(center, cell)) [best, least] = [cell, gap];
  }
  if (best !== undefined) {
    setRoute(sim, body, search.trail(best).reverse());
    body.exactUntil = body.route.length;
  }
  ground.space.pool.give(search);
  return best !== undefined && aimAlongRoute(sim, body);
}
