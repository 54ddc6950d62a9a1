// What a team learns of an event that it did not see all of, such as a blow from the fog.

import type { Happened } from '../../events.js';
import { sees, seesUnit } from './fog.js';
import type { BattleState } from './state.js';
import { findUnit } from './state.js';

/** An event that names only what the team sees, or nothing if it saw none of this one. */
export function glimpseOf(state: BattleState, team: string, happened: Happened): Happened | undefined {
  const isSeen = (id: string): boolean => {
    const unit = findUnit(state, id);
    return unit !== undefined && seesUnit(state, team, unit);
  };
  switch (happened.type) {
    case 'strike': {
      const { target, hit, damage, absorbed, hp } = happened;
      if (!hit || !isSeen(target)) return undefined;
      return { type: 'health', unit: target, amount: 0 - damage, hp, ...(absorbed > 0 && { absorbed }) };
    }
    case 'heal': {
      const { target, amount, hp } = happened;
      return isSeen(target) ? { type: 'health', unit: target, amount, hp } : undefined;
    }
    case 'fall':
      return isSeen(happened.unit) ? { type: 'fall', unit: happened.unit, at: happened.at } : undefined;
    case 'move': {
      const { unit, pushed } = happened;
      const path = happened.path.filter((at) => sees(state, team, at, findUnit(state, unit)?.size));
      return path.length > 0 ? { type: 'move', unit, path, ...(pushed && { pushed }) } : undefined;
    }
    case 'wake': {
      const units = happened.units.filter(isSeen);
      return units.length > 0 ? { ...happened, units } : undefined;
    }
    default:
      return undefined;
  }
}
