// The save format. Every key is named here or in `COLUMNS`, and every value is checked as it is read.

import { DenizenError } from '../core/errors.js';
import { restoreRandom } from '../core/random.js';
import { openSave, type Save, sealSave } from '../core/save.js';
import type { Grid } from '../nav/grid/types.js';
import { checkChoice, checkList, refuse } from '../nav/validate.js';
import { COLUMNS, type CrowdBody, NOBODY } from './bodies.js';
import type { Simulation } from './simulation.js';
import { createBody, createSimulation, setTraits } from './spawn.js';
import { wasGridEdited } from './step.js';
import { checkFlag, checkName, checkNumber, checkOrder, checkPoint, LIMITS, TRAIT_RANGES, TRAITS } from './validate.js';

const FORMAT = { kind: 'crowd', migrations: [] } as const;
const STATUSES = ['idle', 'moving', 'arrived', 'stuck', 'unreachable'] as const;
const WHOLE_NUMBERS = [
  'leg',
  'restUntil',
  'slowUntil',
  'next',
  'exactUntil',
  'progressAt',
  'retryAt',
  'from',
  'to',
] as const;
const NUMBERS = ['goalX', 'goalY', 'endX', 'endY', 'leastLeft', 'sight', 'sightAngle', 'memory'] as const;
const MOST = Number.MAX_SAFE_INTEGER;

type SavedBody = ReturnType<typeof writeBody>;
type SavedCrowd = ReturnType<typeof writeCrowd>;

const describeGrid = ({ width, height, moves }: Grid): string => `${width} × ${height}, ${moves}`;

// biome-ignore lint/nursery/useExplicitReturnType: what this writes is the format's type.
function writeBody(sim: Simulation, body: CrowdBody) {
  const { id, group, status, announced, stale, yieldingTo, heard } = body;
  return {
    id,
    class: body.ground.className ?? null,
    group,
    order: checkOrder(sim, body, body.order),
    status,
    announced,
    stale,
    yieldingTo,
    route: [...body.route],
    claim: body.claim,
    random: body.random.save(),
    seen: Array.from(body.seen ?? [], ([id, { x, y, step, visible }]) => ({ id, x, y, step, visible })),
    heard: heard && { x: heard.at.x, y: heard.at.y, time: heard.time, volume: heard.volume, source: heard.source },
    // Adding 0 turns -0 into 0, as JSON would.
    numbers: Object.fromEntries([
      ...COLUMNS.map((name): [string, number] => [name, sim.bodies[name][body.index] + 0]),
      ...[...WHOLE_NUMBERS, ...NUMBERS].map((name): [string, number] => [name, body[name] + 0]),
    ]),
  };
}

// biome-ignore lint/nursery/useExplicitReturnType: as above.
function writeCrowd(sim: Simulation) {
  const { seed, rate: stepsPerSecond, tiles, steps, pending, untold } = sim;
  const bodies = sim.list.map((body) => writeBody(sim, body));
  return {
    grid: describeGrid(sim.grid),
    edited: wasGridEdited(sim),
    seed,
    stepsPerSecond,
    tiles,
    steps,
    pending,
    untold,
    bodies,
  };
}

export function saveCrowd(sim: Simulation): Save<'crowd'> {
  return sealSave(FORMAT, writeCrowd(sim));
}

function checkWhole(name: string, value: number, most = MOST, least = 0): number {
  return Number.isInteger(checkNumber(name, value, least, most)) ? value : refuse(name, 'a whole number', value);
}

function readBody(sim: Simulation, saved: SavedBody, count: number): void {
  const numbers = saved?.numbers ?? refuse('A body', 'a group of settings with "numbers"', saved);
  const body = createBody(sim, saved.id, numbers.radius, saved.class ?? undefined, saved.group ?? undefined);
  const lastCell = sim.grid.shape.size - 1;
  sim.insert(body);
  for (const name of COLUMNS) sim.bodies[name][body.index] = checkNumber(name, numbers[name], -MOST, MOST);
  for (const name of NUMBERS) body[name] = checkNumber(name, numbers[name], -MOST, MOST);
  for (const name of WHOLE_NUMBERS)
    body[name] = checkWhole(name, numbers[name], name === 'from' || name === 'to' ? lastCell : MOST);
  for (const name of TRAITS) checkNumber(name, numbers[name], TRAIT_RANGES[name][0], TRAIT_RANGES[name][1]);
  setTraits(sim, body, numbers);
  checkWhole('blocker', numbers.blocker, count - 1, NOBODY);
  checkPoint(sim, { x: numbers.x, y: numbers.y });
  body.status = checkChoice('status', saved.status, STATUSES);
  body.announced = checkChoice('announced', saved.announced, STATUSES);
  body.stale = checkFlag('stale', saved.stale);
  body.yieldingTo = saved.yieldingTo === null ? null : checkName('yieldingTo', saved.yieldingTo);
  body.route = checkList('route', saved.route).map((cell) => checkWhole('A cell', cell, lastCell));
  if (body.route.length || body.yieldingTo) checkWhole('next', body.next, body.route.length - 1);
  body.random = restoreRandom(saved.random);
  for (const memory of checkList('seen', saved.seen)) {
    const { x, y } = checkPoint(sim, memory);
    body.seen ??= new Map();
    body.seen.set(checkName('id', memory.id), {
      x,
      y,
      step: checkWhole('step', memory.step),
      visible: checkFlag('visible', memory.visible),
    });
    sim.hasEyes = true;
  }
  const { heard } = saved;
  body.heard =
    heard === null
      ? null
      : {
          at: checkPoint(sim, heard),
          time: checkNumber('time', heard.time),
          volume: checkNumber('volume', heard.volume),
          source: heard.source === null ? null : checkName('source', heard.source),
        };
  body.claim = checkWhole('claim', saved.claim, lastCell, NOBODY);
  if (body.claim !== NOBODY) sim.claims.set(body.claim, body);
  sim.hold(body, true);
}

export function restoreSimulation(grid: Grid, save: unknown): Simulation {
  const saved = openSave(FORMAT, save) as unknown as SavedCrowd;
  // A bad grid is the caller's fault, and not the save's.
  createSimulation(grid, { seed: 0 });
  try {
    const { seed, stepsPerSecond, tiles } = saved;
    if (saved.grid !== describeGrid(grid))
      refuse("The save's grid", `"${describeGrid(grid)}", like this one`, saved.grid);
    const sim = createSimulation(grid, {
      seed: checkWhole('seed', seed, MOST, -MOST),
      stepsPerSecond: stepsPerSecond ?? null,
      tiles: tiles ?? null,
    });
    sim.steps = checkWhole('steps', saved.steps);
    // A save made by a listener holds the steps that its `advance` has yet to take.
    sim.pending = checkNumber('pending', saved.pending, -1, LIMITS.secondsAtOnce * sim.rate + 1);
    sim.untold = checkWhole('untold', saved.untold);
    const bodies = checkList('bodies', saved.bodies);
    for (const body of bodies) readBody(sim, body, bodies.length);
    for (const body of sim.list) {
      body.order = checkOrder(sim, body, bodies[body.index].order ?? refuse('order', 'an order', null));
      if (body.order.kind === 'patrol') checkWhole('leg', body.leg, body.order.points.length - 1);
    }
    const isInWall = sim.list.some((body) => !body.ground.isOpen(sim.cellOf(body)));
    if (checkFlag('edited', saved.edited) || isInWall) sim.versions.fill(-1);
    return sim;
  } catch (error) {
    if (!(error instanceof DenizenError)) throw error;
    throw new DenizenError('bad-save', `This crowd cannot be restored. ${error.message}`);
  }
}
