// Summons. A summoned unit first acts in its team's next phase. If a hidden unit is on its cell, it takes the nearest
// free one.

import type { Point } from '../../../nav/grid/types.js';
import { formatCell } from '../../arena.js';
import type { UnitSettings } from '../settings.js';
import type { Ability } from '../state/ability.js';
import { arrive } from '../state/changes.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { findUnit } from '../state/state.js';
import type { Refusal } from './action.js';
import type { Caster } from './shapes.js';

/** A team with this many units on the board can summon no more. */
const MOST_IN_TEAM = 1000;

export function summonRefusal({ state, unit, from, ability }: Caster, at: Point): Refusal | undefined {
  const settings = ability.summon as UnitSettings;
  const { arena } = state.setup;
  const isInTheWay = (other: Fighter): boolean =>
    arena.gap(at, settings.size, other.id === unit.id ? from : other.at, other.size) === 0;
  if (!state.terrain.canStand(settings, at) || state.units.some(isInTheWay)) {
    return () => `There is no room for a ${settings.class} at ${formatCell(at)}.`;
  }
  if (state.units.length >= MOST_IN_TEAM && state.units.filter(({ team }) => team === unit.team).length >= MOST_IN_TEAM)
    return () => `${unit.team} has ${MOST_IN_TEAM} units, the limit for summoning.`;
  return undefined;
}

/** Such as "witch-wolf-2". It counts only the summoner's own, so it tells nothing of any other unit. */
function freshId(state: BattleState, stem: string): string {
  const scripts = Object.values(state.setup.world.script);
  for (let n = 1; ; n++) {
    const id = `${stem}-${n}`;
    const isTaken = findUnit(state, id) || state.gone.some((unit) => unit.id === id);
    if (!isTaken && !scripts.some(({ arrive = {} }) => Object.hasOwn(arrive, id))) return id;
  }
}

export function summon(draft: Draft, user: Fighter, ability: Ability, { x, y }: Point): void {
  const settings = ability.summon as UnitSettings;
  arrive(draft, freshId(draft.state, `${user.id}-${settings.class}`), { ...settings, team: user.team, at: [x, y] });
  draft.updateSightings();
}
