// An ability as the rules use it. `effects/list.ts` compiles one from its settings, once for each battle.

import type { Point } from '../../../nav/grid/types.js';
import type { Impact } from '../../rules.js';
import type { Draft } from './draft.js';
import type { Fighter } from './fighter.js';
import type { BattleState } from './state.js';

/** One thing that an ability does to each unit that it touches. */
export interface AbilityEffect {
  /** The hit points that it takes or restores at once. They count toward its user's value. */
  readonly power?: number;
  /** Brains treat a unit that can aim it at allies as a healer. */
  readonly heals?: boolean;
  /** The strike that it makes, for brains to count as a threat. */
  strike?(user: Fighter): StrikeStats;
  /** Roughly what one use is worth, in hit points. Brains save a scarce ability in proportion. */
  worth(user: Fighter): number;
  /** What it is likely to do to `target`, if its user stands at `from`. */
  forecast(state: BattleState, user: Fighter, from: Point, target: Fighter): Partial<Impact>;
  /** Does it. Returns false for a miss, which spares the target the ability's later effects. */
  apply(draft: Draft, user: Fighter, target: Fighter, splash: boolean): boolean;
}

/** The stats that one strike is made with. */
export interface StrikeStats {
  readonly attack: number;
  readonly accuracy: number;
}

export interface Ability {
  readonly on: 'enemy' | 'ally' | 'self';
  /** If missing, its user's own. */
  readonly range: readonly [min: number, max: number] | undefined;
  readonly area: number;
  readonly cost: number;
  readonly cooldown: number;
  readonly uses: number | undefined;
  /** In the order in which they apply. */
  readonly effects: readonly AbilityEffect[];
}
