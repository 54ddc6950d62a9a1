// Reads a saved state field by field, into its own world or an updated one.

import { getOwn } from '../../../core/data.js';
import { DenizenError } from '../../../core/errors.js';
import type { SaveChange } from '../../../core/save.js';
import type { BrainRegistry } from '../../brains/library/registry.js';
import type { BattleWorld } from '../../generated/world.js';
import { readSettings } from '../commands.js';
import type { UnitSettings } from '../settings.js';
import { initialState } from '../setup.js';
import { nearestFreeCell } from '../state/changes.js';
import { createFighter } from '../state/create-fighter.js';
import type { Fighter, Skill } from '../state/fighter.js';
import { byId, pointAt, withStableShape } from '../state/fighter.js';
import type { BattleState } from '../state/state.js';
import { withStatuses } from '../state/stats.js';
import { BattleTerrain } from '../state/terrain.js';
import { castOf } from '../validate-world.js';
import type { SavedBattleState, SavedUnit } from './format.js';

type ChangeReporter = (change: SaveChange['change'], what: string, id: string) => void;

function restoreSkill({ name, ability }: Skill, { abilities }: SavedUnit): Skill {
  const saved = abilities.find((each) => each.name === name);
  return { name, ability, wait: saved?.wait ?? 0, used: saved?.used ?? 0 };
}

function restoreUnit(
  state: BattleState,
  library: BrainRegistry,
  saved: SavedUnit,
  settings: UnitSettings,
  report: ChangeReporter,
): Fighter {
  const { world } = state.setup;
  const { id } = saved;
  const initial = createFighter(state.setup, id, settings);
  const keep = <Value>(what: string, value: Value, fits: boolean, otherwise: Value): Value => {
    if (!fits) report('reset', what, id);
    return fits ? value : otherwise;
  };
  const statuses = saved.effects.flatMap(({ name, rounds, shield, fresh }) => {
    const effect = getOwn(world.effects, name);
    if (!effect) report('dropped', 'effect', name);
    return effect ? [{ name, effect, rounds, shield, fresh }] : [];
  });
  for (const { name } of saved.abilities) if (!settings.abilities?.includes(name)) report('dropped', 'ability', name);
  const brain = saved.brain ?? settings.brain;
  const unit = {
    ...initial,
    team: keep('team', saved.team, world.teams.includes(saved.team), settings.team),
    at: pointAt(saved.at),
    hp: keep('hp', saved.hp, saved.hp <= initial.maxHp, initial.maxHp),
    brain: keep('brain', brain, library.has(brain), library.has(settings.brain) ? settings.brain : 'tactician'),
    energy: Math.min(saved.energy, initial.energy),
    skills: initial.skills.map((skill) => restoreSkill(skill, saved)),
    asleep: saved.asleep && initial.asleep,
    moved: saved.moved,
    left: saved.left,
  };
  return withStableShape(withStatuses(unit, statuses));
}

/** The settings of a unit that the host added, or nothing if they no longer fit the world. */
function ownSettings(state: BattleState, given: unknown): UnitSettings | undefined {
  try {
    return readSettings(state, given);
  } catch (error) {
    if (error instanceof DenizenError) return undefined;
    throw error;
  }
}

/** Puts each unit on its saved cell or, if that is now a wall or taken, on the nearest free one. */
function place(state: BattleState, units: readonly Fighter[], report: ChangeReporter): void {
  const { arena } = state.setup;
  const taken = new Set<number>();
  const displaced: Fighter[] = [];
  state.units = [];
  for (const unit of units) {
    const cells = state.terrain.canStand(unit.settings, unit.at) ? arena.footprint(arena.cell(unit.at), unit.size) : [];
    if (cells.length === 0 || cells.some((cell) => taken.has(cell))) displaced.push(unit);
    else {
      state.units.push(unit);
      for (const cell of cells) taken.add(cell);
    }
  }
  for (const unit of displaced) {
    const at = nearestFreeCell(state, unit);
    report(at ? 'reset' : 'dropped', at ? 'cell' : 'unit', unit.id);
    if (at) state.units.push(withStableShape({ ...unit, at }));
  }
  state.units.sort(byId);
}

function restoreUnits(
  state: BattleState,
  saved: SavedBattleState,
  library: BrainRegistry,
  report: ChangeReporter,
): void {
  const cast = new Map(castOf(state.setup.world).map(({ id, settings }) => [id, settings]));
  const met = new Set<string>();
  const units = saved.units.flatMap((unit) => {
    const settings = unit.settings === undefined ? cast.get(unit.id) : ownSettings(state, unit.settings);
    const usable = settings && !met.has(unit.id);
    if (usable) met.add(unit.id);
    else report('dropped', 'unit', unit.id);
    return usable ? [restoreUnit(state, library, unit, settings, report)] : [];
  });
  const added = state.units
    .filter(({ id }) => !met.has(id))
    .map((unit) => withStableShape({ ...unit, brain: state.controls.get(unit.team) ?? unit.brain }));
  for (const { id } of added) report('added', 'unit', id);
  const isGone = ({ hp, left }: Fighter): boolean => hp === 0 || left;
  state.gone = units.filter(isGone).sort(byId);
  place(state, [...units.filter((unit) => !isGone(unit)), ...added], report);
}

/** Matches everything by id, and reports whatever does not fit the world. */
export function restoreState(
  saved: SavedBattleState,
  world: BattleWorld,
  library: BrainRegistry,
  report: ChangeReporter,
): BattleState {
  const state = initialState(world);
  const { arena } = state.setup;
  const onBoard = ([x, y]: readonly [number, number]): boolean => arena.shape.contains(x, y);
  const edits = new Map<number, string>();
  for (const { at, to } of saved.terrain) {
    const terrain = state.terrain.terrainFor(to);
    if (terrain && onBoard(at)) edits.set(arena.cell(pointAt(at)), terrain.symbol);
    else report('dropped', 'terrain', `[${at.join(', ')}]`);
  }
  if (edits.size > 0) state.terrain = new BattleTerrain(world, edits);
  const controls = saved.controls.filter(({ team, brain }) => world.teams.includes(team) && library.has(brain));
  state.controls = new Map(controls.map(({ team, brain }) => [team, brain]));
  restoreUnits(state, saved, library, report);

  const known = world.teams.includes(saved.phase);
  if (!known) report('reset', 'phase', saved.phase);
  const phase = known ? world.teams.indexOf(saved.phase) : 0;
  const stillIn = (table: object, what: string) => (name: string) => {
    if (!Object.hasOwn(table, name)) report('dropped', what, name);
    return Object.hasOwn(table, name);
  };
  const waiting = new Set(saved.ready);
  const isReady = ({ id, team, asleep, stunned }: Fighter): boolean =>
    !saved.ending && team === world.teams[phase] && !asleep && !stunned && (!known || waiting.has(id));
  return {
    setup: state.setup,
    terrain: state.terrain,
    fog: state.fog,
    viewer: undefined,
    units: state.units,
    gone: state.gone,
    round: saved.round,
    begun: saved.begun,
    phase,
    winner: saved.ending && saved.winner,
    ending: saved.ending,
    ready: state.units.filter(isReady).map(({ id }) => id),
    controls: state.controls,
    sightings: saved.sightings
      .filter(({ at }) => onBoard(at))
      .map(({ side, id, at, round }) => ({ side, id, at: pointAt(at), round })),
    opened: saved.opened.filter(stillIn(world.chests, 'chest')),
    fired: saved.fired.filter(stillIn(world.script, 'script')),
    unnoticed: saved.unnoticed
      .filter(({ at, door }) => world.fog && onBoard(at) && (door === null || state.terrain.terrainFor(door)))
      .map(({ side, at, door, chest }) => ({ side, at: pointAt(at), door, chest })),
  };
}
