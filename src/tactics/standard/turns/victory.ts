// Victory and defeat.

import { sortedEntries } from '../../../core/data.js';
import type { Ending } from '../../events.js';
import { leave } from '../state/changes.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { pointAt } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { relation } from '../state/state.js';

function finish(draft: Draft, team: string | undefined, ending: Ending): void {
  const { state } = draft;
  state.winner = team === undefined ? null : (state.setup.sides.get(team) as string);
  state.ending = ending;
  state.ready = [];
  draft.emit({ type: 'end', winner: state.winner, ending });
}

function awaitsArrivals({ setup, round }: BattleState, team: string): boolean {
  return Object.values(setup.world.script).some(
    (scripted) =>
      !scripted.when &&
      scripted.round > round &&
      Object.values(scripted.arrive ?? {}).some((unit) => unit.team === team),
  );
}

/** How a team has lost, if it has. */
function defeatOf(state: BattleState, team: string): Ending | undefined {
  const fallen = state.gone.find((unit) => unit.leader && unit.hp === 0 && unit.team === team);
  if (fallen) return fallen.settings.leader ? 'leader' : 'escort';
  // A side in fog cannot tell that the enemies that it sees are the last.
  if (state.viewer !== undefined && relation(state, state.viewer, team) !== 'ally') return undefined;
  return state.units.some((unit) => unit.team === team) || awaitsArrivals(state, team) ? undefined : 'rout';
}

/** Ends the battle if an objective is met. `closing` is the round that has just run out, if one has. */
function checkObjectives(draft: Draft, standing: readonly string[], closing: number): void {
  const { state } = draft;
  for (const [, objective] of sortedEntries(state.setup.world.objectives)) {
    const { kind, team } = objective;
    if (state.ending || !standing.includes(team)) continue;
    const counts = (unit: Fighter): boolean =>
      objective.kind === 'escort'
        ? unit.id === objective.unit
        : relation(state, team, unit.team) === (kind === 'defend' ? 'enemy' : 'ally');
    const cells = 'cells' in objective ? objective.cells.map(pointAt) : [];
    const arrived = state.units.find(
      (unit) => counts(unit) && cells.some((at) => state.setup.arena.gap(unit.at, unit.size, at, 1) === 0),
    );
    if (arrived) finish(draft, kind === 'defend' ? arrived.team : team, kind === 'defend' ? 'seize' : kind);
    else if ('rounds' in objective && closing >= objective.rounds) finish(draft, team, kind);
  }
}

/** Ends the battle if it is decided. If it goes on without a team whose leader fell, that team's units leave. */
export function checkVictory(draft: Draft, closing = 0): void {
  const { state } = draft;
  if (state.ending) return;
  const { teams, neutral } = state.setup.world;
  const defeats = teams.map((team) => (neutral.includes(team) ? undefined : defeatOf(state, team)));
  const standing = teams.filter((team, i) => !defeats[i] && !neutral.includes(team));
  if (standing.length === 0) finish(draft, undefined, 'draw');
  else if (standing.every((team) => relation(state, team, standing[0]) === 'ally')) {
    const beaten = defeats.filter((_, i) => relation(state, teams[i], standing[0]) === 'enemy');
    finish(draft, standing[0], beaten.find((defeat) => defeat !== 'rout') ?? 'rout');
  } else {
    if (defeats.some(Boolean)) {
      for (const unit of state.units.filter(({ team }) => defeats[teams.indexOf(team)])) leave(draft, unit);
    }
    checkObjectives(draft, standing, closing);
  }
}
