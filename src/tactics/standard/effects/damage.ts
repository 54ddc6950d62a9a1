// Damage. A strike's numbers come from `blowOf`, both in a forecast and when it is made.

import * as z from 'zod/mini';
import type { Point } from '../../../nav/grid/types.js';
import { about } from '../../../schema/fields.js';
import { amount, percent } from '../settings.js';
import type { AbilityEffect, StrikeStats } from '../state/ability.js';
import { removeIfDefeated, wake } from '../state/changes.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { absorb } from '../state/hazards.js';
import type { BattleState } from '../state/state.js';
import { statsOf } from '../state/stats.js';
import type { EffectRule } from './effect.js';

const fields = {
  attack: about('Its damage, before defense and cover. If left out, it does none.', z.optional(amount)),
  accuracy: about("Its chance to hit an enemy in percent; the unit's own if left out.", z.optional(percent)),
};

/** What a strike from one cell does to a target at another, before shields. */
export function blowOf(
  state: BattleState,
  { attack, accuracy }: StrikeStats,
  from: Point,
  target: Fighter,
  at: Point,
): { damage: number; chance: number } {
  const { cover, evade, height } = state.terrain.terrainAt(at);
  const bonus = state.terrain.terrainAt(from).height > height && attack > 0 ? state.setup.world.heightBonus : 0;
  return {
    damage: Math.max(0, attack + bonus - statsOf(target).defense - cover),
    chance: Math.max(0, Math.min(100, accuracy - evade)) / 100,
  };
}

/** Rolls for one strike and deals its damage. Returns whether it hit. */
export function strike(
  draft: Draft,
  unit: Fighter,
  stats: StrikeStats,
  target: Fighter,
  kind: 'attack' | 'splash' | 'counter',
): boolean {
  const blow = blowOf(draft.state, stats, unit.at, target, target.at);
  const hit = draft.roll(blow.chance, kind === 'counter');
  const dealt = hit ? blow.damage : 0;
  const absorbed = Math.min(dealt, target.shield);
  const damage = Math.min(dealt - absorbed, target.hp);
  const hp = target.hp - damage;
  draft.emit({ type: 'strike', unit: unit.id, target: target.id, kind, hit, damage, absorbed, hp }, [unit, target]);
  const struck = draft.put({ ...(absorbed > 0 ? absorb(draft, target, absorbed) : target), hp });
  if (struck.asleep) wake(draft, struck.settings.group as string);
  removeIfDefeated(draft, struck, unit);
  return hit;
}

/** Every ability that is aimed at an enemy strikes, even for no damage, since its other effects need a hit. */
export const damageEffect: EffectRule<typeof fields> = {
  fields,
  problems: ({ on, attack }) => (on !== 'enemy' && attack ? [{ path: ['attack'], message: 'needs "on: enemy".' }] : []),
  compile({ on, attack = 0, accuracy, summon, shape }): AbilityEffect | undefined {
    if (on !== 'enemy' || (summon !== undefined && !shape)) return undefined;
    const statsFor = (user: Fighter): StrikeStats => ({ attack, accuracy: accuracy ?? statsOf(user).accuracy });
    return {
      power: attack,
      strike: statsFor,
      worth: () => attack,
      forecast: (state, user, from, target) => blowOf(state, statsFor(user), from, target, target.at),
      apply: (draft, user, target, { splash }) =>
        strike(draft, user, statsFor(user), target, splash ? 'splash' : 'attack'),
    };
  },
};
