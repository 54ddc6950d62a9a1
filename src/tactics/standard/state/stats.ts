import type { StatusSettings, UnitSettings } from '../settings.js';
import type { Fighter, StatusEffect } from './fighter.js';

/** The stats that a status can add to. */
type ModifiedStat = 'attack' | 'defense' | 'accuracy' | 'move';

export function modifiesStats(effect: StatusSettings): boolean {
  return Boolean(effect.attack || effect.defense || effect.accuracy || effect.move);
}

export type UnitStats = Readonly<Pick<UnitSettings, ModifiedStat | 'heal' | 'range' | 'area' | 'sight'>>;

/** A unit's stats with its statuses applied, none below 0. Rules read stats from here, never from `settings`. */
export function statsOf({ settings, statuses }: Fighter): UnitStats {
  return statuses.length === 0 ? settings : modified(settings, statuses);
}

function modified(base: UnitStats, statuses: readonly StatusEffect[]): UnitStats {
  if (!statuses.some(({ effect }) => modifiesStats(effect))) return base;
  const total = (stat: ModifiedStat): number =>
    Math.max(
      0,
      statuses.reduce((sum, { effect }) => sum + (effect[stat] ?? 0), base[stat]),
    );
  return {
    heal: base.heal,
    range: base.range,
    area: base.area,
    sight: base.sight,
    attack: total('attack'),
    defense: total('defense'),
    accuracy: total('accuracy'),
    move: total('move'),
  };
}

/** The unit with these statuses, and with the fields that follow from them brought up to date. */
export function withStatuses(unit: Fighter, statuses: readonly StatusEffect[]): Fighter {
  const shield = statuses.reduce((sum, status) => sum + status.shield, 0);
  const bleed = statuses.reduce((sum, { effect, fresh }) => sum + (fresh ? 0 : effect.damage), 0);
  const move = unit.moved ? 0 : modified(unit.settings, statuses).move;
  return { ...unit, statuses, shield, bleed, move, stunned: statuses.some(({ effect }) => effect.stun) };
}
