// Starting and ending phases and rounds.

import { threatOf } from '../actions/counter.js';
import { tickStatuses } from '../effects/status.js';
import { setHealth, wake } from '../state/changes.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { unitsSeenBy } from '../state/fog.js';
import { harmAt } from '../state/hazards.js';
import type { BattleState } from '../state/state.js';
import { relation } from '../state/state.js';
import { statsOf } from '../state/stats.js';
import { reachOf } from './movement.js';
import { playDueScripts, playRoundScripts } from './scripted-events.js';
import { checkVictory } from './victory.js';

function couldAttack(state: BattleState, unit: Fighter): boolean {
  const seen = unitsSeenBy(state, unit.team);
  const enemies = seen.filter((other) => relation(state, unit.team, other.team) === 'enemy');
  return reachOf(state, unit, seen).cells.some((from) =>
    enemies.some((foe) => threatOf(state, unit, from, foe, foe.at)),
  );
}

export function openPhase(draft: Draft): void {
  const { state } = draft;
  const team = state.setup.world.teams[state.phase];
  for (const { id } of state.units.filter((unit) => unit.asleep && unit.team === team)) {
    const unit = draft.find(id) as Fighter;
    if (unit.asleep && couldAttack(state, unit)) wake(draft, unit.settings.group as string);
  }
  state.ready = state.units.filter((unit) => unit.team === team && !unit.asleep && !unit.stunned).map(({ id }) => id);
}

/** As a unit's phase ends, its statuses tick, its cooldowns shorten and it regains energy. */
function upkeep(draft: Draft, before: Fighter): void {
  if (before.statuses.length > 0) tickStatuses(draft, before);
  const unit = draft.find(before.id);
  if (!unit) return;
  const { energy = 0, regain = 0 } = unit.settings;
  draft.put({
    ...unit,
    skills: unit.skills.map((skill) => ({ ...skill, wait: Math.max(0, skill.wait - 1) })),
    energy: Math.min(energy, unit.energy + regain),
  });
}

function closePhase(draft: Draft): void {
  const { state } = draft;
  const { teams } = state.setup.world;
  const team = teams[state.phase];
  for (const unit of state.units.filter((each) => each.team === team)) {
    if (unit.moved) draft.put({ ...unit, moved: false, move: statsOf(unit).move });
    if (unit.statuses.length > 0 || unit.skills.length > 0) upkeep(draft, unit);
    const standing = draft.find(unit.id);
    if (standing) setHealth(draft, standing, standing.hp - harmAt(state, standing, unit.at), { cause: 'terrain' });
  }
  const last = state.phase === teams.length - 1;
  playDueScripts(draft);
  checkVictory(draft, last ? state.round : 0);
  if (state.ending) return;
  state.phase = last ? 0 : state.phase + 1;
  state.begun = !last;
  if (last) state.round++;
  if (last) playRoundScripts(draft);
  playDueScripts(draft);
  checkVictory(draft);
  if (state.ending) return;
  draft.emit({ type: 'phase', team: teams[state.phase] });
  openPhase(draft);
}

/** Ends the battle or the phase if it is over. Skips phases in which nobody can act, up to one round of them. */
export function advancePhases(draft: Draft): void {
  const { state } = draft;
  playDueScripts(draft);
  checkVictory(draft);
  for (let left = state.setup.world.teams.length; left > 0 && !state.ending && state.ready.length === 0; left--) {
    closePhase(draft);
  }
  if (state.ending) state.begun = true;
}
