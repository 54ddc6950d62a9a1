// The passing of phases and rounds.
import { threatOf } from './combat.js';
import type { Draft } from './draft.js';
import { judge } from './ending.js';
import { type Fighter, withConditions } from './fighter.js';
import { unitsSeenBy } from './fog.js';
import { playScript, setHealth, wake } from './happenings.js';
import { reachOf } from './reach.js';
import { relation, type State } from './state.js';

function couldAttack(state: State, unit: Fighter): boolean {
  const seen = unitsSeenBy(state, unit.team);
  const enemies = seen.filter((other) => relation(state, unit.team, other.team) === 'enemy');
  return reachOf(state, unit, seen).cells.some((from) =>
    enemies.some((foe) => threatOf(state, unit, from, foe, foe.at)),
  );
}

export function openPhase(draft: Draft): void {
  const { state } = draft;
  const team = state.stage.world.teams[state.phase];
  for (const { id } of state.units.filter((unit) => unit.asleep && unit.team === team)) {
    const unit = draft.find(id) as Fighter;
    if (unit.asleep && couldAttack(state, unit)) wake(draft, unit.settings.group as string);
  }
  state.ready = state.units.filter((unit) => unit.team === team && !unit.asleep && !unit.stunned).map(({ id }) => id);
}

/** Effects bite and wear off, abilities cool, and energy returns. */
function recover(draft: Draft, { id, conditions }: Fighter): void {
  for (const { name, effect, fresh } of conditions) {
    const bearer = draft.find(id);
    if (bearer && !fresh) setHealth(draft, bearer, bearer.hp + effect.heal - effect.damage, name);
  }
  const unit = draft.find(id);
  if (!unit) return;
  const aged = conditions.map((each) => ({ ...each, rounds: each.rounds - (each.fresh ? 0 : 1), fresh: false }));
  for (const { name, rounds } of aged) {
    if (rounds === 0) draft.tell({ type: 'effect', unit: id, effect: name, change: 'lost' }, [unit]);
  }
  const { energy = 0, regain = 0 } = unit.settings;
  const lasting = aged.filter(({ rounds }) => rounds > 0);
  draft.put({
    ...withConditions(unit, lasting),
    skills: unit.skills.map((skill) => ({ ...skill, wait: Math.max(0, skill.wait - 1) })),
    energy: Math.min(energy, unit.energy + regain),
  });
}

function closePhase(draft: Draft): void {
  const { state } = draft;
  const { teams } = state.stage.world;
  const team = teams[state.phase];
  for (const unit of state.units.filter((each) => each.team === team)) {
    if (unit.moved) draft.put({ ...unit, moved: false, move: unit.settings.move });
    if (unit.conditions.length > 0 || unit.skills.length > 0) recover(draft, unit);
  }
  const last = state.phase === teams.length - 1;
  judge(draft, last ? state.round : 0);
  if (state.ending) return;
  state.phase = last ? 0 : state.phase + 1;
  state.begun = !last;
  if (last) state.round++;
  // Brains that look ahead are not told what the script has in store.
  if (last && draft.real) playScript(draft);
  judge(draft);
  if (state.ending) return;
  draft.tell({ type: 'phase', team: teams[state.phase] });
  openPhase(draft);
}

/** Ends the battle, or the phase, if it is over. Phases in which nobody can act pass too, up to a round of them. */
export function moveOn(draft: Draft): void {
  const { state } = draft;
  judge(draft);
  for (let left = state.stage.world.teams.length; left > 0 && !state.ending && state.ready.length === 0; left--) {
    closePhase(draft);
  }
  if (state.ending) state.begun = true;
}
