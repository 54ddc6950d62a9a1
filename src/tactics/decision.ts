import type { Why, WhyTerm } from '../core/why.js';
import type { Point } from '../nav/grid/types.js';
import type { AnyStep, AttackStep, MoveStep } from './rules.js';

/** What a brain wants a unit to do with its turn. No steps means that it waits. */
export interface Decision<Step extends AnyStep = AttackStep> {
  readonly unit: string;
  readonly steps: readonly (MoveStep | AttackStep | Step)[];
  /** Built when it is first read. */
  readonly why: Why;
}

/** A decision in the making, to spread over frames. The battle must stand still until it is made. */
export interface Thinking<Result> {
  /** Weighs about this many units' turns (default 1). Returns the result once there is one. */
  step(positions?: number): Result | undefined;
}

/** The best that a unit could do by ending its move on a cell. */
export interface CellScore<Step extends AnyStep = AttackStep> {
  readonly at: Point;
  readonly score: number;
  /** The action that it would take there, if any. */
  readonly step: AttackStep | Step | null;
  readonly terms: readonly WhyTerm[];
}
