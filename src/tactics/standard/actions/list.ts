import type { Point } from '../../../nav/grid/types.js';
import type { Forecast } from '../../rules.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { refuse } from '../state/state.js';
import { abilityAction } from './ability.js';
import type { ActionRule } from './action.js';
import { attackAction } from './attack.js';
import { healAction } from './heal.js';
import type { BattleAction } from './steps.js';

/** Every kind of action, in the order in which they are offered. The compiler matches it with `BattleAction`. */
const ACTIONS: { readonly [Step in BattleAction as Step['kind']]: ActionRule<Step> } = {
  attack: attackAction,
  heal: healAction,
  ability: abilityAction,
};

const RULES: readonly ActionRule<BattleAction>[] = Object.values(ACTIONS);

export const ACTION_SCHEMAS = RULES.map(({ schema }) => schema);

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

/** Throws the reason why a unit may not take an action from a cell, if there is one. */
export function checkAction(state: BattleState, unit: Fighter, from: Point, step: BattleAction): void {
  const rule: ActionRule<BattleAction> = ACTIONS[step.kind];
  rule.targeting.check(state, unit, step);
  const refusal = rule.refusal(state, unit, from, rule.targeting.find(state, step), step);
  if (refusal) refuse(refusal());
}

export function performAction(draft: Draft, unit: Fighter, step: BattleAction): void {
  const rule: ActionRule<BattleAction> = ACTIONS[step.kind];
  rule.perform(draft, unit, rule.targeting.find(draft.state, step), step);
}
