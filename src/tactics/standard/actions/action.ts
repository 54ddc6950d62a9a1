import type * as z from 'zod/mini';
import type { Point } from '../../../nav/grid/types.js';
import type { AnyStep, Forecast } from '../../rules.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';

/** Why a step is illegal. It is a function because brains try many steps, and never read the words. */
export type Refusal = () => string;

/** How a step names what it is aimed at. */
export interface Targeting<Step, Target> {
  /** Refuses a target that does not exist, or that the unit's team cannot see. */
  check(state: BattleState, unit: Fighter, step: Step): void;
  /** The target of a step that has passed `check`. */
  find(state: BattleState, step: Step): Target;
}

/** One kind of action. `from` is where the unit would stand, which need not be where it is. */
export interface ActionRule<Step extends AnyStep, Target = Fighter> {
  /** The step, as a host sends it. */
  readonly schema: z.ZodMiniType<Step> & z.core.$ZodTypeDiscriminable;
  readonly targeting: Targeting<Step, Target>;
  /** The steps of this kind that a unit might aim at a target. Those that `refusal` passes are offered. */
  candidates(unit: Fighter, target: Target): readonly Step[];
  /** Nothing if the step is legal. The same test filters a brain's options and checks a player's orders. */
  refusal(state: BattleState, unit: Fighter, from: Point, target: Target, step: Step): Refusal | undefined;
  /** What a legal step is likely to do. In fog, `state` holds only what the unit's team knows. */
  forecast(state: BattleState, unit: Fighter, from: Point, target: Target, step: Step): Forecast<Step>;
  /** Carries out a legal step, from where the unit now stands. */
  perform(draft: Draft, unit: Fighter, target: Target, step: Step): void;
}

/** One kind of action that is aimed at a cell. */
export interface CellActionRule<Step extends AnyStep> extends Omit<ActionRule<Step, Point>, 'candidates'> {
  /** The steps of this kind that a unit might take. Brains ask for `onlyUseful` ones, since there may be very many. */
  candidates(state: BattleState, unit: Fighter, from: Point, onlyUseful: boolean): readonly Step[];
}
