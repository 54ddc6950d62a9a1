import type { Point } from '../../../nav/grid/types.js';
import type { AttackStep } from '../../rules.js';

/** An action under the standard rules. */
export type BattleAction =
  | AttackStep
  | { readonly kind: 'heal'; readonly target: string }
  | { readonly kind: 'ability'; readonly ability: string; readonly target: string }
  /** An ability that has a `shape` or a `summon`. A line or a cone may be aimed at any cell that it would cover. */
  | { readonly kind: 'cast'; readonly ability: string; readonly at: Point; readonly target?: never }
  /** Opens a door or a chest. */
  | { readonly kind: 'open'; readonly at: Point; readonly target?: never };
