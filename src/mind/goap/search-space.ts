// What every search for one goal has in common: the steps that bear on it, in packed form, and how each of them helps.
import { helps, type PlanningDomain, type Requirement, type StepEffect } from './domain.js';
import { type PackedCondition, type PackedEffect, StatePacking } from './state-packing.js';

export interface PackedStep {
  readonly step: number;
  readonly needs: readonly PackedCondition[];
  readonly changes: readonly PackedEffect[];
  readonly extras: readonly { readonly when: readonly PackedCondition[]; readonly cost: number }[];
}

export interface Achiever {
  readonly step: number;
  /** One over the number of the goal's requirements that the step touches. */
  readonly share: number;
  /** What the step adds, or 0 if it meets the requirement outright. */
  readonly gain: number;
}

export interface GoalSpace {
  readonly locations: readonly { readonly fact: number; readonly column: number; readonly mask: number }[];
  readonly width: number;
  readonly goal: readonly PackedCondition[];
  readonly steps: readonly PackedStep[];
  /** Each of the goal's requirements, with the steps that help it. */
  readonly subgoals: readonly { readonly test: PackedCondition; readonly achievers: readonly Achiever[] }[];
}

export function createGoalSpace(domain: PlanningDomain, goal: readonly Requirement[]): GoalSpace {
  const packing = new StatePacking(domain, goal);
  // Setting a number to a value that falls short may still be a leap towards it.
  const mayHelp = (effect: StepEffect, requirement: Requirement): boolean =>
    effect.adds ? effect.value !== 0 : !domain.facts[effect.fact].isFlag || helps(effect, requirement);
  const achieversOf = (requirement: Requirement): Achiever[] =>
    packing.steps.flatMap((step) => {
      const { effects } = domain.steps[step];
      const effect = effects.find(({ fact }) => fact === requirement.fact);
      if (!effect || !mayHelp(effect, requirement)) return [];
      const touched = goal.filter(({ fact }) => effects.some((other) => other.fact === fact)).length;
      return [{ step, share: 1 / touched, gain: effect.adds ? effect.value : 0 }];
    });
  return {
    locations: [...packing.locations].map(([fact, location]) => ({ fact, ...location })),
    width: packing.width,
    goal: packing.tests(goal),
    steps: packing.steps.map((step) => {
      const { needs, effects, extras } = domain.steps[step];
      const packed = extras.map(({ when, cost }) => ({ when: packing.tests(when), cost }));
      return { step, needs: packing.tests(needs), changes: packing.changes(effects), extras: packed };
    }),
    subgoals: goal.map((requirement) => ({
      test: packing.tests([requirement])[0],
      achievers: achieversOf(requirement),
    })),
  };
}
