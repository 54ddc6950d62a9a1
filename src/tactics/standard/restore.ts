// A saved state, back in its own world or an updated one.
import { getOwn } from '../../core/data.js';
import { DenizenError } from '../../core/errors.js';
import type { SaveChange } from '../../core/save.js';
import type { BrainRegistry } from '../brains/library/registry.js';
import type { BattleWorld } from '../world.js';
import { readSettings } from './commands.js';
import { byId, enlist, type Fighter, inUniform, pointAt, type UnitSettings, withConditions } from './fighter.js';
import { roomFor } from './happenings.js';
import { Land } from './land.js';
import type { SavedState, SavedUnit } from './save.js';
import { castOf } from './soundness.js';
import { type State, setUp } from './state.js';

type Report = (change: SaveChange['change'], what: string, id: string) => void;

function restoreUnit(
  state: State,
  library: BrainRegistry,
  saved: SavedUnit,
  settings: UnitSettings,
  report: Report,
): Fighter {
  const { world, usualMight } = state.stage;
  const { id, asleep, moved, left } = saved;
  const fresh = enlist(world, usualMight, id, settings);
  const keep = <Value>(what: string, value: Value, fits: boolean, otherwise: Value): Value => {
    if (!fits) report('reset', what, id);
    return fits ? value : otherwise;
  };
  const conditions = saved.effects.flatMap((held) => {
    const effect = getOwn(world.effects, held.name);
    if (!effect) report('dropped', 'effect', held.name);
    return effect ? [{ ...held, effect }] : [];
  });
  for (const { name } of saved.abilities) if (!settings.abilities?.includes(name)) report('dropped', 'ability', name);
  const brain = saved.brain ?? settings.brain;
  const unit = {
    ...fresh,
    team: keep('team', saved.team, world.teams.includes(saved.team), settings.team),
    at: pointAt(saved.at),
    hp: keep('hp', saved.hp, saved.hp <= fresh.maxHp, fresh.maxHp),
    move: moved ? 0 : fresh.move,
    brain: keep('brain', brain, library.has(brain), library.has(settings.brain) ? settings.brain : 'tactician'),
    energy: Math.min(saved.energy, fresh.energy),
    skills: fresh.skills.map((skill) => ({ ...skill, ...saved.abilities.find(({ name }) => name === skill.name) })),
    ...{ asleep: asleep && fresh.asleep, moved, left },
  };
  return inUniform(withConditions(unit, conditions));
}

/** Nothing if they no longer fit the world. */
function ownSettings(state: State, given: unknown): UnitSettings | undefined {
  try {
    return readSettings(state, given);
  } catch (error) {
    if (error instanceof DenizenError) return undefined;
    throw error;
  }
}

/** Those whose cells are still good keep them. The others stand as near as they can. */
function place(state: State, units: readonly Fighter[], report: Report): void {
  const { arena } = state.stage;
  const taken = new Set<number>();
  const displaced: Fighter[] = [];
  state.units = [];
  for (const unit of units) {
    const cells = state.land.canStand(unit.settings, unit.at) ? arena.footprint(arena.cell(unit.at), unit.size) : [];
    if (cells.length === 0 || cells.some((cell) => taken.has(cell))) displaced.push(unit);
    else {
      state.units.push(unit);
      for (const cell of cells) taken.add(cell);
    }
  }
  for (const unit of displaced) {
    const at = roomFor(state, unit);
    report(at ? 'reset' : 'dropped', at ? 'cell' : 'unit', unit.id);
    if (at) state.units.push(inUniform({ ...unit, at }));
  }
  state.units.sort(byId);
}

function restoreUnits(state: State, saved: SavedState, library: BrainRegistry, report: Report): void {
  const cast = new Map(castOf(state.stage.world).map(({ id, settings }) => [id, settings]));
  const met = new Set<string>();
  const units = saved.units.flatMap((unit) => {
    const settings = unit.settings === undefined ? cast.get(unit.id) : ownSettings(state, unit.settings);
    const usable = settings && !met.has(unit.id);
    if (usable) met.add(unit.id);
    else report('dropped', 'unit', unit.id);
    return usable ? [restoreUnit(state, library, unit, settings, report)] : [];
  });
  const added = state.units.filter(({ id }) => !met.has(id));
  for (const { id } of added) report('added', 'unit', id);
  const isGone = ({ hp, left }: Fighter): boolean => hp === 0 || left;
  state.gone = units.filter(isGone);
  place(state, [...units.filter((unit) => !isGone(unit)), ...added], report);
}

/** Matches everything by id, and reports whatever does not fit the world. */
export function restoreState(saved: SavedState, world: BattleWorld, library: BrainRegistry, report: Report): State {
  const state = setUp(world);
  const { arena } = state.stage;
  const onBoard = ([x, y]: readonly [number, number]): boolean => arena.shape.contains(x, y);
  const edits = new Map<number, string>();
  for (const { at, to } of saved.terrain) {
    const terrain = state.land.terrainFor(to);
    if (terrain && onBoard(at)) edits.set(arena.cell(pointAt(at)), terrain.symbol);
    else report('dropped', 'terrain', `[${at.join(', ')}]`);
  }
  if (edits.size > 0) state.land = new Land(world, edits);
  restoreUnits(state, saved, library, report);

  const known = world.teams.includes(saved.phase);
  if (!known) report('reset', 'phase', saved.phase);
  const phase = known ? world.teams.indexOf(saved.phase) : 0;
  const waiting = new Set(saved.ready);
  const isReady = ({ id, team, asleep, stunned }: Fighter): boolean =>
    !saved.ending && team === world.teams[phase] && !asleep && !stunned && (!known || waiting.has(id));
  const controls = saved.controls.filter(({ team, brain }) => world.teams.includes(team) && library.has(brain));
  return {
    ...state,
    ...{ round: saved.round, begun: saved.begun, phase, winner: saved.ending && saved.winner, ending: saved.ending },
    ready: state.units.filter(isReady).map(({ id }) => id),
    controls: new Map(controls.map(({ team, brain }) => [team, brain])),
    sightings: saved.sightings.filter(({ at }) => onBoard(at)).map((each) => ({ ...each, at: pointAt(each.at) })),
  };
}
