// A* from the present facts to a goal.
//
// The estimate shares each step's cost evenly among the goal's requirements that it helps, then adds up, for each
// requirement that is unmet, the least that meeting it could cost. No step lowers the estimate by more than it costs,
// so the first plan found is the cheapest. The estimate is inflated by a billionth, which makes the search go deep
// among equal plans instead of trying every order of independent steps. Its plain twin is in planner.test.ts.
import type { AgentMemory } from '../runtime/slots.js';
import { isUsable, type WorldStateSlots } from './domain.js';
import { OpenSet } from './open-set.js';
import type { Achiever, GoalSpace, PackedStep } from './search-space.js';
import { apply, type PackedCondition, passes } from './state-packing.js';

export type PlanOutcome = 'found' | 'impossible' | 'unfinished';

const TIE_BREAK = 1 + 1e-9;

/** One of the goal's requirements, with the steps that help it and their prices in the present search. */
interface Subgoal {
  readonly test: PackedCondition;
  readonly achievers: readonly Achiever[];
  setCost: number;
  perUnitUp: number;
  perUnitDown: number;
}

export class PlanSearch {
  /** The latest plan that was found, as indexes of steps, and what it costs. */
  readonly plan: number[] = [];
  cost = 0.5;
  expanded = 0;
  private readonly locations: GoalSpace['locations'];
  private readonly width: number = 0;
  private readonly goal: readonly PackedCondition[];
  private readonly steps: readonly PackedStep[];
  private readonly subgoals: readonly Subgoal[];
  private readonly open: OpenSet;
  private readonly worldState: WorldStateSlots;

  constructor({ locations, width, goal, steps, subgoals }: GoalSpace, worldState: WorldStateSlots) {
    this.worldState = worldState;
    this.locations = locations;
    this.width = width;
    this.open = new OpenSet(width);
    this.goal = goal;
    this.steps = steps;
    this.subgoals = subgoals.map(({ test, achievers }) => ({
      test,
      achievers,
      setCost: Infinity,
      perUnitUp: Infinity,
      perUnitDown: Infinity,
    }));
  }

  /** Starts a search from the facts in memory. */
  begin(memory: AgentMemory): void {
    const { open } = this;
    const { rows } = open;
    this.priceSubgoals(memory);
    this.expanded = 0;
    open.clear();
    for (let column = 0; column < this.width; column++) rows[column] = 0;
    for (const { fact, column, mask } of this.locations) {
      const value = memory[this.worldState.facts + fact];
      rows[column] += mask === 0 ? value : value === 1 ? mask : 0;
    }
    open.intern();
    open.costs[0] = 0;
    open.push(0, 0);
  }

  /** Goes on until `most` states have been expanded since the beginning. Where it pauses never changes its plan. */
  advance(memory: AgentMemory, most: number): PlanOutcome {
    const { open, goal, width } = this;
    for (; ; this.expanded++) {
      const state = open.pop();
      if (state < 0) return 'impossible';
      if (passes(goal, open.rows, state * width)) return this.retrace(state);
      if (this.expanded >= most) {
        open.push(state, 0);
        return 'unfinished';
      }
      this.expand(state, memory);
    }
  }

  private priceSubgoals(memory: AgentMemory): void {
    for (const subgoal of this.subgoals) {
      subgoal.setCost = subgoal.perUnitUp = subgoal.perUnitDown = Infinity;
      for (const { step, share, gain } of subgoal.achievers) {
        const cost = memory[this.worldState.costs + step];
        if (!isUsable(cost)) continue;
        if (gain === 0) subgoal.setCost = Math.min(subgoal.setCost, cost * share);
        else if (gain > 0) subgoal.perUnitUp = Math.min(subgoal.perUnitUp, (cost * share) / gain);
        else subgoal.perUnitDown = Math.min(subgoal.perUnitDown, (cost * share) / -gain);
      }
    }
  }

  private expand(state: number, memory: AgentMemory): void {
    const { open, steps, width } = this;
    const row = state * width;
    for (let i = 0; i < steps.length; i++) {
      const { step, needs, changes, extras } = steps[i];
      const { rows } = open;
      if (!passes(needs, rows, row)) continue;
      const own = memory[this.worldState.costs + step];
      if (!isUsable(own)) continue;
      let cost = open.costs[state] + own;
      for (let j = 0; j < extras.length; j++) if (passes(extras[j].when, rows, row)) cost += extras[j].cost;
      const candidate = open.size * width;
      for (let column = 0; column < width; column++) rows[candidate + column] = rows[row + column];
      apply(changes, rows, candidate);
      const next = open.intern();
      if (cost >= open.costs[next]) continue;
      open.costs[next] = cost;
      open.parents[next] = state;
      open.steps[next] = step;
      const estimate = this.estimate(next * width);
      if (estimate < Infinity) open.push(next, cost + estimate * TIE_BREAK);
    }
  }

  private estimate(row: number): number {
    const { subgoals, open } = this;
    let sum = 0;
    for (let i = 0; i < subgoals.length; i++) {
      const { test, setCost, perUnitUp, perUnitDown } = subgoals[i];
      const value = open.rows[row + test.column];
      if (test.mask !== 0) sum += (value & test.mask) === test.least ? 0 : setCost;
      else if (value < test.least) sum += Math.min(setCost, (test.least - value) * perUnitUp || 0);
      else if (value > test.most) sum += Math.min(setCost, (value - test.most) * perUnitDown || 0);
    }
    return sum;
  }

  private retrace(end: number): PlanOutcome {
    const { plan, open } = this;
    let length = 0;
    for (let state = end; state > 0; state = open.parents[state]) length++;
    if (plan.length !== length) plan.length = length;
    for (let state = end; state > 0; state = open.parents[state]) plan[--length] = open.steps[state];
    this.cost = open.costs[end];
    return 'found';
  }
}
