// How a jam on tiles clears. A body pushes the one in its way a cell aside, and that one the next, as far as the nearest
// free cell. Each in the chain claims its new cell at once, and steps when that has been left, so the chain always
// completes. A body pushes only those of lower rank, and its rank rises as it nears its goal, so the highest never
// loses ground. The idea is known in multi-agent pathfinding as priority inheritance.

import { lowestBit } from '../../nav/grid/geometry.js';
import { type CrowdBody, DRIVE, NOBODY } from '../bodies.js';
import type { Simulation } from '../simulation.js';

const MOST_PUSHED = 200;
/** How many cells of its own route it tries not to push anybody onto. */
const KEPT_CLEAR = 3;

const cellsLeft = ({ route, next, status }: CrowdBody): number =>
  route.length && status !== 'arrived' ? route.length - next : Number.MAX_SAFE_INTEGER - route.length;

function canPush({ bodies }: Simulation, body: CrowdBody, other: CrowdBody): boolean {
  const { index: i } = body;
  const { index: j, from, to, claim, ground } = other;
  if (from !== to || claim !== NOBODY || ground.movement.unitSize > 1) return false;
  if (bodies.speed[j] === 0 || bodies.mode[j] === DRIVE) return false;
  return (bodies.priority[i] - bodies.priority[j] || cellsLeft(other) - cellsLeft(body) || j - i) > 0;
}

/** Returns whether it found a chain to push. */
export function shove(sim: Simulation, body: CrowdBody, blocker: CrowdBody): boolean {
  const { holders, claims, grid } = sim;
  const wanted = body.route[body.next];
  const isInTheWay = blocker.to === wanted && !claims.has(wanted) && body.ground.movement.unitSize === 1;
  if (!isInTheWay || !canPush(sim, body, blocker)) return false;
  const ahead = body.route.slice(body.next, body.next + KEPT_CLEAR);
  /** For each cell that has been reached, who would move onto it. */
  const movers = new Map([[wanted, body]]);
  let free: number | undefined;
  for (const cell of movers.keys()) {
    const pushed = holders.get(cell);
    if (!pushed) {
      if (free === undefined || !ahead.includes(cell)) free = cell;
      if (ahead.includes(cell)) continue;
      break;
    }
    if (movers.size > MOST_PUSHED) continue;
    for (let bits = pushed.ground.movement.exits[cell]; bits; bits &= bits - 1) {
      const next = cell + grid.shape.offsets[lowestBit(bits)];
      const holder = holders.get(next);
      if (movers.has(next) || claims.has(next) || (holder && (holder === body || !canPush(sim, body, holder))))
        continue;
      movers.set(next, pushed);
    }
  }
  for (let cell = free; cell !== undefined; ) {
    const mover = movers.get(cell) as CrowdBody;
    mover.claim = cell;
    claims.set(cell, mover);
    cell = mover === body ? undefined : mover.to;
  }
  return free !== undefined;
}
