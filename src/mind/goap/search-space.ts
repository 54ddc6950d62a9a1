// What every search for one goal has in common: the steps that bear on it, in packed form, and how each of them helps.
import { type Domain, type Effect, helps, type Requirement } from './domain.js';
import { type Change, Packing, type Test } from './state-packing.js';

export interface Move {
  readonly step: number;
  readonly needs: readonly Test[];
  readonly changes: readonly Change[];
  readonly extras: readonly { readonly when: readonly Test[]; readonly cost: number }[];
}

export interface Helper {
  readonly step: number;
  /** One over the number of the goal's requirements that the step touches. */
  readonly share: number;
  /** What the step adds, or 0 if it meets the requirement outright. */
  readonly gain: number;
}

export interface Space {
  readonly places: readonly { readonly fact: number; readonly column: number; readonly mask: number }[];
  readonly width: number;
  readonly goal: readonly Test[];
  readonly moves: readonly Move[];
  /** Each of the goal's requirements, with the steps that help it. */
  readonly aims: readonly { readonly test: Test; readonly helpers: readonly Helper[] }[];
}

export function spaceFor(domain: Domain, goal: readonly Requirement[]): Space {
  const packing = new Packing(domain, goal);
  // Setting a number to a value that falls short may still be a leap towards it.
  const mayHelp = (effect: Effect, requirement: Requirement): boolean =>
    effect.adds ? effect.value !== 0 : !domain.facts[effect.fact].isFlag || helps(effect, requirement);
  const helpersOf = (requirement: Requirement): Helper[] =>
    packing.steps.flatMap((step) => {
      const { effects } = domain.steps[step];
      const effect = effects.find(({ fact }) => fact === requirement.fact);
      if (!effect || !mayHelp(effect, requirement)) return [];
      const touched = goal.filter(({ fact }) => effects.some((other) => other.fact === fact)).length;
      return [{ step, share: 1 / touched, gain: effect.adds ? effect.value : 0 }];
    });
  return {
    places: [...packing.places].map(([fact, place]) => ({ fact, ...place })),
    width: packing.width,
    goal: packing.tests(goal),
    moves: packing.steps.map((step) => {
      const { needs, effects, extras } = domain.steps[step];
      const packed = extras.map(({ when, cost }) => ({ when: packing.tests(when), cost }));
      return { step, needs: packing.tests(needs), changes: packing.changes(effects), extras: packed };
    }),
    aims: goal.map((requirement) => ({ test: packing.tests([requirement])[0], helpers: helpersOf(requirement) })),
  };
}
