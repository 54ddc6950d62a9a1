// Changes to units and terrain that actions, scripts and a host's commands share.

import type { Point } from '../../../nav/grid/types.js';
import type { UnitSettings } from '../settings.js';
import { createFighter } from './create-fighter.js';
import type { Draft } from './draft.js';
import type { Fighter } from './fighter.js';
import { byId, withStableShape } from './fighter.js';
import type { BattleState } from './state.js';
import { occupant } from './state.js';
import { statsOf } from './stats.js';

export function removeIfDefeated(draft: Draft, unit: Fighter, by?: Fighter): void {
  if (unit.hp > 0) return;
  draft.emit({ type: 'fall', unit: unit.id, at: { ...unit.at }, ...(by && { by: by.id }) }, by ? [unit, by] : [unit]);
  draft.remove(unit);
}

/** Sets a unit's hit points, as an effect, the ground or the host may. */
export function setHealth(
  draft: Draft,
  unit: Fighter,
  wanted: number,
  source?: { effect: string } | { cause: 'terrain' },
): void {
  const hp = Math.max(0, Math.min(unit.maxHp, wanted));
  if (hp === unit.hp) return;
  draft.emit({ type: 'health', unit: unit.id, amount: hp - unit.hp, hp, ...source }, [unit]);
  const changed = draft.put({ ...unit, hp });
  if (unit.asleep && hp < unit.hp) wake(draft, unit.settings.group as string);
  removeIfDefeated(draft, changed);
}

export function wake(draft: Draft, group: string): void {
  const sleepers = draft.state.units.filter(({ asleep, settings }) => asleep && settings.group === group);
  for (const unit of sleepers) draft.put({ ...unit, asleep: false });
  if (sleepers.length > 0) draft.emit({ type: 'wake', group, units: sleepers.map(({ id }) => id) }, sleepers);
}

/** The unit's own cell if it is free, or else the nearest free one. */
export function nearestFreeCell(state: BattleState, unit: Fighter): Point | undefined {
  const { arena } = state.setup;
  const { width, height } = arena.shape;
  const wanted = { x: Math.min(unit.at.x, width - 1), y: Math.min(unit.at.y, height - 1) };
  const isGoal = (cell: number): boolean =>
    state.terrain.canStand(unit.settings, arena.point(cell)) && !occupant(state, state.units, unit, arena.point(cell));
  const cell = arena.dijkstra
    .reset()
    .addSource(arena.cell(wanted))
    .run({ stepCost: () => 1, isGoal });
  return cell < 0 ? undefined : arena.shape.pointOf(cell);
}

/** Returns false if there is no room for the unit. It first acts in its team's next phase. */
export function arrive(draft: Draft, id: string, settings: UnitSettings): boolean {
  const { state } = draft;
  const recruit = createFighter(state.setup, id, settings);
  const at = nearestFreeCell(state, recruit);
  if (!at) return false;
  const unit = withStableShape({ ...recruit, at, brain: state.controls.get(recruit.team) ?? recruit.brain });
  state.units = [...state.units, unit].sort(byId);
  draft.emit({ type: 'arrive', unit: id, team: unit.team, at: { ...at } }, [unit]);
  return true;
}

export function leave(draft: Draft, unit: Fighter): void {
  draft.emit({ type: 'leave', unit: unit.id }, [unit]);
  draft.remove({ ...unit, left: true });
}

/** The unit first acts in its new team's next phase. */
export function defect(draft: Draft, unit: Fighter, team: string): void {
  if (unit.team === team) return;
  draft.state.ready = draft.state.ready.filter((id) => id !== unit.id);
  const brain = draft.state.controls.get(team) ?? unit.settings.brain;
  const turned = draft.put({ ...unit, team, brain, moved: false, move: statsOf(unit).move });
  draft.emit({ type: 'defect', unit: unit.id, team }, [turned]);
}

/** A unit that is left on a wall moves to the nearest free cell. */
export function changeTerrain(draft: Draft, changes: readonly { readonly at: Point; readonly to: string }[]): void {
  const { state } = draft;
  state.terrain = state.terrain.edited(changes);
  for (const { at, to } of changes) {
    draft.emit({ type: 'terrain', at: { x: at.x, y: at.y }, to: state.terrain.terrainFor(to)?.symbol as string });
    state.unnoticed = state.unnoticed.filter((each) => each.door === null || each.at.x !== at.x || each.at.y !== at.y);
  }
  for (const unit of state.units.filter(({ settings, at }) => !state.terrain.canStand(settings, at))) {
    const at = nearestFreeCell(state, unit);
    const path = [{ ...unit.at }, { ...(at ?? unit.at) }];
    if (at) draft.emit({ type: 'move', unit: unit.id, path }, [draft.put({ ...unit, at })], path);
    else leave(draft, unit);
  }
}
