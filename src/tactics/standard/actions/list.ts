import type { Point } from '../../../nav/grid/types.js';
import type { Forecast } from '../../rules.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { refuse } from '../state/state.js';
import { abilityAction } from './ability.js';
import type { ActionRule, CellActionRule } from './action.js';
import { attackAction } from './attack.js';
import { castAction } from './cast.js';
import { healAction } from './heal.js';
import { openAction } from './open.js';
import type { BattleAction } from './steps.js';

type CellStep = Extract<BattleAction, { at: Point }>;
type UnitStep = Exclude<BattleAction, CellStep>;

/** Every kind of action on a unit, in the order in which they are offered. The compiler matches it with `BattleAction`. */
const ACTIONS: { readonly [Step in UnitStep as Step['kind']]: ActionRule<Step> } = {
  attack: attackAction,
  heal: healAction,
  ability: abilityAction,
};

/** The same, for actions at a cell. */
const CELL_ACTIONS: { readonly [Step in CellStep as Step['kind']]: CellActionRule<Step> } = {
  cast: castAction,
  open: openAction,
};

const RULES: readonly ActionRule<UnitStep>[] = Object.values(ACTIONS);
const CELL_RULES: readonly CellActionRule<CellStep>[] = Object.values(CELL_ACTIONS);
const BY_KIND: Record<BattleAction['kind'], Omit<ActionRule<BattleAction, unknown>, 'candidates'>> = {
  ...ACTIONS,
  ...CELL_ACTIONS,
};

export const ACTION_SCHEMAS = Object.values(BY_KIND).map(({ schema }) => schema);

/** Every legal action on a target from a cell, with what it is likely to do. */
export function actionsOn(state: BattleState, unit: Fighter, from: Point, target: Fighter): Forecast<BattleAction>[] {
  const forecasts: Forecast<BattleAction>[] = [];
  for (const rule of RULES) {
    for (const step of rule.candidates(unit, target)) {
      if (!rule.refusal(state, unit, from, target, step))
        forecasts.push(rule.forecast(state, unit, from, target, step));
    }
  }
  return forecasts;
}

/** The legal actions at cells: all of them, or `onlyUseful` ones. */
export function actionsAtCells(
  state: BattleState,
  unit: Fighter,
  from: Point,
  onlyUseful: boolean,
): Forecast<BattleAction>[] {
  const forecasts: Forecast<BattleAction>[] = [];
  for (const rule of CELL_RULES) {
    for (const step of rule.candidates(state, unit, from, onlyUseful)) {
      if (!rule.refusal(state, unit, from, step.at, step))
        forecasts.push(rule.forecast(state, unit, from, step.at, step));
    }
  }
  return forecasts;
}

/** Throws the reason why a unit may not take an action from a cell, if there is one. */
export function checkAction(state: BattleState, unit: Fighter, from: Point, step: BattleAction): void {
  const rule = BY_KIND[step.kind];
  rule.targeting.check(state, unit, step);
  const refusal = rule.refusal(state, unit, from, rule.targeting.find(state, step), step);
  if (refusal) refuse(refusal());
}

export function performAction(draft: Draft, unit: Fighter, step: BattleAction): void {
  const rule = BY_KIND[step.kind];
  rule.perform(draft, unit, rule.targeting.find(draft.state, step), step);
}
