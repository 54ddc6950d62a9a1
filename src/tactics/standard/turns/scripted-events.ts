import { sortedEntries } from '../../../core/data.js';
import type { ScriptSettings } from '../settings.js';
import { arrive, changeTerrain, defect, leave, wake } from '../state/changes.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import { pointAt } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { findUnit } from '../state/state.js';

/** Units that have fallen or left are skipped. */
function play(draft: Draft, scripted: ScriptSettings): void {
  const { state } = draft;
  if (scripted.say !== undefined) draft.emit({ type: 'say', text: scripted.say });
  const changes = scripted.terrain?.map(({ at, to }) => ({ at: pointAt(at), to }));
  if (changes) changeTerrain(draft, changes);
  for (const unit of state.units.filter(({ id }) => scripted.leave?.includes(id))) leave(draft, unit);
  for (const [id, team] of sortedEntries(scripted.defect ?? {})) {
    const unit = draft.find(id);
    if (unit) defect(draft, unit, team);
  }
  for (const [id, settings] of sortedEntries(scripted.arrive ?? {})) {
    if (!draft.find(id) && !state.gone.some((unit) => unit.id === id)) arrive(draft, id, settings);
  }
  for (const group of scripted.wake ?? []) wake(draft, group);
  draft.updateSightings();
}

function holds(
  state: BattleState,
  { fallen, hurt, reached, opened, left }: NonNullable<ScriptSettings['when']>,
): boolean {
  const hasFallen = (id: string): boolean => state.gone.some((unit) => unit.id === id && unit.hp === 0);
  const isHurt = (unit: Fighter | undefined, below: number): boolean => !!unit && unit.hp < below * unit.maxHp;
  const hasReached = ({ id, team, at, size }: Fighter): boolean =>
    (reached?.unit ?? id) === id &&
    (reached?.team ?? team) === team &&
    !!reached?.cells.some((cell) => state.setup.arena.gap(at, size, pointAt(cell), 1) === 0);
  return (
    (!fallen || fallen.every(hasFallen)) &&
    (!hurt || isHurt(findUnit(state, hurt.unit), hurt.below)) &&
    (!reached || state.units.some(hasReached)) &&
    (opened === undefined || state.opened.includes(opened)) &&
    (!left || state.units.filter(({ team }) => team === left.team).length <= left.atMost)
  );
}

/** Plays the scripts of the round that is beginning. A simulation skips all scripts, so that brains cannot foresee them. */
export function playRoundScripts(draft: Draft): void {
  if (!draft.real) return;
  for (const [, scripted] of sortedEntries(draft.state.setup.world.script)) {
    if (!scripted.when && scripted.round === draft.state.round) play(draft, scripted);
  }
}

/** Plays each script whose condition has come to hold, and then any that those set off. */
export function playDueScripts(draft: Draft): void {
  const { state } = draft;
  if (!draft.real || state.ending) return;
  const scripts = sortedEntries(state.setup.world.script);
  const isDue = ([name, { when, round }]: (typeof scripts)[number]): boolean =>
    !!when && round <= state.round && !state.fired.includes(name) && holds(state, when);
  for (let due = scripts.find(isDue); due; due = scripts.find(isDue)) {
    state.fired = [...state.fired, due[0]].sort();
    play(draft, due[1]);
  }
}
