// The options that change what a step is, which no table can know of: turns, the corners of blocked cells, and the way
// out of a wall. Together they make a topology of their own, for Dijkstra's algorithm or A* to run on.
//
// Where turns count, it runs on states, `heading × size + cell`. Heading 0 is none, as at the start or after a link,
// so a cell's own number is also a state, and `state % size` is always the cell.

import type { Penalty, Topology } from '../graph/topology.js';
import { lowestBit } from '../grid/geometry.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import { checkCost } from '../validate.js';
import type { GridPathOptions } from './types.js';

export const HEADINGS = 9;
/** What `fewestTurns` adds to each turn during the search, as a share of the cheapest step. It only breaks ties. */
export const TIE_BREAK = 1e-7;

export interface StepRules {
  readonly countsTurns: boolean;
  /** False if they change nothing for a path that starts outside walls. */
  readonly alwaysApply: boolean;
  /** `Infinity` if no step enters a wall. */
  readonly escapeCost: number;
  readonly adjacent: Topology['adjacent'];
  /** The cost of a step between two states, without the penalty. The search adds `tieBreak` to each turn. */
  stepCost(from: number, to: number, tieBreak?: number): number;
}

export function stepRulesOf(
  movement: MovementGrid,
  penalty: Penalty | undefined,
  options: Omit<GridPathOptions, 'blocked' | 'extraCost'>,
): StepRules | undefined {
  const { shape, features, costs, size } = movement;
  const turnCost = checkCost('turnCost', options.turnCost ?? 0);
  const escapeCost = checkCost('escapeCost', options.escapeCost ?? Infinity);
  const countsTurns = Boolean(turnCost || options.fewestTurns);
  const hasCorners = options.blockedCorners && penalty && shape.moves === 'eight' && features.corners !== 'squeeze';
  const alwaysApply = Boolean(countsTurns || hasCorners);
  if (!alwaysApply && escapeCost === Infinity) return undefined;
  const nudge = TIE_BREAK * Math.min(features.leastCost, escapeCost || Infinity);
  const isLink = (from: number, to: number): boolean | undefined => features.linksFrom.get(from)?.has(to);

  function headingOf(from: number, to: number): number {
    const { width } = shape;
    return isLink(from, to) ? 0 : shape.heading(from % width, (from / width) | 0, to % width, (to / width) | 0);
  }

  function clipsCorner(from: number, to: number): boolean {
    const across = (to % shape.width) - (from % shape.width);
    if (!across || from + across === to || isLink(from, to)) return false;
    const free = [from + across, to - across].filter((cell) => penalty?.(cell) !== Infinity);
    if (free.length !== 1) return !free.length;
    return (
      features.corners === 'avoid' || movement.stepCost(from, free[0]) + movement.stepCost(free[0], to) === Infinity
    );
  }

  return {
    countsTurns,
    alwaysApply,
    escapeCost,
    adjacent(state, reversed, out): number {
      const cell = state % size;
      let count = movement.adjacent(cell, reversed, out);
      if (costs[cell] === Infinity) {
        const sides = shape.directionsAt(cell % shape.width, (cell / shape.width) | 0) & (shape.hex ? 0xff : 0x0f);
        for (let bits = sides & ~(features.fences?.[cell] ?? 0); bits; bits &= bits - 1) {
          const next = cell + shape.offsets[lowestBit(bits)];
          if (costs[next] === Infinity && movement.footprint(next).length) out[count++] = next;
        }
      }
      for (let i = 0; countsTurns && i < count; i++) out[i] += size * headingOf(cell, out[i]);
      return count;
    },
    stepCost(fromState, toState, tieBreak = nudge): number {
      const [from, to] = [fromState % size, toState % size];
      if (hasCorners && clipsCorner(from, to)) return Infinity;
      const turns = fromState >= size && toState >= size && fromState - from !== toState - to;
      return (costs[to] < Infinity ? movement.stepCost(from, to) : escapeCost) + (turns ? turnCost + tieBreak : 0);
    },
  };
}
