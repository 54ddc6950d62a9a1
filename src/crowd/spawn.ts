// Making a simulation, and a body in it. New crowds and restored ones both come this way.

import { DenizenError, describeValue } from '../core/errors.js';
import { createRandom, seedOrFresh } from '../core/random.js';
import { openGrid } from '../nav/grid/grid.js';
import type { Grid, Point } from '../nav/grid/types.js';
import { checkCount, checkKeys, refuse } from '../nav/validate.js';
import { CrowdBody, lengthOf } from './bodies.js';
import { groundOf } from './motion/ground.js';
import { Simulation } from './simulation.js';
import type { BodyOptions, BodyTraits, CrowdOptions } from './types.js';
import {
  checkDirection,
  checkFlag,
  checkLimit,
  checkName,
  checkNumber,
  checkPoint,
  checkTraits,
  LIMITS,
  TRAITS,
} from './validate.js';

/** In cells: how far it looks for room for a body. */
const FARTHEST_ROOM = 63;

export function createSimulation(grid: Grid, options: CrowdOptions): Simulation {
  const map = openGrid(grid);
  checkKeys('the options', options, ['seed', 'stepsPerSecond', 'tiles']);
  const needsTiles = map.shape.hex || (map.moves === 'eight' && map.corners === 'squeeze');
  const { stepsPerSecond = 30, tiles = needsTiles } = options;
  if (!checkFlag('tiles', tiles) && needsTiles)
    refuse('tiles', 'true on hexes, and where corners are "squeeze"', tiles);
  const rate = checkCount('stepsPerSecond', checkNumber('stepsPerSecond', stepsPerSecond, 10, 240));
  return new Simulation(map, seedOrFresh(options.seed), rate, tiles);
}

/** Checks all that a body keeps for life, and makes one that is not yet in the crowd. */
export function createBody(sim: Simulation, id: string, radius: number, className?: string, group?: string): CrowdBody {
  if (sim.byId.has(checkName("A body's id", id))) {
    throw new DenizenError('bad-argument', `The crowd already has a body named ${describeValue(id)}.`);
  }
  checkLimit('bodies', sim.list.length + 1, LIMITS.bodies);
  const ground = groundOf(sim.grid, className, checkNumber('radius', radius, 0.05, LIMITS.radius));
  return new CrowdBody(
    id,
    ground,
    group === undefined ? null : checkName('group', group),
    createRandom(sim.seed, 'crowd', id),
  );
}

export function addBody(sim: Simulation, id: string, options: BodyOptions): void {
  checkTraits(sim, options, ['at', 'nearest', 'radius', 'class', 'facing', 'group']);
  const { radius = 0.3, speed = 3, acceleration = 20 } = options;
  const body = createBody(sim, id, radius, options.class, options.group);
  const facing = checkDirection('facing', options.facing ?? { x: 0, y: 1 });
  const cell = cellWithRoom(sim, body, options.at, checkFlag('nearest', options.nearest ?? false));
  sim.insert(body);
  const { bodies } = sim;
  const { index: i } = body;
  bodies.radius[i] = radius;
  bodies.pace[i] = 1;
  bodies.facingX[i] = bodies.lastFacingX[i] = facing.x;
  bodies.facingY[i] = bodies.lastFacingY[i] = facing.y;
  setTraits(sim, body, { ...options, speed, acceleration });
  sim.place(body, options.at.x, options.at.y, cell);
}

export function setTraits(sim: Simulation, body: CrowdBody, traits: BodyTraits): void {
  for (const name of TRAITS) {
    const value = traits[name];
    if (value === undefined) continue;
    if (name === 'speed' || name === 'acceleration' || name === 'priority') sim.bodies[name][body.index] = value;
    else body[name] = value;
  }
  sim.hasEyes ||= body.sight > 0;
}

/** The cell for a body that is put down at a point. A wall there is refused, and on tiles so is another body. */
export function cellWithRoom(sim: Simulation, body: CrowdBody, at: Point, orNearest = false): number {
  const { x, y } = checkPoint(sim, at);
  const { ground } = body;
  const cell = nearestRoom(sim, body, x, y);
  // A body that is two cells wide stands between cells, so a cell's center may be rounded either way.
  if (
    cell !== undefined &&
    (orNearest || Math.max(Math.abs(ground.xOf(cell) - x), Math.abs(ground.yOf(cell) - y)) <= 0.5)
  )
    return cell;
  const obstacle = sim.holderAt(ground, ground.cellAt(x, y), body)?.id ?? 'a wall';
  throw new DenizenError('bad-argument', `There is no room for ${body.id} at (${x}, ${y}): ${obstacle} is in the way.`);
}

export function nearestRoom(sim: Simulation, body: CrowdBody, x: number, y: number): number | undefined {
  const { ground } = body;
  let best: number | undefined;
  let least = Infinity;
  for (let reach = 0; best === undefined && reach <= FARTHEST_ROOM; reach = 2 * reach + 1) {
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const cell = ground.cellAt(x + across, y + down);
        const distance = lengthOf(ground.xOf(cell) - x, ground.yOf(cell) - y);
        if (distance < least && ground.isOpen(cell) && !sim.holderAt(ground, cell, body))
          [best, least] = [cell, distance];
      }
    }
  }
  return best;
}
