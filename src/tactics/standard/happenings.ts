// Changes that are nobody's turn: a script's, a host's, and the fall and waking of units.
import { sortedEntries } from '../../core/data.js';
import type { Point } from '../../nav/grid/types.js';
import type { Draft } from './draft.js';
import { byId, enlist, type Fighter, inUniform, pointAt, type UnitSettings } from './fighter.js';
import { Land } from './land.js';
import { occupant } from './legal.js';
import type { State } from './state.js';

export function fallIfSpent(draft: Draft, unit: Fighter, by?: Fighter): void {
  if (unit.hp > 0) return;
  draft.tell({ type: 'fall', unit: unit.id, at: { ...unit.at }, ...(by && { by: by.id }) }, by ? [unit, by] : [unit]);
  draft.remove(unit);
}

/** Sets a unit's hit points, as an effect or the host may. */
export function setHealth(draft: Draft, unit: Fighter, wanted: number, effect?: string): void {
  const hp = Math.max(0, Math.min(unit.maxHp, wanted));
  if (hp === unit.hp) return;
  draft.tell({ type: 'health', unit: unit.id, amount: hp - unit.hp, hp, ...(effect && { effect }) }, [unit]);
  const changed = draft.put({ ...unit, hp });
  if (unit.asleep && hp < unit.hp) wake(draft, unit.settings.group as string);
  fallIfSpent(draft, changed);
}

export function wake(draft: Draft, group: string): void {
  const sleepers = draft.state.units.filter(({ asleep, settings }) => asleep && settings.group === group);
  for (const unit of sleepers) draft.put({ ...unit, asleep: false });
  if (sleepers.length > 0) draft.tell({ type: 'wake', group, units: sleepers.map(({ id }) => id) }, sleepers);
}

/** The free cell nearest to a unit's own, which it prefers. */
export function roomFor(state: State, unit: Fighter): Point | undefined {
  const { arena } = state.stage;
  const { width, height } = arena.shape;
  const wanted = { x: Math.min(unit.at.x, width - 1), y: Math.min(unit.at.y, height - 1) };
  const isGoal = (cell: number): boolean =>
    state.land.canStand(unit.settings, arena.point(cell)) && !occupant(state, state.units, unit, arena.point(cell));
  const cell = arena.flood
    .reset()
    .addSource(arena.cell(wanted))
    .run({ stepCost: () => 1, isGoal });
  return cell < 0 ? undefined : arena.shape.pointOf(cell);
}

/** Returns false if there is no room for the unit. It first acts in its team's next phase. */
export function arrive(draft: Draft, id: string, settings: UnitSettings): boolean {
  const { state } = draft;
  const recruit = enlist(state.stage.world, state.stage.usualMight, id, settings);
  const at = roomFor(state, recruit);
  if (!at) return false;
  const unit = inUniform({ ...recruit, at, brain: state.controls.get(recruit.team) ?? recruit.brain });
  state.units = [...state.units, unit].sort(byId);
  draft.tell({ type: 'arrive', unit: id, team: unit.team, at: { ...at } }, [unit]);
  return true;
}

export function leave(draft: Draft, unit: Fighter): void {
  draft.tell({ type: 'leave', unit: unit.id }, [unit]);
  draft.remove({ ...unit, left: true });
}

/** The unit first acts in its new team's next phase. */
export function defect(draft: Draft, unit: Fighter, team: string): void {
  if (unit.team === team) return;
  draft.state.ready = draft.state.ready.filter((id) => id !== unit.id);
  const brain = draft.state.controls.get(team) ?? unit.settings.brain;
  const turned = draft.put({ ...unit, team, brain, moved: false, move: unit.settings.move });
  draft.tell({ type: 'defect', unit: unit.id, team }, [turned]);
}

/** A unit that is left on a wall scrambles to the nearest free cell. */
export function reshape(draft: Draft, changes: readonly { readonly at: Point; readonly to: string }[]): void {
  const { state } = draft;
  const edits = new Map(state.land.edits);
  for (const { at, to } of changes) {
    const symbol = state.land.terrainFor(to)?.symbol as string;
    edits.set(state.stage.arena.cell(at), symbol);
    draft.tell({ type: 'terrain', at: { x: at.x, y: at.y }, to: symbol });
  }
  state.land = new Land(state.stage.world, edits);
  for (const unit of state.units.filter(({ settings, at }) => !state.land.canStand(settings, at))) {
    const at = roomFor(state, unit);
    const path = [{ ...unit.at }, { ...(at ?? unit.at) }];
    if (at) draft.tell({ type: 'move', unit: unit.id, path }, [draft.put({ ...unit, at })], path);
    else leave(draft, unit);
  }
}

/** Plays what the world's script holds for the round that is beginning. It passes over units that have gone. */
export function playScript(draft: Draft): void {
  const { state } = draft;
  for (const [, happening] of sortedEntries(state.stage.world.script)) {
    if (happening.round !== state.round) continue;
    if (happening.say !== undefined) draft.tell({ type: 'say', text: happening.say });
    const changes = happening.terrain?.map(({ at, to }) => ({ at: pointAt(at), to }));
    if (changes) reshape(draft, changes);
    for (const unit of state.units.filter(({ id }) => happening.leave?.includes(id))) leave(draft, unit);
    for (const [id, team] of sortedEntries(happening.defect ?? {})) {
      const unit = draft.find(id);
      if (unit) defect(draft, unit, team);
    }
    for (const [id, settings] of sortedEntries(happening.arrive ?? {})) {
      if (!draft.find(id) && !state.gone.some((unit) => unit.id === id)) arrive(draft, id, settings);
    }
    for (const group of happening.wake ?? []) wake(draft, group);
    draft.look();
  }
}
