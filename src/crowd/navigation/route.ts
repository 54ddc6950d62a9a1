// Plans a body's route, and walks it. A route is every cell of a path. The body aims at the farthest one that it can
// walk straight to from where it really is, so the path is smoothed as it goes, and stays right after a push.

import type { Penalty } from '../../nav/graph/topology.js';
import { DX, DY } from '../../nav/grid/geometry.js';
import { PathRequest } from '../../nav/search/request.js';
import type { StepRules } from '../../nav/search/step-rules.js';
import { type CrowdBody, lengthOf, PASS_THROUGH, STAND, STOP_AT } from '../bodies.js';
import { EXITS, type Ground, ROUGH } from '../motion/ground.js';
import type { Simulation } from '../simulation.js';

/** In cells: it looks for a farther aim while the present one is nearer than this. */
export const LOOKAHEAD = 10;
/** The share of its radius by which a shortcut must clear a corner. */
const CLEARANCE = 0.95;

/** The cells of a cheapest path, or none. With `nearest`, it may end short of the goal. */
export function findCells(
  sim: Simulation,
  body: CrowdBody,
  goal: number,
  nearest: boolean,
  penalty?: Penalty,
): number[] {
  const { space, movement, width } = body.ground;
  function search(rules?: StepRules): number[] {
    const request = new PathRequest({ space, budget: Infinity, penalty, rules }, space.placeOf(sim.cellOf(body)));
    return request.finish(request.toGoal(goal, nearest))?.cells.map(({ x, y }) => y * width + x) ?? [];
  }
  // A search with rules of its own is much slower, and is seldom needed.
  const cells = search();
  const stepCost = stepCostOf(sim, body);
  if (!stepCost || walkablePart(sim, body, cells) === cells) return cells;
  const adjacent = movement.adjacent.bind(movement);
  return search({ alwaysApply: true, countsTurns: false, escapeCost: Infinity, adjacent, stepCost });
}

/** What a body's searches must use in place of the grid's own costs, if those may allow a step that it cannot take. */
export function stepCostOf({ tiles }: Simulation, { ground }: CrowdBody): Ground['walkCost'] | undefined {
  const { corners, barriers } = ground.movement.features;
  return !tiles && (corners !== 'avoid' || barriers > 0) ? ground.walkCost : undefined;
}

/** Some cells up to the first step that a body cannot take. It is the same list if there is none. */
export function walkablePart(sim: Simulation, body: CrowdBody, cells: number[]): number[] {
  const stepCost = stepCostOf(sim, body);
  const end = cells.findIndex((cell, k) => k > 0 && stepCost?.(cells[k - 1], cell) === Infinity);
  return end < 0 ? cells : cells.slice(0, end);
}

/** Sets a body walking along some cells, to the center of the last. */
export function setRoute(sim: Simulation, body: CrowdBody, cells: number[]): void {
  const { ground } = body;
  const { costs } = ground.movement;
  const route = [cells[0]];
  for (let k = 1; k < cells.length; k++) {
    const from = cells[k - 1];
    // A grid may let a path cut a corner, but a body has to walk round it.
    if (!sim.tiles && ground.directionTo(from, cells[k]) >= 4) {
      const open = ground.waysRound(from, cells[k]);
      const smooth = open.filter((by) => costs[by] < ROUGH * Math.max(costs[from], costs[cells[k]]));
      if (smooth.length === 1 || open.length === 1) route.push(smooth[0] ?? open[0]);
    }
    route.push(cells[k]);
  }
  body.route = route;
  body.next = body.exactUntil = 0;
  body.stale = false;
  body.endX = ground.xOf(route[route.length - 1]);
  body.endY = ground.yOf(route[route.length - 1]);
  sim.bodies.thinkAt[body.index] = 0;
}

/** Ends a route as near to the body's goal as the walls of its last cell allow. */
export function endAtGoal(sim: Simulation, body: CrowdBody): void {
  if (sim.tiles) return;
  const { ground, route } = body;
  const last = route[route.length - 1];
  const walls = ground.wallsAt(last);
  const room = 0.5 - (sim.bodies.radius[body.index] - ground.offset);
  const dx = body.goalX - ground.xOf(last);
  const dy = body.goalY - ground.yOf(last);
  // The bits of the two corners at the ends of each side. A solid side sets both.
  body.endX = ground.xOf(last) + Math.max(walls & 0xc0 ? -room : -0.49, Math.min(walls & 0x30 ? room : 0.49, dx));
  body.endY = ground.yOf(last) + Math.max(walls & 0x90 ? -room : -0.49, Math.min(walls & 0x60 ? room : 0.49, dy));
}

export function crossLink(sim: Simulation, body: CrowdBody, cell: number): void {
  const { ground } = body;
  const [from, to] = [ground.pointOf(sim.cellOf(body)), ground.pointOf(cell)];
  sim.place(body, to.x, to.y);
  sim.bodies.mode[body.index] = STAND;
  sim.events.emit({ type: 'crossedLink', body: body.id, from, to });
}

/** Aims a body along its route. Returns false if it has lost the way, and needs a new route. */
export function aimAlongRoute(sim: Simulation, body: CrowdBody): boolean {
  if (!(sim.tiles ? pickNextTile(body) : pickFarthestInSight(sim, body))) return false;
  const { aimX, aimY, mode } = sim.bodies;
  const { index: i, ground, route, next } = body;
  const isLast = next === route.length - 1;
  aimX[i] = isLast ? body.endX : ground.xOf(route[next]);
  aimY[i] = isLast ? body.endY : ground.yOf(route[next]);
  mode[i] = isLast || isLinkAfter(body, next) ? STOP_AT : PASS_THROUGH;
  return true;
}

function isLinkAfter({ ground, route }: CrowdBody, k: number): boolean {
  return ground.movement.features.linksFrom.size > 0 && ground.directionTo(route[k], route[k + 1]) < 0;
}

function pickNextTile(body: CrowdBody): boolean {
  const { ground, route, to } = body;
  if (route[body.next] === to && body.next < route.length - 1) body.next++;
  return route[body.next] === to || ground.movement.stepCost(to, route[body.next]) < Infinity;
}

function pickFarthestInSight(sim: Simulation, body: CrowdBody): boolean {
  const { x, y } = sim.bodies;
  const { index: i, ground, route } = body;
  const last = route.length - 1;
  const here = sim.cellOf(body);
  if (here === route[body.next] && body.next < last) {
    const cell = route[body.next + 1];
    if (ground.movement.stepCost(here, cell) === Infinity) return false;
    if (isLinkAfter(body, body.next)) {
      if (lengthOf(x[i] - ground.xOf(here), y[i] - ground.yOf(here)) > 0.3 || !mayComeOut(sim, body, cell)) return true;
      crossLink(sim, body, cell);
    }
    body.next++;
  }
  for (let back = 0; !traceLine(sim, body, body.next, false); back++) {
    if (body.next > 0 && route[body.next - 1] === here && ground.directionTo(here, route[body.next]) >= 0) return true;
    if (body.next === 0 || back > 2 * LOOKAHEAD || isLinkAfter(body, body.next - 1)) return false;
    body.next--;
  }
  if (body.next < body.exactUntil) return true;
  const { costs } = ground.movement;
  let { cost, length } = line;
  for (let stride = 3; stride > 0 && body.next < last && length < LOOKAHEAD; ) {
    let budget = cost;
    let k = body.next;
    for (; k < Math.min(last, body.next + stride) && !isLinkAfter(body, k); k++) {
      const isStraight = Math.abs(route[k + 1] - route[k]) === 1 || Math.abs(route[k + 1] - route[k]) === ground.width;
      budget += (2 * ground.evenCost || costs[route[k]] + costs[route[k + 1]]) * (isStraight ? 0.5 : Math.SQRT1_2);
    }
    if (k === last) budget += (ground.evenCost || costs[route[k]]) * Math.SQRT1_2;
    if (k > body.next && traceLine(sim, body, k, true) && line.cost <= budget * 1.001) {
      body.next = k;
      ({ cost, length } = line);
    } else stride -= 2;
  }
  return true;
}

/** It waits up to a second for the far end of a link to clear. Any longer, and two at opposite ends would wait forever. */
function mayComeOut(sim: Simulation, body: CrowdBody, cell: number): boolean {
  const { ground } = body;
  const others = sim.near(ground.xOf(cell), ground.yOf(cell), 2 * sim.bodies.radius[body.index]);
  return others.length === 0 || sim.steps > body.progressAt + sim.rate;
}

/** What `traceLine` measured. Returning a fraction would allocate. */
const line = { cost: 0.5, length: 0.5 };

/** Whether a body can walk straight to a place in its route and, if `isRoomy`, without brushing a corner. */
function traceLine(sim: Simulation, body: CrowdBody, k: number, isRoomy: boolean): boolean {
  const { index: i, ground, route } = body;
  const { width, offset } = ground;
  const { costs } = ground.movement;
  const goal = route[k];
  const x = sim.bodies.x[i] - offset;
  const y = sim.bodies.y[i] - offset;
  const dx = (k === route.length - 1 ? body.endX : ground.xOf(goal)) - offset - x;
  const dy = (k === route.length - 1 ? body.endY : ground.yOf(goal)) - offset - y;
  const length = Math.sqrt(dx * dx + dy * dy);
  const clearance = CLEARANCE * (sim.bodies.radius[i] - offset) * length;
  const across = dx > 0 ? 1 : -1;
  const down = dy > 0 ? 1 : -1;
  const perColumn = 1 / (Math.abs(dx) + 1e-12);
  const perRow = 1 / (Math.abs(dy) + 1e-12);
  let column = Math.floor(x + 0.5) | 0;
  let row = Math.floor(y + 0.5) | 0;
  // The shares of the line at which it leaves this column and this row.
  let nextColumn = (0.5 + (column - x) * across + 1e-9) * perColumn;
  let nextRow = (0.5 + (row - y) * down + 1e-9) * perRow;
  let cost = 0;
  const { evenCost } = ground;
  for (let cell = row * width + column, done = 0; ; ) {
    const near = ground.wallsAt(cell);
    const exits = near >> EXITS;
    const walls = isRoomy ? (near | (near >> 4)) & 0xf0 : 0;
    for (let d = 4; walls >> d; d++) {
      if (!(walls & (1 << d))) continue;
      const cornerX = column + DX[d] / 2 - x;
      const cornerY = row + DY[d] / 2 - y;
      const along = cornerX * dx + cornerY * dy;
      if (along > 0 && along < length * length && Math.abs(cornerX * dy - cornerY * dx) < clearance) return false;
    }
    const leaves = Math.min(nextColumn, nextRow);
    cost += (evenCost || costs[cell]) * ((cell === goal ? 1 : leaves) - done);
    if (cell === goal) break;
    done = leaves;
    if (done > 1) return false;
    if (nextColumn < nextRow) {
      if (!(exits & (across > 0 ? 2 : 8))) return false;
      column += across;
      cell += across;
      nextColumn += perColumn;
    } else {
      if (!(exits & (down > 0 ? 4 : 1))) return false;
      row += down;
      cell += down * width;
      nextRow += perRow;
    }
  }
  line.cost = cost * length;
  line.length = length;
  return true;
}
