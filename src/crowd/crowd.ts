import { DenizenError } from '../core/errors.js';
import type { Grid, Point } from '../nav/grid/types.js';
import { checkKeys, refuse } from '../nav/validate.js';
import { type CrowdBody, lengthOf, type Order } from './bodies.js';
import { explain, statusOf, waitingFor } from './explain.js';
import { Steering } from './motion/steering.js';
import { giveOrder } from './navigation/orders.js';
import { restoreSimulation, saveCrowd } from './save.js';
import { canSee, makeNoise, sightingsOf } from './senses.js';
import type { Simulation } from './simulation.js';
import { addBody, cellWithRoom, createSimulation, setTraits } from './spawn.js';
import { step } from './step.js';
import type { BodyDetails, BodyStatus, Crowd, CrowdOptions } from './types.js';
import {
  checkDirection,
  checkLimit,
  checkNumber,
  checkOrder,
  checkPoint,
  checkTraits,
  checkVector,
  LIMITS,
} from './validate.js';

/** Time is rounded to this share of a step when it is read, so that sums such as 60 × 1/60 come out whole. */
const GRAIN = 1 / 65536;
/** In cells a second: any slower, and its feet are still. */
const SLOWEST_WALK = 0.15;

/** Makes a crowd with nobody in it. It sees edits of the grid at its next step. */
export function createCrowd(grid: Grid, options: CrowdOptions = {}): Crowd {
  return openCrowd(createSimulation(grid, options));
}

/** Goes on from `crowd.save()`. On the same grid, the run is just as it would have been. */
export function restoreCrowd(grid: Grid, save: unknown): Crowd {
  return openCrowd(restoreSimulation(grid, save));
}

class PoseBuffer {
  id = '';
  x = 0.5;
  y = 0.5;
  readonly facing = { x: 0.5, y: 0.5 };
  moving = false;
  status: BodyStatus = 'idle';
}

function writePose(sim: Simulation, body: CrowdBody, pose: PoseBuffer): PoseBuffer {
  const { x, y, lastX, lastY, facingX, facingY, lastFacingX, lastFacingY } = sim.bodies;
  const { index: i } = body;
  const share = Math.min(1, Math.floor(sim.pending / GRAIN + 0.5) * GRAIN);
  const aheadX = lastFacingX[i] + (facingX[i] - lastFacingX[i]) * share;
  const aheadY = lastFacingY[i] + (facingY[i] - lastFacingY[i]) * share;
  const length = lengthOf(aheadX, aheadY);
  pose.id = body.id;
  pose.x = lastX[i] + (x[i] - lastX[i]) * share;
  pose.y = lastY[i] + (y[i] - lastY[i]) * share;
  pose.facing.x = aheadX / length + 0;
  pose.facing.y = aheadY / length + 0;
  pose.moving = lengthOf(x[i] - lastX[i], y[i] - lastY[i]) * sim.rate > Math.min(SLOWEST_WALK, sim.bodies.speed[i] / 2);
  pose.status = statusOf(sim, body);
  return pose;
}

function detailsOf(sim: Simulation, body: CrowdBody): BodyDetails {
  const { x, y, facingX, facingY, radius, speed, acceleration, priority } = sim.bodies;
  const { index: i, id, group, route, sight, sightAngle, memory } = body;
  const path = route.slice(body.next, -1).map((cell) => body.ground.pointOf(cell));
  return {
    id,
    at: { x: x[i], y: y[i] },
    facing: { x: facingX[i] + 0, y: facingY[i] + 0 },
    radius: radius[i],
    speed: speed[i],
    acceleration: acceleration[i],
    priority: priority[i],
    sight,
    sightAngle,
    memory,
    group,
    order: body.order.kind,
    status: statusOf(sim, body),
    waitingFor: waitingFor(sim, body)?.id ?? null,
    path: route.length ? [...path, { x: body.endX, y: body.endY }] : [],
  };
}

function openCrowd(sim: Simulation): Crowd {
  const { events, list } = sim;
  const steering = new Steering(sim);
  const poses: PoseBuffer[] = [];
  const stepped = { type: 'step' as const, time: 0.5 };

  const order = (id: string, given: Order): void => giveOrder(sim, sim.body(id), checkOrder(sim, sim.body(id), given));
  function locate(place: string | Point): Point {
    if (typeof place !== 'string') return checkPoint(sim, place);
    const { index } = sim.body(place);
    return { x: sim.bodies.x[index], y: sim.bodies.y[index] };
  }

  return {
    seed: sim.seed,
    stepsPerSecond: sim.rate,
    get time(): number {
      return sim.steps / sim.rate;
    },
    on: events.on.bind(events),

    advance(seconds): void {
      if (events.delivering) throw new DenizenError('illegal-command', 'A listener cannot advance its crowd.');
      if (!(Number.isFinite(seconds) && seconds >= 0)) refuse('seconds', 'a finite number, 0 or more', seconds);
      if (seconds > LIMITS.secondsAtOnce) checkLimit('seconds at once', seconds, LIMITS.secondsAtOnce);
      for (sim.pending += seconds * sim.rate; sim.pending >= 1 - GRAIN / 2; ) {
        sim.pending--;
        step(sim, steering);
        stepped.time = sim.steps / sim.rate;
        events.emit(stepped);
        events.flush();
      }
    },

    add: (id, options) => addBody(sim, id, options),
    remove(id): void {
      sim.remove(sim.body(id));
      for (const body of list)
        if ('target' in body.order && body.order.target === id) order(body.id, { kind: 'stand' });
    },
    has: (id) => sim.byId.has(id),
    ids: () => list.map(({ id }) => id),
    set(id, traits): void {
      checkTraits(sim, traits);
      setTraits(sim, sim.body(id), traits);
    },
    place(id, at): void {
      const body = sim.body(id);
      const cell = cellWithRoom(sim, body, at);
      sim.place(body, at.x, at.y, cell);
      sim.bodies.velocityX[body.index] = sim.bodies.velocityY[body.index] = 0;
      if (body.status === 'arrived') body.status = body.announced = 'moving';
      sim.lose(body);
    },

    goTo(id, to, options = {}): void {
      checkKeys('the options', options, ['within', 'nearest']);
      const { within = 0, nearest = false } = options;
      order(id, { kind: 'goTo', to: Array.isArray(to) ? to : [to], within, nearest });
    },
    follow(id, target, options = {}): void {
      const { slot } = options ?? {};
      checkKeys('the options', options, ['distance', 'slot']);
      if (slot !== undefined) {
        checkKeys('slot', slot, ['ahead', 'right']);
        if (options.distance !== undefined) refuse('distance', 'left out when there is a slot', options.distance);
      }
      const { radius } = sim.bodies;
      const { distance = radius[sim.body(id).index] + radius[sim.body(target).index] + 0.5 } = options;
      order(id, { kind: 'follow', target, distance, slot: slot ? { x: slot.ahead, y: slot.right } : null });
    },
    flee(id, target, options = {}): void {
      checkKeys('the options', options, ['distance']);
      order(id, { kind: 'flee', target, distance: options.distance ?? 8 });
    },
    wander(id, options = {}): void {
      checkKeys('the options', options, ['around', 'radius', 'pause']);
      const old = sim.body(id).order;
      const { around = old.kind === 'wander' ? old.around : locate(id), radius = 5, pause = 1 } = options;
      order(id, { kind: 'wander', around, radius, pause });
    },
    patrol(id, points, options = {}): void {
      checkKeys('the options', options, ['pause']);
      order(id, { kind: 'patrol', points: points as Point[], pause: options.pause ?? 0 });
    },
    drive(id, direction): void {
      const body = sim.body(id);
      const { x, y } = checkVector('direction', direction);
      const length = Math.max(1, lengthOf(x, y));
      if (body.order.kind !== 'drive') order(id, { kind: 'drive' });
      sim.bodies.aimX[body.index] = x / length;
      sim.bodies.aimY[body.index] = y / length;
    },
    stop: (id) => order(id, { kind: 'stand' }),
    face(id, direction): void {
      const { index } = sim.body(id);
      const { x, y } = checkDirection('direction', direction);
      sim.bodies.lookX[index] = x;
      sim.bodies.lookY[index] = y;
    },

    pose: (id) => writePose(sim, sim.body(id), new PoseBuffer()),
    poses(): PoseBuffer[] {
      for (let i = 0; i < list.length; i++) poses[i] = writePose(sim, list[i], poses[i] ?? new PoseBuffer());
      poses.length = list.length;
      return poses;
    },
    body: (id) => detailsOf(sim, sim.body(id)),
    explain: (id) => explain(sim, sim.body(id)),

    near(center, distance): string[] {
      const { x, y } = locate(center);
      const bodies = sim.near(x, y, checkNumber('distance', distance, 0, Infinity));
      return bodies.map(({ id }) => id).filter((id) => id !== center);
    },
    canSee(id, target): boolean {
      const { x, y } = locate(target);
      return canSee(sim, sim.body(id), x, y);
    },
    sightings: (id) => sightingsOf(sim, sim.body(id)),
    noise(source, loudness): (Point & { volume: number })[] {
      const maker = typeof source === 'string' ? sim.body(source) : undefined;
      const cells = makeNoise(sim, locate(source), maker, checkNumber('loudness', loudness));
      events.flush();
      return cells;
    },
    lastHeard(id): CrowdBody['heard'] {
      const { heard, memory } = sim.body(id);
      return heard && sim.steps / sim.rate - heard.time <= memory ? { ...heard, at: { ...heard.at } } : null;
    },

    save: () => saveCrowd(sim),
  };
}
