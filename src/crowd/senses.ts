// Sight, hearing, and the memory of both. They read positions at the last step, so the frame rate cannot change them.

import { cosDegrees } from '../nav/fov/cone.js';
import { inSight, isFencedOff } from '../nav/fov/shadowcast.js';
import { DX, DY, lowestBit } from '../nav/grid/geometry.js';
import type { CellGrid } from '../nav/grid/grid.js';
import type { Point } from '../nav/grid/types.js';
import { Dijkstra } from '../nav/search/dijkstra.js';
import type { CrowdBody, Memory } from './bodies.js';
import type { Simulation } from './simulation.js';
import type { LastSeen } from './types.js';

const LOOKS_PER_SECOND = 5;

export function canSee(sim: Simulation, body: CrowdBody, x: number, y: number): boolean {
  const { grid, bodies, span } = sim;
  const { index: i } = body;
  const length = sim.measure(body, x, y);
  if (length > body.sight || body.sight === 0) return false;
  const ahead = span.x * bodies.facingX[i] + span.y * bodies.facingY[i];
  if (ahead < (cosDegrees(body.sightAngle / 2) - 1e-9) * length) return false;
  return inSight(
    grid,
    Math.round(bodies.y[i]) * grid.width + Math.round(bodies.x[i]),
    Math.round(y) * grid.width + Math.round(x),
  );
}

/** Those whose turn it is look, remember and forget. */
export function lookAround(sim: Simulation): void {
  const { list, found, steps, events } = sim;
  const { x, y } = sim.bodies;
  const period = Math.ceil(sim.rate / LOOKS_PER_SECOND);
  for (let i = steps % period; i < list.length; i += period) {
    const body = list[i];
    if (body.sight === 0 && !body.seen?.size) continue;
    body.seen ??= new Map();
    const spotted: CrowdBody[] = [];
    for (let k = sim.findNear(sim.cellOf(body), Math.ceil(body.sight + body.ground.offset)) - 1; k >= 0; k--) {
      const j = found[k];
      if (j === i || !canSee(sim, body, x[j], y[j])) continue;
      const memory = body.seen.get(list[j].id);
      if (!memory?.visible) spotted.push(list[j]);
      else remember(sim, memory, j);
    }
    for (const { id, index } of spotted.sort((a, b) => a.index - b.index)) {
      body.seen.set(id, remember(sim, { x: 0.5, y: 0.5, step: 0, visible: true }, index));
      events.emit({ type: 'spotted', body: body.id, other: id });
    }
    for (const [id, memory] of body.seen) {
      if (memory.step === steps) continue;
      if (memory.visible) events.emit({ type: 'lostSight', body: body.id, other: id });
      memory.visible = false;
      if (steps - memory.step > body.memory * sim.rate) body.seen.delete(id);
    }
  }
}

function remember({ bodies, steps }: Simulation, memory: Memory, j: number): Memory {
  memory.x = bodies.x[j];
  memory.y = bodies.y[j];
  memory.step = steps;
  return memory;
}

export function sightingsOf(sim: Simulation, body: CrowdBody): LastSeen[] {
  return [...(body.seen ?? [])]
    .sort(([, a], [, b]) => b.step - a.step || sim.measure(body, a.x, a.y) - sim.measure(body, b.x, b.y))
    .map(([id, { x, y, step, visible }]) => ({ id, at: { x, y }, time: step / sim.rate, visible }));
}

const searches = new WeakMap<CellGrid, Dijkstra>();

/** Sound crosses whatever can be walked or seen through, such as a thicket or a moat, but no fence. */
function soundSearch(grid: CellGrid): Dijkstra {
  const { shape, width } = grid;
  const carries = (cell: number): boolean => grid.costs[cell] < Infinity || !grid.stopsSight(cell);
  return new Dijkstra({
    size: shape.size,
    adjacent(cell, _reversed, out, costs = []): number {
      const [x, y] = [cell % width, (cell / width) | 0];
      let count = 0;
      for (let bits = shape.hex ? shape.directionsAt(x, y) : 0xff; bits; bits &= bits - 1) {
        const d = lowestBit(bits);
        const next = cell + shape.offsets[d];
        if (!shape.contains(x + DX[d], y + DY[d]) || !carries(next) || isFencedOff(grid, cell, next)) continue;
        if (d >= 4 && !shape.hex && !carries(cell + DX[d]) && !carries(next - DX[d])) continue;
        costs[count] = d < 4 ? 1 : shape.diagonal;
        out[count++] = next;
      }
      return count;
    },
  });
}

export function makeNoise(
  sim: Simulation,
  at: Point,
  source: CrowdBody | undefined,
  loudness: number,
): (Point & { volume: number })[] {
  const { grid, bodies } = sim;
  const search = searches.get(grid) ?? soundSearch(grid);
  searches.set(grid, search);
  search.reset().addSource(grid.shape.cellNear(at)).run({ budget: loudness });
  for (const body of sim.near(at.x, at.y, loudness + 2)) {
    const volume = loudness - search.costOf(grid.shape.cellNear({ x: bodies.x[body.index], y: bodies.y[body.index] }));
    if (volume <= 0 || body === source) continue;
    body.heard = { at: { ...at }, time: sim.steps / sim.rate, volume, source: source?.id ?? null };
    sim.events.emit({ type: 'heard', body: body.id, ...body.heard, at: { ...at } });
  }
  return Array.from(search.settled.subarray(0, search.count), (cell) => ({
    ...grid.shape.pointOf(cell),
    volume: loudness - search.costOf(cell),
  })).filter(({ volume }) => volume > 0);
}
