// An ability as the rules use it. `effects/list.ts` compiles one from its settings, once for each battle.

import type { Point } from '../../../nav/grid/types.js';
import type { Impact } from '../../rules.js';
import type { UnitSettings } from '../settings.js';
import type { Draft } from './draft.js';
import type { Fighter } from './fighter.js';
import type { BattleState } from './state.js';

/** Where a push comes from. */
export interface PushOrigin {
  readonly at: Point;
  readonly size: number;
}

/** One thing that an ability does to each unit that it touches. */
export interface AbilityEffect {
  /** The hit points that it takes or restores at once. They count toward its user's value. */
  readonly power?: number;
  /** Brains treat a unit that can aim it at allies as a healer. */
  readonly heals?: boolean;
  readonly stuns?: boolean;
  /** The cells that it moves a unit away from the origin. Below 0 for a pull. */
  readonly pushes?: number;
  /** Its worth is in what it lets others do, which no `Impact` can state. */
  readonly indirect?: boolean;
  /** Why it would do nothing to a target, as the rest of a sentence about that target. */
  whyIdle?(state: BattleState, user: Fighter, target: Fighter): string | undefined;
  /** The strike that it makes, for brains to count as a threat. */
  strike?(user: Fighter): StrikeStats;
  /** Roughly what one use is worth, in hit points. Brains save a scarce ability in proportion. */
  worth(user: Fighter): number;
  /** What it is likely to do to `target`, if its user stands at `from`. */
  forecast?(state: BattleState, user: Fighter, from: Point, target: Fighter): Partial<Impact>;
  /** Does it. Returns false for a miss, which spares the target the ability's later effects. */
  apply(draft: Draft, user: Fighter, target: Fighter, how: { splash: boolean; origin: PushOrigin }): boolean;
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
  /** It is aimed at a cell if it has a shape, and otherwise at a unit. */
  readonly shape: 'blast' | 'line' | 'cone' | undefined;
  /** How far apart the units that it touches can stand, roughly. It is 0 if it touches only one. */
  readonly spread: number;
  /** The unit that it brings, but for its team and cell. */
  readonly summon: UnitSettings | undefined;
  /** What one effect does depends on another, so a forecast has to play them out. */
  readonly isRehearsed: boolean;
  readonly cost: number;
  readonly cooldown: number;
  readonly uses: number | undefined;
  /** In the order in which they apply. */
  readonly effects: readonly AbilityEffect[];
}
