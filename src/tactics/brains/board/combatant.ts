// Reads a `Combatant`'s optional fields, with their defaults.
import type { Combatant } from '../../rules.js';

const MELEE = [1, 1] as const;

export const sizeOf = (unit: Combatant): number => unit.size ?? 1;
export const rangeOf = (unit: Combatant): readonly number[] => unit.range ?? MELEE;
export const maxHpOf = (unit: Combatant): number => unit.maxHp ?? unit.hp;
export const brainOf = (unit: Combatant): string => unit.brain ?? 'tactician';

/** The damage needed to kill a unit now. */
export const effectiveHp = (unit: Combatant): number => unit.hp + (unit.shield ?? 0);

/** The damage that enemies will need to kill a unit in their next phase, after poison and the like. */
export const effectiveHpAfterBleed = (unit: Combatant): number => effectiveHp(unit) - (unit.bleed ?? 0);
