import type { AttackStep } from '../../rules.js';

/** An action under the standard rules. */
export type BattleAction =
  | AttackStep
  | { readonly kind: 'heal'; readonly target: string }
  | { readonly kind: 'ability'; readonly ability: string; readonly target: string };
