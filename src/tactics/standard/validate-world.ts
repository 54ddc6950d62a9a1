// Mistakes in a battle's world that its schema cannot catch.

import { sortedEntries } from '../../core/data.js';
import type { Problem } from '../../core/errors.js';
import { describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import { movementClasses } from '../../schema/map-terrain.js';
import { unknownBrain } from '../brains/library/registry.js';
import type { BattleWorld } from '../world.js';
import { effectProblems } from './effects/list.js';
import type { UnitSettings, WorldSettings } from './settings.js';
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
  return castOf(world)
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
  const classes = movement === undefined ? [] : movementClasses(world.map);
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
  for (const [name, ability] of sortedEntries(world.abilities)) {
    yield* rangeProblems(ability.range, 'abilities', name, 'range');
    for (const { path, message } of effectProblems(ability)) yield { path: ['abilities', name, ...path], message };
  }
  for (const [name, objective] of sortedEntries(world.objectives)) {
    const cells = 'cells' in objective ? objective.cells : [];
    for (const [i, cell] of cells.entries()) yield* cellProblems(state, cell, 'objectives', name, 'cells', i);
    if (objective.kind === 'escort' && world.units[objective.unit].team !== objective.team) {
      yield { path: ['objectives', name, 'unit'], message: `must be a unit of ${objective.team}.` };
    }
  }
  for (const [name, { leave = [], defect = {}, wake = [], terrain = [] }] of sortedEntries(world.script)) {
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
