import type { Graph } from '../graph/graph.js';
import type { Grid, Mover, Point } from '../grid/types.js';
import type { Dijkstra } from '../search/dijkstra.js';
import { type AnyMap, FIELD_KEYS, openQuery } from '../search/options.js';
import type { SearchSpace } from '../search/space.js';
import type { Field, FleeOptions, PathOptions } from '../search/types.js';
import { checkList, refuse } from '../validate.js';
import { BoxField, listField, pathToSource } from './distance-field.js';

/** Any more, and the worth of a distant cell could overflow. */
const MAX_DARING = 1e9;

/** A distance and flow field toward the nearest of some goals. A `budget` bounds its time and memory. */
export function createField(grid: Grid, goals: Iterable<Point>, options?: PathOptions & Mover): Field;
export function createField<Node>(graph: Graph<Node>, goals: Iterable<Node>, options?: PathOptions<Node>): Field<Node>;
export function createField<Place>(map: AnyMap, goals: Iterable<Place>, options?: PathOptions<Place>): Field<Place> {
  const { space, budget, penalty, rules } = openQuery(map, options, FIELD_KEYS);
  const sources = checkList('goals', goals).map((goal) => space.cellOf(goal));
  const dijkstra = space.pool.take().reset();
  for (const source of sources) dijkstra.addSource(source);
  dijkstra.run({ budget, penalty, stepCost: rules?.stepCost, reversed: true });
  return keepField(space, dijkstra);
}

/**
 * A field that leads away from threats, and out of dead ends. It covers what the threats can reach within the `budget`,
 * and its `costAt` is lower where it is safer.
 *
 * It never leads onto a threat.
 */
export function createFleeField(grid: Grid, threats: Iterable<Point>, options?: FleeOptions & Mover): Field;
export function createFleeField<Node>(
  graph: Graph<Node>,
  threats: Iterable<Node>,
  options?: FleeOptions<Node>,
): Field<Node>;
export function createFleeField<Place>(
  map: AnyMap,
  threats: Iterable<Place>,
  options?: FleeOptions<Place>,
): Field<Place> {
  const { space, budget, penalty, rules } = openQuery(map, options, [...FIELD_KEYS, 'daring']);
  const daring = options?.daring ?? 1.2;
  if (!Number.isFinite(daring) || daring <= 1) refuse('daring', 'a number above 1', daring);
  if (daring > MAX_DARING) refuse('daring', `at most ${MAX_DARING}`, daring);
  const sources = new Set(checkList('threats', threats).map((threat) => space.cellOf(threat)));
  const [danger, flight] = [space.pool.take().reset(), space.pool.take().reset()];
  for (const source of sources) danger.addSource(source);
  danger.run({ budget });
  // A cell is worth `daring` times its distance from the threats. A unit heads for the cell whose worth most exceeds
  // the cost of getting there.
  for (const cell of danger.settled.subarray(0, danger.count)) flight.addSource(cell, 0 - daring * danger.costOf(cell));
  flight.run({
    reversed: true,
    stepCost: rules?.stepCost,
    penalty: (cell) => (sources.has(cell) ? Infinity : (penalty?.(cell) ?? 0)),
    estimate: (cell) => (danger.costOf(cell) < Infinity ? 0 : Infinity),
  });
  space.pool.give(danger);
  return keepField(space, flight);
}

/** Copies a flood out, and gives it back. */
function keepField<Place>(space: SearchSpace<Place>, dijkstra: Dijkstra): Field<Place> {
  const field = space.shape ? new BoxField(space.shape, dijkstra) : listField(dijkstra);
  space.pool.give(dijkstra);
  return {
    costAt: (place) => field.costOf(space.cellOf(place)),
    next(place): Place | null {
      const next = field.parentOf(space.cellOf(place));
      return next < 0 ? null : space.placeOf(next);
    },
    pathFrom: (place) => pathToSource(space, field, place),
  };
}
