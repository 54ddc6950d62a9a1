// Mistakes in a battle's world that its schema cannot catch.

import { sortedEntries } from '../../core/data.js';
import type { Problem } from '../../core/errors.js';
import { describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import { movementClasses } from '../../schema/map-terrain.js';
import { unknownBrain } from '../brains/library/registry.js';
import type { BattleWorld } from '../generated/world.js';
import { abilityProblems } from './effects/list.js';
import type { ScriptSettings, UnitSettings, WorldSettings } from './settings.js';
import { initialState } from './setup.js';
import type { BattleState } from './state/state.js';

type SettingPath = Problem['path'];
type NumberPair = readonly [number, number];

interface CastMember {
  readonly id: string;
  readonly settings: UnitSettings;
  readonly path: SettingPath;
}

/** Every unit of a world, those that arrive later too, with the path to its settings. */
export function castOf(world: WorldSettings): CastMember[] {
  const listed = (units: BattleWorld['units'], ...path: SettingPath): CastMember[] =>
    sortedEntries(units).map(([id, settings]) => ({ id, settings, path: [...path, id] }));
  const later = sortedEntries(world.script).flatMap(([name, { arrive }]) =>
    listed(arrive ?? {}, 'script', name, 'arrive'),
  );
  return [...listed(world.units, 'units'), ...later];
}

export function brainNameProblems(world: BattleWorld, known: readonly string[]): Problem[] {
  const classes = sortedEntries(world.classes).map(([name, settings]) => ({ settings, path: ['classes', name] }));
  return [...classes, ...castOf(world)]
    .filter(({ settings }) => !known.includes(settings.brain))
    .map(({ settings, path }) => ({ path: [...path, 'brain'], message: `is ${unknownBrain(settings.brain, known)}` }));
}

function* cellProblems({ terrain }: BattleState, [x, y]: NumberPair, ...path: SettingPath): Generator<Problem> {
  const { width, height } = terrain.grid;
  if (x >= width || y >= height) yield { path, message: `is outside the map, which is ${width} × ${height}.` };
}

function* rangeProblems(range: NumberPair | undefined, ...path: SettingPath): Generator<Problem> {
  if (range && range[0] > range[1])
    yield { path, message: `must give the least first, as [${range[1]}, ${range[0]}].` };
}

/** What is wrong with one unit's settings, wherever it is to stand. */
export function* unitProblems(state: BattleState, settings: UnitSettings, path: SettingPath): Generator<Problem> {
  const { world } = state.setup;
  const { at, hp, maxHp = hp, range, route = [], movement, size } = settings;
  yield* cellProblems(state, at, ...path, 'at');
  for (const [i, cell] of route.entries()) yield* cellProblems(state, cell, ...path, 'route', i);
  yield* rangeProblems(range, ...path, 'range');
  if (maxHp < hp) yield { path: [...path, 'maxHp'], message: `must be at least its hp, ${hp}.` };
  if (world.graph && size > 1) yield { path: [...path, 'size'], message: 'must be 1 on a graph.' };
  const classes =
    movement === undefined
      ? []
      : [...movementClasses(world.map), ...state.terrain.terrains.flatMap(({ spares }) => spares)];
  if (movement !== undefined && !classes.includes(movement)) {
    const message = `is ${describeValue(movement)}, which no terrain has costs for.${hint(movement, classes)}`;
    yield { path: [...path, 'movement'], message };
  }
}

function* placeProblems({ units, terrain, setup: { arena } }: BattleState): Generator<Problem> {
  const holders = new Map<number, string>();
  for (const { id, at, size, settings } of units) {
    const path = ['units', id, 'at'];
    if (!terrain.grid.contains(at.x, at.y)) continue;
    if (!terrain.canStand(settings, at)) {
      yield { path, message: size > 1 ? `leaves no room for a unit of size ${size}.` : 'is a wall.' };
      continue;
    }
    const cells = arena.footprint(arena.cell(at), size);
    const other = cells.map((cell) => holders.get(cell)).find((holder) => holder !== undefined);
    if (other !== undefined) yield { path, message: `is taken by ${other}.` };
    for (const cell of cells) holders.set(cell, id);
  }
}

function* teamProblems({ teams, alliances, neutral, objectives }: BattleWorld): Generator<Problem> {
  for (const [i, team] of teams.entries()) {
    if (teams.indexOf(team) < i) yield { path: ['teams', i], message: `lists ${team} a second time.` };
  }
  const allied = new Set<string>();
  for (const [i, alliance] of alliances.entries()) {
    for (const [j, team] of alliance.entries()) {
      const fault = neutral.includes(team) ? 'is neutral' : allied.has(team) ? 'is in an alliance already' : undefined;
      if (fault) yield { path: ['alliances', i, j], message: `is ${team}, which ${fault}.` };
      allied.add(team);
    }
  }
  const fighting = teams.filter((team) => !neutral.includes(team));
  if (fighting.length < 2 || alliances.some((alliance) => fighting.every((team) => alliance.includes(team)))) {
    yield { path: ['teams'], message: 'must include two that are enemies.' };
  }
  for (const [name, { team }] of sortedEntries(objectives)) {
    if (neutral.includes(team)) yield { path: ['objectives', name, 'team'], message: 'is neutral, so it cannot win.' };
  }
}

function* nameProblems(
  name: string | undefined,
  noun: string,
  known: Set<unknown>,
  ...path: SettingPath
): Generator<Problem> {
  if (name === undefined || known.has(name)) return;
  const names = [...known].filter((each) => typeof each === 'string');
  yield { path, message: `names ${describeValue(name)}, which is no ${noun} in this world.${hint(name, names)}` };
}

function* terrainProblems({ terrain, setup: { world } }: BattleState): Generator<Problem> {
  for (const [symbol, { opens, openedBy, spares = [], damage, heal, stepDamage }] of sortedEntries(world.map.legend)) {
    const at = (key: string, message: string): Problem => ({ path: ['map', 'legend', symbol, key], message });
    const opened = opens === undefined ? undefined : terrain.terrainFor(opens);
    if (opens !== undefined && !opened) yield at('opens', "is not a character of the map's legend.");
    if (opened?.wall) yield at('opens', 'must be a terrain that is no wall.');
    if (opens !== undefined && !terrain.terrainFor(symbol)?.wall) yield at('opens', 'needs "wall: true".');
    if (openedBy && opens === undefined) yield at('openedBy', 'needs "opens".');
    if (spares.length > 0 && !(damage || heal || stepDamage))
      yield at('spares', 'needs "damage", "heal" or "stepDamage".');
  }
}

function* chestProblems(state: BattleState): Generator<Problem> {
  const holders = new Map<string, string>();
  for (const [name, { at }] of sortedEntries(state.setup.world.chests)) {
    const path = ['chests', name, 'at'];
    yield* cellProblems(state, at, ...path);
    if (holders.has(String(at))) yield { path, message: `is taken by ${holders.get(String(at))}.` };
    else if (state.terrain.doors.some(({ x, y }) => x === at[0] && y === at[1])) yield { path, message: 'is a door.' };
    holders.set(String(at), name);
  }
}

function* triggerProblems(
  state: BattleState,
  ids: Set<string>,
  { round, when }: ScriptSettings,
  ...path: SettingPath
): Generator<Problem> {
  if (!when) {
    if (round < 2) yield { path: [...path, 'round'], message: 'must be 2 or more, unless the script has a "when".' };
    return;
  }
  const at = [...path, 'when'];
  if (Object.values(when).every((part) => part === undefined)) yield { path: at, message: 'must hold a condition.' };
  for (const [i, id] of (when.fallen ?? []).entries()) yield* nameProblems(id, 'unit', ids, ...at, 'fallen', i);
  yield* nameProblems(when.hurt?.unit, 'unit', ids, ...at, 'hurt', 'unit');
  yield* nameProblems(when.reached?.unit, 'unit', ids, ...at, 'reached', 'unit');
  for (const [i, cell] of (when.reached?.cells ?? []).entries())
    yield* cellProblems(state, cell, ...at, 'reached', 'cells', i);
}

/** The world's map must have passed its own check. */
export function* worldProblems(world: BattleWorld): Generator<Problem> {
  const state = initialState(world);
  const cast = castOf(world);
  const [ids, groups] = [new Set(cast.map(({ id }) => id)), new Set(cast.map(({ settings }) => settings.group))];
  const met = new Set<string>();
  yield* teamProblems(world);
  for (const { id, settings, path } of cast) {
    if (met.has(id)) yield { path, message: 'has the id of another unit.' };
    met.add(id);
    yield* unitProblems(state, settings, path);
    yield* nameProblems(settings.ward, 'unit', ids, ...path, 'ward');
  }
  yield* placeProblems(state);
  yield* terrainProblems(state);
  yield* chestProblems(state);
  for (const [name, settings] of sortedEntries(world.classes)) {
    yield* unitProblems(state, { hp: 0, ...settings, at: [0, 0] } as UnitSettings, ['classes', name]);
  }
  for (const [name, ability] of sortedEntries(world.abilities)) {
    yield* rangeProblems(ability.range, 'abilities', name, 'range');
    for (const { path, message } of abilityProblems(ability, world))
      yield { path: ['abilities', name, ...path], message };
  }
  for (const [name, objective] of sortedEntries(world.objectives)) {
    const cells = 'cells' in objective ? objective.cells : [];
    for (const [i, cell] of cells.entries()) yield* cellProblems(state, cell, 'objectives', name, 'cells', i);
    if (objective.kind === 'escort' && world.units[objective.unit].team !== objective.team) {
      yield { path: ['objectives', name, 'unit'], message: `must be a unit of ${objective.team}.` };
    }
  }
  for (const [name, scripted] of sortedEntries(world.script)) {
    const { leave = [], defect = {}, wake = [], terrain = [] } = scripted;
    yield* triggerProblems(state, ids, scripted, 'script', name);
    for (const [i, id] of leave.entries()) yield* nameProblems(id, 'unit', ids, 'script', name, 'leave', i);
    for (const id of Object.keys(defect)) yield* nameProblems(id, 'unit', ids, 'script', name, 'defect', id);
    for (const [i, group] of wake.entries()) yield* nameProblems(group, 'group', groups, 'script', name, 'wake', i);
    for (const [i, { at, to }] of terrain.entries()) {
      const path = ['script', name, 'terrain', i];
      yield* cellProblems(state, at, ...path, 'at');
      if (!state.terrain.terrainFor(to))
        yield { path: [...path, 'to'], message: "is not a character of the map's legend." };
    }
  }
}
