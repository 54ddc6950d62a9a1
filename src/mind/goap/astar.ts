// A* from the present facts to a goal.
//
// The estimate shares each step's cost evenly among the goal's requirements that it helps, then adds up, for each
// requirement that is unmet, the least that meeting it could cost. No step lowers the estimate by more than it costs,
// so the first plan found is the cheapest. The estimate is inflated by a billionth, which makes the search go deep
// among equal plans instead of trying every order of independent steps. Its plain twin is in planner.test.ts.
import type { Memory } from '../runtime/slots.js';
import { isUsable, type Situation } from './domain.js';
import { Frontier } from './open-set.js';
import type { Helper, Move, Space } from './search-space.js';
import { apply, passes, type Test } from './state-packing.js';

export type Outcome = 'found' | 'impossible' | 'unfinished';

const DEPTH_FIRST = 1 + 1e-9;

/** One of the goal's requirements, with the steps that help it and their prices in the present search. */
interface Aim {
  readonly test: Test;
  readonly helpers: readonly Helper[];
  outright: number;
  perUnitUp: number;
  perUnitDown: number;
}

export class Search {
  /** The latest plan that was found, as indexes of steps, and what it costs. */
  readonly plan: number[] = [];
  cost = 0.5;
  expanded = 0;
  private readonly places: Space['places'];
  private readonly width: number = 0;
  private readonly goal: readonly Test[];
  private readonly moves: readonly Move[];
  private readonly aims: readonly Aim[];
  private readonly frontier: Frontier;
  private readonly situation: Situation;

  constructor({ places, width, goal, moves, aims }: Space, situation: Situation) {
    this.situation = situation;
    this.places = places;
    this.width = width;
    this.frontier = new Frontier(width);
    this.goal = goal;
    this.moves = moves;
    this.aims = aims.map(({ test, helpers }) => ({
      test,
      helpers,
      outright: Infinity,
      perUnitUp: Infinity,
      perUnitDown: Infinity,
    }));
  }

  /** Starts a search from the facts in memory. */
  begin(memory: Memory): void {
    const { frontier } = this;
    const { rows } = frontier;
    this.price(memory);
    this.expanded = 0;
    frontier.clear();
    for (let column = 0; column < this.width; column++) rows[column] = 0;
    for (const { fact, column, mask } of this.places) {
      const value = memory[this.situation.facts + fact];
      rows[column] += mask === 0 ? value : value === 1 ? mask : 0;
    }
    frontier.intern();
    frontier.costs[0] = 0;
    frontier.push(0, 0);
  }

  /** Goes on until `most` states have been expanded since the beginning. Where it pauses never changes its plan. */
  proceed(memory: Memory, most: number): Outcome {
    const { frontier, goal, width } = this;
    for (; ; this.expanded++) {
      const state = frontier.pop();
      if (state < 0) return 'impossible';
      if (passes(goal, frontier.rows, state * width)) return this.retrace(state);
      if (this.expanded >= most) {
        frontier.push(state, 0);
        return 'unfinished';
      }
      this.expand(state, memory);
    }
  }

  private price(memory: Memory): void {
    for (const aim of this.aims) {
      aim.outright = aim.perUnitUp = aim.perUnitDown = Infinity;
      for (const { step, share, gain } of aim.helpers) {
        const cost = memory[this.situation.costs + step];
        if (!isUsable(cost)) continue;
        if (gain === 0) aim.outright = Math.min(aim.outright, cost * share);
        else if (gain > 0) aim.perUnitUp = Math.min(aim.perUnitUp, (cost * share) / gain);
        else aim.perUnitDown = Math.min(aim.perUnitDown, (cost * share) / -gain);
      }
    }
  }

  private expand(state: number, memory: Memory): void {
    const { frontier, moves, width } = this;
    const row = state * width;
    for (let i = 0; i < moves.length; i++) {
      const { step, needs, changes, extras } = moves[i];
      const { rows } = frontier;
      if (!passes(needs, rows, row)) continue;
      const own = memory[this.situation.costs + step];
      if (!isUsable(own)) continue;
      let cost = frontier.costs[state] + own;
      for (let j = 0; j < extras.length; j++) if (passes(extras[j].when, rows, row)) cost += extras[j].cost;
      const draft = frontier.size * width;
      for (let column = 0; column < width; column++) rows[draft + column] = rows[row + column];
      apply(changes, rows, draft);
      const next = frontier.intern();
      if (cost >= frontier.costs[next]) continue;
      frontier.costs[next] = cost;
      frontier.parents[next] = state;
      frontier.steps[next] = step;
      const estimate = this.estimate(next * width);
      if (estimate < Infinity) frontier.push(next, cost + estimate * DEPTH_FIRST);
    }
  }

  private estimate(row: number): number {
    const { aims, frontier } = this;
    let sum = 0;
    for (let i = 0; i < aims.length; i++) {
      const { test, outright, perUnitUp, perUnitDown } = aims[i];
      const value = frontier.rows[row + test.column];
      if (test.mask !== 0) sum += (value & test.mask) === test.least ? 0 : outright;
      else if (value < test.least) sum += Math.min(outright, (test.least - value) * perUnitUp || 0);
      else if (value > test.most) sum += Math.min(outright, (value - test.most) * perUnitDown || 0);
    }
    return sum;
  }

  private retrace(end: number): Outcome {
    const { plan, frontier } = this;
    let length = 0;
    for (let state = end; state > 0; state = frontier.parents[state]) length++;
    if (plan.length !== length) plan.length = length;
    for (let state = end; state > 0; state = frontier.parents[state]) plan[--length] = frontier.steps[state];
    this.cost = frontier.costs[end];
    return 'found';
  }
}
