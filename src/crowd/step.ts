// One fixed step: take in edits to the grid, think, move, turn and look.

import { type CrowdBody, STAND } from './bodies.js';
import type { Steering } from './motion/steering.js';
import { stepOnTiles } from './motion/tiles.js';
import { turn } from './motion/turning.js';
import { think } from './navigation/orders.js';
import { lookAround } from './senses.js';
import type { Simulation } from './simulation.js';
import { nearestRoom } from './spawn.js';

/** After an edit, so many bodies a step plan again. One whose own way is cut does not wait its turn. */
const REPLANS_PER_STEP = 8;

export function step(sim: Simulation, steering: Steering): void {
  const { bodies, list } = sim;
  if (wasGridEdited(sim)) takeInEdits(sim);
  for (let k = 0; k < sim.grounds.length; k++) sim.versions[k] = sim.grounds[k].movement.version;
  for (let k = 0; k < REPLANS_PER_STEP && sim.untold > 0 && list.length > 0; k++, sim.untold--) {
    const body = list[(sim.steps * REPLANS_PER_STEP + k) % list.length];
    if (body.route.length || body.status === 'unreachable') body.stale = true;
  }
  const { thinkAt } = bodies;
  for (let i = 0; i < list.length; i++) if (thinkAt[i] <= sim.steps) think(sim, list[i]);
  if (sim.tiles) stepOnTiles(sim, think);
  else steering.step();
  turn(bodies, list.length, sim.rate);
  sim.noteMoves();
  sim.steps++;
  if (sim.hasEyes) lookAround(sim);
}

export function wasGridEdited({ grounds, versions, list }: Simulation): boolean {
  for (let k = 0; k < grounds.length; k++) {
    if (versions[k] === grounds[k].movement.version) continue;
    for (const body of list) if (body.ground === grounds[k]) return true;
  }
  return false;
}

function takeInEdits(sim: Simulation): void {
  const { x, y, mode } = sim.bodies;
  sim.untold = sim.list.length;
  sim.knownWalls.fill(-1);
  for (const body of sim.list) {
    const { index: i, ground } = body;
    if (!ground.isOpen(sim.cellOf(body))) shoveOutOfWall(sim, body);
    else if (!sim.tiles && mode[i] === STAND && ground.wallsAt(sim.cellOf(body)) & 0xff) sim.place(body, x[i], y[i]);
  }
}

/** A wall has been put where a body stands. It stays only if there is no open cell near. */
function shoveOutOfWall(sim: Simulation, body: CrowdBody): void {
  const [x, y] = [sim.bodies.x[body.index], sim.bodies.y[body.index]];
  const cell = nearestRoom(sim, body, x, y);
  if (cell === undefined) return;
  sim.place(body, x, y, cell);
  sim.lose(body);
}
