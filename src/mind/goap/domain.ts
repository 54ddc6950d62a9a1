// What a planner reasons about. True and false are the numbers 1 and 0, so one form serves both sorts of fact.
import { formatNumber } from '../../core/why.js';

export interface PlannerFact {
  readonly name: string;
  readonly isFlag: boolean;
}

/** Holds when a fact is from `least` to `most`. */
export interface Requirement {
  readonly fact: number;
  readonly least: number;
  readonly most: number;
}

export interface StepEffect {
  readonly fact: number;
  /** Whether `value` is added to the fact, or replaces it. */
  readonly adds: boolean;
  readonly value: number;
}

export interface PlannerStep {
  readonly name: string;
  readonly needs: readonly Requirement[];
  readonly effects: readonly StepEffect[];
  /** The facts of its effects. */
  readonly changes: ReadonlySet<number>;
  /** Costs on top of its own, at the points of a plan where their requirements hold. */
  readonly extras: readonly { readonly when: readonly Requirement[]; readonly cost: number }[];
}

export interface PlanningDomain {
  readonly facts: readonly PlannerFact[];
  readonly steps: readonly PlannerStep[];
}

/**
 * A situation is a stretch of an agent's memory: each fact's value from `facts` on, and each step's cost from `costs`
 * on. A step whose cost is not from 0 up to Infinity cannot be used.
 */
export interface WorldStateSlots {
  readonly facts: number;
  readonly costs: number;
}

export const GUARD_FAILED = -1;
export const FAILED = -2;

export function isUsable(cost: number): boolean {
  return cost >= 0 && cost < Infinity;
}

export function holds({ least, most }: Requirement, value: number): boolean {
  return value >= least && value <= most;
}

export function allHold(requirements: readonly Requirement[], values: readonly number[], offset: number): boolean {
  for (const requirement of requirements) if (!holds(requirement, values[offset + requirement.fact])) return false;
  return true;
}

/** Whether an effect can turn a requirement from false to true. */
export function helps({ fact, adds, value }: StepEffect, requirement: Requirement): boolean {
  if (fact !== requirement.fact) return false;
  if (!adds) return holds(requirement, value);
  return value > 0 ? requirement.least > -Infinity : value < 0 && requirement.most < Infinity;
}

function reads({ needs, extras }: PlannerStep, fact: number): boolean {
  return [needs, ...extras.map(({ when }) => when)].some((list) => list.some((need) => need.fact === fact));
}

function disturbs(step: PlannerStep, other: PlannerStep): boolean {
  return step.effects.some(
    ({ fact, adds }) => reads(other, fact) || other.effects.some((own) => own.fact === fact && !(adds && own.adds)),
  );
}

/** Moves a step to the front of a plan, if it and those before it are independent, so that it need not be abandoned. */
export function bringForward(step: number, plan: number[], { steps }: PlanningDomain): void {
  const index = plan.indexOf(step);
  const clashes = (other: number): boolean =>
    disturbs(steps[step], steps[other]) || disturbs(steps[other], steps[step]);
  if (index > 0 && !plan.slice(0, index).some(clashes)) plan.unshift(...plan.splice(index, 1));
}

export function describeRequirement({ facts }: PlanningDomain, { fact, least, most }: Requirement): string {
  const { name, isFlag } = facts[fact];
  if (isFlag) return least === 1 ? name : `not ${name}`;
  if (least === most) return `${name} exactly ${formatNumber(least)}`;
  if (most === Infinity) return `${name} at least ${formatNumber(least)}`;
  return least === -Infinity
    ? `${name} at most ${formatNumber(most)}`
    : `${name} from ${formatNumber(least)} to ${formatNumber(most)}`;
}
