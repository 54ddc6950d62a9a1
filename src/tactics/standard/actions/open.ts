// Doors and chests. A unit opens one from a cell beside it, or a chest from its own cell.

import * as z from 'zod/mini';
import type { Point } from '../../../nav/grid/types.js';
import { formatCell } from '../../arena.js';
import type { Forecast, SideGoal } from '../../rules.js';
import { healingOf, restoreHp } from '../effects/healing.js';
import { giveStatus, statusImpact } from '../effects/status.js';
import type { Draft } from '../state/draft.js';
import type { Fighter } from '../state/fighter.js';
import type { BattleState, Chest } from '../state/state.js';
import type { CellActionRule, Refusal } from './action.js';
import { cellsAround } from './shapes.js';
import type { BattleAction } from './steps.js';
import { AT_CELL, pointSchema } from './targeting.js';

type OpenStep = Extract<BattleAction, { kind: 'open' }>;

function mayOpen(team: string, { openedBy }: { readonly openedBy?: readonly string[] | null | undefined }): boolean {
  return openedBy?.includes(team) ?? true;
}

function isBeside(state: BattleState, unit: Fighter, from: Point, at: Point): boolean {
  return state.setup.arena.gap(from, unit.size, at, 1) <= 1;
}

function closedChests(state: BattleState): Chest[] {
  return state.setup.chests.filter(({ name }) => !state.opened.includes(name));
}

function chestAt(state: BattleState, { x, y }: Point): Chest | undefined {
  return closedChests(state).find(({ at }) => at.x === x && at.y === y);
}

export function doorsFor(state: BattleState, { team }: Fighter): Point[] {
  return state.terrain.doors.filter((at) => mayOpen(team, state.terrain.terrainAt(at)));
}

export function chestGoals(state: BattleState, team: string): SideGoal[] {
  return closedChests(state)
    .filter((chest) => chest.value > 0 && mayOpen(team, chest))
    .map(({ name: id, at, value }) => ({ id, cells: cellsAround(state, at, 1, 0, 1), value, needsAction: true }));
}

/** Notes that no side knows of an opening yet. Those that see its cell find out as sightings are updated. */
function keepSecret({ state }: Draft, at: Point, door: string | null, chest: string | null): void {
  if (!state.fog || state.viewer !== undefined) return;
  const sides = [...new Set(state.setup.sides.values())];
  state.unnoticed = [...state.unnoticed, ...sides.map((side) => ({ side, at, door, chest }))];
}

function openChest(draft: Draft, unit: Fighter, at: Point, { name, heal, effect }: Chest): void {
  draft.state.opened = [...draft.state.opened, name].sort();
  keepSecret(draft, at, null, name);
  draft.emit({ type: 'open', unit: unit.id, at: { ...at }, chest: name }, [unit]);
  if (heal > 0) restoreHp(draft, unit, unit, heal);
  if (effect !== undefined) giveStatus(draft, draft.find(unit.id) as Fighter, effect);
}

function openDoor(draft: Draft, unit: Fighter, at: Point, to: string): void {
  keepSecret(draft, at, draft.state.terrain.terrainAt(at).symbol, null);
  draft.state.terrain = draft.state.terrain.edited([{ at, to }]);
  draft.emit({ type: 'open', unit: unit.id, at: { ...at } }, [unit]);
  draft.emit({ type: 'terrain', at: { ...at }, to: draft.state.terrain.terrainAt(at).symbol }, [], [at]);
}

export const openAction: CellActionRule<OpenStep> = {
  schema: z.strictObject({ kind: z.literal('open'), at: pointSchema }),
  targeting: AT_CELL,

  candidates(state, unit, from): OpenStep[] {
    const steps: OpenStep[] = [];
    const offer = ({ x, y }: Point): unknown => steps.push({ kind: 'open', at: { x, y } });
    for (const at of state.terrain.doors) if (isBeside(state, unit, from, at)) offer(at);
    for (const { at } of state.setup.chests) if (isBeside(state, unit, from, at)) offer(at);
    return steps;
  },

  refusal(state, unit, from, at): Refusal | undefined {
    const terrain = state.terrain.terrainAt(at);
    const closed = terrain.opens === null ? chestAt(state, at) : terrain;
    if (!closed) return () => `There is nothing to open at ${formatCell(at)}.`;
    if (!mayOpen(unit.team, closed)) return () => `${unit.team} cannot open what is at ${formatCell(at)}.`;
    return isBeside(state, unit, from, at)
      ? undefined
      : () => `${unit.id} must stand beside ${formatCell(at)} to open it.`;
  },

  forecast(state, unit, _from, at, step): Forecast<OpenStep> {
    if (state.terrain.terrainAt(at).opens !== null) return { step, impacts: [], opens: [at] };
    const { name, heal, effect } = chestAt(state, at) as Chest;
    const gift = { heal: healingOf(unit, heal), ...(effect !== undefined && statusImpact(state, unit, effect)) };
    return { step, impacts: Object.values(gift).some(Boolean) ? [{ unit: unit.id, ...gift }] : [], takes: name };
  },

  // In fog, somebody else may have opened it unseen. Then the action does nothing.
  perform(draft, unit, { x, y }): void {
    const at = { x, y };
    const { opens } = draft.state.terrain.terrainAt(at);
    const chest = chestAt(draft.state, at);
    if (opens !== null) openDoor(draft, unit, at, opens);
    else if (chest && mayOpen(unit.team, chest)) openChest(draft, unit, at, chest);
    draft.updateSightings();
  },
};
