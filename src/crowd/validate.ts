// Checks of what a game passes in. A save is read through the same ones, so it can hold nothing that a call could not.

import { DenizenError } from '../core/errors.js';
import type { Point } from '../nav/grid/types.js';
import { checkKeys, checkList, refuse } from '../nav/validate.js';
import { type CrowdBody, lengthOf, type Order } from './bodies.js';
import type { Simulation } from './simulation.js';
import type { BodyTraits } from './types.js';

export const LIMITS = { bodies: 100_000, points: 10_000, radius: 8, speed: 1000, secondsAtOnce: 86_400 };
/** Stands in for no limit, and keeps every number finite for JSON. */
const HUGE = 1e9;

export const TRAIT_RANGES = {
  speed: [0, LIMITS.speed],
  acceleration: [0.01, HUGE],
  priority: [-HUGE, HUGE],
  sight: [0, HUGE],
  sightAngle: [0, 360],
  memory: [0, HUGE],
} as const;
export const TRAITS = Object.keys(TRAIT_RANGES) as (keyof BodyTraits)[];

export function checkNumber(name: string, value: unknown, least = 0, most = HUGE): number {
  const isFit = typeof value === 'number' && value >= least && value <= most;
  return isFit ? value : refuse(name, `a number from ${least} to ${most}`, value);
}

export function checkLimit(what: string, count: number, most: number): void {
  if (count > most) throw new DenizenError('over-limit', `A crowd takes at most ${most} ${what}, not ${count}.`);
}

export function checkName(name: string, value: unknown): string {
  return typeof value === 'string' && value ? value : refuse(name, 'some text', value);
}

export function checkFlag(name: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(name, 'true or false', value);
}

export function checkVector(name: string, point: Point): Point {
  return { x: checkNumber(`${name}.x`, point?.x, -HUGE), y: checkNumber(`${name}.y`, point?.y, -HUGE) };
}

/** Returns it with a length of 1. */
export function checkDirection(name: string, direction: Point): Point {
  const { x, y } = checkVector(name, direction);
  const length = lengthOf(x, y) || refuse(`The length of ${name}`, 'above 0', 0);
  return { x: x / length, y: y / length };
}

/** Returns a copy of a position on the grid. */
export function checkPoint(sim: Simulation, point: Point): Point {
  sim.grid.shape.cellNear(point);
  return { x: point.x, y: point.y };
}

function checkPoints(sim: Simulation, points: readonly Point[], fewest: number): Point[] {
  const list = checkList('The points', points);
  checkLimit('points in an order', list.length, LIMITS.points);
  if (list.length < fewest) refuse('The number of points', `${fewest} or more`, list.length);
  return list.map((point) => checkPoint(sim, point));
}

export function checkTraits(sim: Simulation, traits: BodyTraits, otherKeys: string[] = []): void {
  checkKeys('the options', traits, [...TRAITS.filter((name) => !sim.tiles || name !== 'acceleration'), ...otherKeys]);
  for (const name of TRAITS) {
    const [least, most] = TRAIT_RANGES[name];
    if (traits[name] !== undefined) checkNumber(name, traits[name], least, most);
  }
}

/** Returns a checked copy, with its keys in a fixed order. */
export function checkOrder(sim: Simulation, body: CrowdBody, order: Order): Order {
  const { kind } = order;
  const other = (id: string): string =>
    sim.body(id) === body ? refuse('The other body', `another than ${id}`, id) : id;
  switch (kind) {
    case 'goTo':
      return {
        kind,
        to: checkPoints(sim, order.to, 1),
        within: checkNumber('within', order.within),
        nearest: checkFlag('nearest', order.nearest),
      };
    case 'follow':
      return {
        kind,
        target: other(order.target),
        distance: checkNumber('distance', order.distance),
        slot: order.slot && checkVector('slot', order.slot),
      };
    case 'flee': {
      const target = typeof order.target === 'string' ? other(order.target) : checkPoint(sim, order.target);
      return { kind, target, distance: checkNumber('distance', order.distance) };
    }
    case 'wander':
      return {
        kind,
        around: checkPoint(sim, order.around),
        radius: checkNumber('radius', order.radius, 1),
        pause: checkNumber('pause', order.pause),
      };
    case 'patrol':
      return { kind, points: checkPoints(sim, order.points, 2), pause: checkNumber('pause', order.pause) };
    default:
      return kind === 'stand' || kind === 'drive' ? { kind } : refuse('An order', 'of a known kind', kind);
  }
}
