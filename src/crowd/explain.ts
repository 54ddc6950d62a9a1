import { formatNumber, type Why } from '../core/why.js';
import type { Point } from '../nav/grid/types.js';
import type { CrowdBody } from './bodies.js';
import { blockerOf } from './navigation/give-way.js';
import type { Simulation } from './simulation.js';
import type { BodyStatus } from './types.js';

/** Seconds without headway that count as waiting. */
const NOTICEABLE = 0.2;
/** How far along a queue an explanation goes. */
const LONGEST_CHAIN = 8;

export function waitingFor(sim: Simulation, body: CrowdBody): CrowdBody | undefined {
  if (body.yieldingTo !== null) return sim.byId.get(body.yieldingTo);
  const isHeldUp = sim.bodies.stalled[body.index] > NOTICEABLE || body.status === 'stuck';
  return isHeldUp ? blockerOf(sim, body) : undefined;
}

export function statusOf(sim: Simulation, body: CrowdBody): BodyStatus {
  return body.status === 'moving' && waitingFor(sim, body) ? 'waiting' : body.status;
}

const describe = (place: string | Point): string =>
  typeof place === 'string' ? place : `(${formatNumber(place.x)}, ${formatNumber(place.y)})`;

export function explain(sim: Simulation, body: CrowdBody, chain: CrowdBody[] = []): Why {
  const { order, status } = body;
  const other = waitingFor(sim, body);
  const goal = describe({ x: body.goalX, y: body.goalY });
  const doing = {
    idle: order.kind === 'drive' ? 'is driven by the game' : 'has no order',
    moving: body.route.length ? `is walking to ${goal}` : 'is resting',
    waiting: '',
    arrived: order.kind === 'flee' ? 'is safe' : 'has arrived',
    stuck: `is stuck on its way to ${goal}`,
    unreachable: order.kind === 'flee' ? 'is cornered' : `has no way to ${goal}`,
  }[status];
  const heldUp =
    body.yieldingTo !== null
      ? `is giving way to ${other?.id} at ${describe({ x: body.endX, y: body.endY })}`
      : `is ${status === 'stuck' ? 'stuck behind' : 'waiting for'} ${other?.id}`;
  const label =
    'target' in order
      ? `${order.kind} ${describe(order.target)}`
      : order.kind === 'goTo' && body.yieldingTo === null
        ? `goTo ${goal}`
        : order.kind;
  const goesOn = other && !chain.includes(other) && chain.length < LONGEST_CHAIN;
  return {
    headline: `${body.id} ${other ? heldUp : doing}`,
    branch: [{ node: order.kind, label }],
    options: [],
    because: goesOn ? [explain(sim, other, [...chain, body])] : [],
  };
}
