// Cuts a domain down to what bears on one goal, and packs its facts into a short row of numbers: flags thirty to a
// word, then the numeric facts. States that differ only in what cannot matter are then one state.
import type { PlannerStep, PlanningDomain, Requirement, StepEffect } from './domain.js';

const FLAGS_IN_WORD = 30;

/** With a mask, it holds when those bits of the column equal `least`; without, when the column is in the range. */
export interface PackedCondition {
  readonly column: number;
  readonly mask: number;
  readonly least: number;
  readonly most: number;
}

/** With a mask, it sets those bits of the column to `value`; without, it adds `value` or sets the column to it. */
export interface PackedEffect {
  readonly column: number;
  readonly mask: number;
  readonly adds: boolean;
  readonly value: number;
}

export function passes(tests: readonly PackedCondition[], rows: Float64Array, row: number): boolean {
  for (let i = 0; i < tests.length; i++) {
    const { column, mask, least, most } = tests[i];
    const value = rows[row + column];
    if (mask !== 0 ? (value & mask) !== least : value < least || value > most) return false;
  }
  return true;
}

export function apply(changes: readonly PackedEffect[], rows: Float64Array, row: number): void {
  for (let i = 0; i < changes.length; i++) {
    const { column, mask, adds, value } = changes[i];
    const before = rows[row + column];
    rows[row + column] = mask !== 0 ? (before & ~mask) | value : adds ? before + value : value;
  }
}

/** A fact matters if the goal or a step that matters reads it, and a step matters if it changes such a fact. */
function findRelevant(
  { steps }: PlanningDomain,
  goal: readonly Requirement[],
): { steps: Set<PlannerStep>; facts: Set<number> } {
  const facts = new Set(goal.map(({ fact }) => fact));
  const useful = new Set<PlannerStep>();
  const isRelevant = ({ fact }: StepEffect): boolean => facts.has(fact);
  for (let before = -1; before < useful.size; ) {
    before = useful.size;
    for (const step of steps) {
      if (useful.has(step) || !step.effects.some(isRelevant)) continue;
      useful.add(step);
      for (const { fact } of [...step.needs, ...step.extras.flatMap(({ when }) => when)]) facts.add(fact);
    }
  }
  return { steps: useful, facts };
}

export class StatePacking {
  /** The indexes of the steps that matter. */
  readonly steps: readonly number[];
  /** The facts that matter. A flag has its bit as its mask. */
  readonly locations = new Map<number, { readonly column: number; readonly mask: number }>();
  readonly width: number;

  constructor(domain: PlanningDomain, goal: readonly Requirement[]) {
    const relevant = findRelevant(domain, goal);
    this.steps = domain.steps.flatMap((step, index) => (relevant.steps.has(step) ? [index] : []));
    const flags = [...relevant.facts].filter((fact) => domain.facts[fact].isFlag);
    for (const [i, fact] of flags.entries()) {
      this.locations.set(fact, { column: Math.floor(i / FLAGS_IN_WORD), mask: 1 << (i % FLAGS_IN_WORD) });
    }
    let width = Math.ceil(flags.length / FLAGS_IN_WORD);
    for (const fact of relevant.facts)
      if (!this.locations.has(fact)) this.locations.set(fact, { column: width++, mask: 0 });
    this.width = width;
  }

  /** The requirements on the flags of one word become one test. */
  tests(requirements: readonly Requirement[]): PackedCondition[] {
    const tests = new Map<number, PackedCondition>();
    for (const { fact, least, most } of requirements) {
      const { column, mask } = this.locations.get(fact) as PackedCondition;
      const others = tests.get(column) ?? { mask: 0, least: 0 };
      tests.set(column, {
        column,
        mask: others.mask | mask,
        least: mask ? others.least | (least * mask) : least,
        most,
      });
    }
    return [...tests.values()];
  }

  changes(effects: readonly StepEffect[]): PackedEffect[] {
    const changes = new Map<number, PackedEffect>();
    for (const { fact, adds, value } of effects) {
      const location = this.locations.get(fact);
      if (!location) continue;
      const { column, mask } = location;
      const others = changes.get(column) ?? { mask: 0, value: 0 };
      changes.set(column, {
        column,
        mask: others.mask | mask,
        adds,
        value: mask ? others.value | (value * mask) : value,
      });
    }
    return [...changes.values()];
  }
}
