// A body thinks a few times a second, and whenever it reaches its aim. Its order picks a goal, and `travel` does the rest.

import { createFleeField } from '../../nav/fields/flow-field.js';
import { type CrowdBody, DRIVE, lengthOf, type Order, STAND, STOP_AT } from '../bodies.js';
import type { Simulation } from '../simulation.js';
import { edgeCloser, isCrowdedOut } from './gather.js';
import { getPast, keepGivingWay } from './give-way.js';
import { aimAlongRoute, endAtGoal, findCells, setRoute, stepCostOf, walkablePart } from './route.js';

type OrderOf<Kind> = Extract<Order, { kind: Kind }>;

const THOUGHTS_PER_SECOND = 4;
/** In cells: how near counts as there, and how far a body that has arrived may be pushed before it walks back. */
const THERE = 0.06;
const DISPLACED = 0.25;
/** Seconds without getting any nearer before it says that it is stuck. */
const STUCK_AFTER = 10;
/** Seconds ahead of its leader at which a body in formation aims. */
const LEAD = 0.3;

export function giveOrder(sim: Simulation, body: CrowdBody, order: Order): void {
  if (JSON.stringify(order) === JSON.stringify(body.order)) return;
  const { x, y, stalled } = sim.bodies;
  const { index: i } = body;
  // A body that is letting another past finishes doing so first.
  if (body.yieldingTo === null || order.kind === 'drive') sim.halt(body);
  body.order = order;
  body.status = body.announced = order.kind === 'stand' || order.kind === 'drive' ? 'idle' : 'moving';
  body.stale = true;
  body.leg = body.restUntil = stalled[i] = 0;
  [body.goalX, body.goalY] = [x[i], y[i]];
  restartClock(sim, body);
  if (order.kind === 'drive') sim.bodies.mode[i] = DRIVE;
  if (order.kind === 'patrol') {
    const distances = order.points.map((point) => sim.measure(body, point.x, point.y));
    body.leg = distances.indexOf(Math.min(...distances));
  }
  if (order.kind === 'goTo' && body.yieldingTo === null) planGoTo(sim, body, order);
  sim.bodies.thinkAt[i] = 0;
}

export function think(sim: Simulation, body: CrowdBody): void {
  const { bodies, steps } = sim;
  const { index: i, order } = body;

  bodies.pace[i] = steps < body.slowUntil ? 0.7 : 1;
  if (body.yieldingTo === null || !keepGivingWay(sim, body)) {
    if (order.kind === 'goTo') goTo(sim, body, order);
    else if (order.kind === 'follow') follow(sim, body, order);
    else if (order.kind === 'flee') flee(sim, body, order);
    else if (order.kind === 'wander') wander(sim, body, order);
    else if (order.kind === 'patrol') patrol(sim, body, order);
  }
  // It thinks more often when its goal moves, when it waits for a tile, or when it may be about to come within range.
  const isKeen =
    body.route.length > 0 &&
    (order.kind === 'follow' ||
      (sim.tiles && bodies.stalled[i] > 0) ||
      (order.kind === 'goTo' && order.within > 0 && bodies.mode[i] === STOP_AT));
  const dx = bodies.aimX[i] - bodies.x[i];
  const dy = bodies.aimY[i] - bodies.y[i];
  // With over a second's clear walk ahead, half as often is enough.
  const isCruising =
    order.kind === 'goTo' &&
    order.within === 0 &&
    bodies.mode[i] !== STAND &&
    bodies.stalled[i] === 0 &&
    dx * dx + dy * dy > bodies.speed[i] * bodies.speed[i];
  const period = Math.ceil(sim.rate / THOUGHTS_PER_SECOND) * (isCruising ? 2 : 1);
  bodies.thinkAt[i] = isKeen ? steps + 2 : steps + period - ((steps + i) % period);
  const { status } = body;
  if (status === body.announced) return;
  body.announced = status;
  if ((status === 'arrived' || status === 'stuck' || status === 'unreachable') && sim.events.wants(status)) {
    sim.events.emit({ type: status, body: body.id });
  }
}

function restartClock(sim: Simulation, body: CrowdBody): void {
  body.leastLeft = Number.MAX_SAFE_INTEGER;
  body.progressAt = sim.steps;
}

/** Takes a route to the body's goal, or gives up if there are no cells. */
function setOff(sim: Simulation, body: CrowdBody, cells: number[]): void {
  body.stale = false;
  if (cells.length) {
    setRoute(sim, body, cells);
    endAtGoal(sim, body);
    if (body.status === 'unreachable') body.status = 'moving';
  } else {
    sim.halt(body);
    body.status = 'unreachable';
  }
}

/** Plans to the body's goal. A path that ends short will do if it ends `within` some distance. */
function plan(sim: Simulation, body: CrowdBody, within: number): void {
  const { ground, goalX, goalY } = body;
  const goal = ground.cellAt(goalX, goalY);
  const slack = within + 1.5 * ground.offset;
  const cells = findCells(sim, body, goal, slack >= 0.5);
  const last = cells.at(-1) ?? goal;
  const isNear = last === goal || lengthOf(ground.xOf(last) - goalX, ground.yOf(last) - goalY) <= slack;
  setOff(sim, body, isNear ? cells : []);
}

/** Starts toward a new goal. */
function headFor(sim: Simulation, body: CrowdBody, x: number, y: number, within: number): void {
  body.goalX = x;
  body.goalY = y;
  if (body.status === 'arrived') body.status = 'moving';
  restartClock(sim, body);
  plan(sim, body, within);
}

/** Walks the route, and says when the body has arrived or is stuck. If it loses its way, it is left `stale`. */
function travel(sim: Simulation, body: CrowdBody, within: number): void {
  if (!body.route.length) return;
  if (!aimAlongRoute(sim, body)) {
    sim.lose(body);
    return;
  }
  const { bodies } = sim;
  const { index: i } = body;
  const toAim = lengthOf(bodies.aimX[i] - bodies.x[i], bodies.aimY[i] - bodies.y[i]);
  const left = toAim + body.route.length - 1 - body.next;
  const isStalled = bodies.stalled[i] > (sim.tiles ? 0 : 0.2);
  const isNear = within > 0 && left < within + 2 && sim.measure(body, body.goalX, body.goalY) <= within;
  const isAtEnd = left < THERE || (isStalled && isCrowdedOut(sim, body, left));
  if (body.from === body.to && (isNear || isAtEnd)) {
    if (!isNear && edgeCloser(sim, body)) return;
    sim.halt(body);
    body.status = 'arrived';
    body.endX = bodies.x[i];
    body.endY = bodies.y[i];
    return;
  }
  if (left < body.leastLeft - 0.5) {
    body.leastLeft = left;
    body.progressAt = sim.steps;
  }
  if (body.status === 'stuck' && body.progressAt === sim.steps) body.status = 'moving';
  else if (body.status === 'moving' && isStalled && sim.steps > body.progressAt + STUCK_AFTER * sim.rate)
    body.status = 'stuck';
  if (isStalled) getPast(sim, body);
}

function planGoTo(sim: Simulation, body: CrowdBody, { to, within, nearest }: OrderOf<'goTo'>): void {
  const { ground } = body;
  const goals = to.map(({ x, y }) => ground.cellAt(x, y));
  const cells = to.length > 1 ? ground.trailToNearest(sim.cellOf(body), goals, stepCostOf(sim, body)) : [];
  const distances = cells.length ? [] : to.map(({ x, y }) => sim.measure(body, x, y));
  const chosen = to[cells.length ? goals.indexOf(cells[cells.length - 1]) : distances.indexOf(Math.min(...distances))];
  [body.goalX, body.goalY] = [chosen.x, chosen.y];
  if (cells.length) setOff(sim, body, cells);
  else plan(sim, body, nearest ? Infinity : within);
}

function goTo(sim: Simulation, body: CrowdBody, order: OrderOf<'goTo'>): void {
  const dx = sim.bodies.x[body.index] - body.endX;
  const dy = sim.bodies.y[body.index] - body.endY;
  if (body.status === 'arrived' && !body.route.length && dx * dx + dy * dy > DISPLACED * DISPLACED) {
    // It lets whoever pushed it go by before it walks back.
    if (body.restUntil === 0) body.restUntil = sim.after(0.5);
    body.stale =
      sim.steps >= body.restUntil &&
      !sim.near(body.endX, body.endY, 2).some(({ status, route }) => status === 'moving' && route.length > 0);
  }
  if (body.stale) {
    body.restUntil = 0;
    planGoTo(sim, body, order);
  }
  travel(sim, body, order.within);
}

function follow(sim: Simulation, body: CrowdBody, { target, distance, slot }: OrderOf<'follow'>): void {
  const { bodies } = sim;
  const { index: i, ground } = body;
  const leader = sim.body(target);
  const { index: j } = leader;
  let x = bodies.x[j];
  let y = bodies.y[j];
  let within = distance;
  let leaderSpeed = 0;
  if (slot) {
    const velocityX = (x - bodies.lastX[j]) * sim.rate;
    const velocityY = (y - bodies.lastY[j]) * sim.rate;
    const slotX = x + slot.x * bodies.facingX[j] - slot.y * bodies.facingY[j];
    const slotY = y + slot.x * bodies.facingY[j] + slot.y * bodies.facingX[j];
    // Where walls leave no room for its slot, it falls in behind the leader.
    if (ground.isClearBetween(ground.cellAt(x, y), ground.cellAt(slotX + velocityX * LEAD, slotY + velocityY * LEAD))) {
      if (sim.measure(body, slotX, slotY) > 1 && body.status !== 'unreachable') leader.slowUntil = sim.after(0.5);
      x = slotX + velocityX * LEAD;
      y = slotY + velocityY * LEAD;
      within = 0;
      leaderSpeed = lengthOf(velocityX, velocityY);
    }
  }
  const moved = lengthOf(x - body.goalX, y - body.goalY);
  const gap = sim.measure(body, x, y);
  const isWalking = body.route.length > 0;
  if (isWalking && !body.stale && body.route[body.route.length - 1] === ground.cellAt(x, y)) {
    body.goalX = x;
    body.goalY = y;
    endAtGoal(sim, body);
    if (moved > 0.01) restartClock(sim, body);
  } else if (
    body.stale ||
    (moved > Math.max(isWalking ? 0 : DISPLACED, gap / 8) && (isWalking || gap > within + DISPLACED))
  ) {
    headFor(sim, body, x, y, within);
  }
  travel(sim, body, within);
  if (leaderSpeed > 0.1 && body.status === 'arrived') body.status = 'moving';
  if (leaderSpeed > 0.1 && !body.route.length) body.stale = body.status === 'moving';
  // It matches the leader's pace, so that it does not keep stopping and starting.
  if (!sim.tiles && bodies.mode[i] === STOP_AT && bodies.speed[i] > 0) {
    bodies.pace[i] = Math.max(0.2, Math.min(bodies.pace[i], (gap - 0.8 * within) / (LEAD * bodies.speed[i])));
  }
}

function flee(sim: Simulation, body: CrowdBody, { target, distance }: OrderOf<'flee'>): void {
  const { ground } = body;
  const x = typeof target === 'string' ? sim.bodies.x[sim.body(target).index] : target.x;
  const y = typeof target === 'string' ? sim.bodies.y[sim.body(target).index] : target.y;
  // Once it runs it goes a cell farther than it must, so that it does not start and stop at the edge.
  if (sim.measure(body, x, y) >= distance + (body.route.length ? 1 : 0)) {
    sim.halt(body);
    body.status = 'arrived';
    return;
  }
  const threat = ground.cellAt(x, y);
  if ((body.stale || threat !== body.leg || body.status === 'arrived') && sim.steps >= body.restUntil) {
    const { space, className, movement } = ground;
    const options = { class: className, size: movement.unitSize, budget: (2 * distance + 4) * space.minCost.cost };
    const here = sim.cellOf(body);
    const field = createFleeField(sim.grid, [space.placeOf(threat)], options);
    const way = field.pathFrom(space.placeOf(here))?.cells.map((cell) => space.cellOf(cell));
    const cells = way && walkablePart(sim, body, way);
    body.leg = threat;
    body.restUntil = sim.after(0.5);
    body.stale = false;
    sim.halt(body);
    // Outside the field, the threat has no short way to it. At the field's end, it is cornered.
    body.status = !cells ? 'arrived' : cells.length === 1 ? 'unreachable' : 'moving';
    if (cells && body.status === 'moving') {
      setRoute(sim, body, cells);
      [body.goalX, body.goalY] = [body.endX, body.endY];
      restartClock(sim, body);
    }
  }
  const wasRunning = body.route.length > 0;
  travel(sim, body, 0);
  if (wasRunning && body.status === 'arrived') {
    body.status = 'moving';
    body.stale = true;
  }
}

function wander(sim: Simulation, body: CrowdBody, { around, radius, pause }: OrderOf<'wander'>): void {
  const { ground, random } = body;
  if (sim.steps < body.restUntil) return;
  if (body.stale || !body.route.length || body.status === 'stuck') {
    const { pool, minCost } = ground.space;
    const search = pool.take().reset().addSource(ground.cellAt(around.x, around.y));
    search.run({ budget: radius * minCost.cost, stepCost: stepCostOf(sim, body) });
    const cell = search.settled[random.int(0, search.count - 1)];
    pool.give(search);
    body.status = 'moving';
    headFor(sim, body, ground.xOf(cell), ground.yOf(cell), 0);
  }
  travel(sim, body, 0.3);
  if (!body.route.length && !body.stale) body.restUntil = sim.after(pause * (0.5 + random.next()));
}

function patrol(sim: Simulation, body: CrowdBody, { points, pause }: OrderOf<'patrol'>): void {
  if (sim.steps < body.restUntil) return;
  if (body.stale || !body.route.length) headFor(sim, body, points[body.leg].x, points[body.leg].y, 0);
  travel(sim, body, pause > 0 ? 0 : 0.45);
  if (body.route.length || body.stale) return;
  // It passes over a point that it cannot reach.
  body.leg = (body.leg + 1) % points.length;
  body.restUntil = sim.after(body.status === 'unreachable' ? 1 : pause);
}
