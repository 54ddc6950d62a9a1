// Builds a battle's views and summary. They share no objects with its state.

import { DX, DY, SIDES } from '../../nav/grid/geometry.js';
import type { Point } from '../../nav/grid/types.js';
import type { BattleWorld } from '../generated/world.js';
import type { BattleSummary, BattleView, BoardView, UnitView } from '../views.js';
import type { Fighter } from './state/fighter.js';
import { byId, pointAt, whyNotReady } from './state/fighter.js';
import { sees } from './state/fog.js';
import { asKnownTo } from './state/knowledge.js';
import type { BattleState } from './state/state.js';
import { relation } from './state/state.js';
import { statsOf } from './state/stats.js';

export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

export function summaryOf({ round, begun, winner, ending, units, gone }: BattleState, seed: number): BattleSummary {
  return {
    kind: 'battle',
    seed,
    round: begun ? round : round - 1,
    winner,
    ending,
    units: [...units, ...gone]
      .sort(byId)
      .map(({ id, team, at, hp, left }) => ({ id, team, at: [at.x, at.y], hp, ...(left && { left }) })),
  };
}

function boardOf({ terrain, setup: { world, arena } }: BattleState): BoardView {
  const { width, height, moves = 'four', links = [] } = arena.board;
  const fences = (world.map.fences ?? []).flatMap(({ at, side }): [Point, Point][] => {
    const d = arena.shape.directionOf(at[0], at[1], SIDES.indexOf(side));
    const [x, y] = [at[0] + DX[d], at[1] + DY[d]];
    return arena.shape.contains(x, y) ? [[pointAt(at), { x, y }]] : [];
  });
  return {
    width,
    height,
    moves,
    terrains: copyOf(terrain.terrains),
    cells: Array.from(terrain.cells),
    links: links.map(({ from, to, oneWay = false }) => ({ from: { ...from }, to: { ...to }, oneWay })),
    fences,
  };
}

function unitView(unit: Fighter, friendly: boolean): UnitView {
  const { id, team, at, hp, maxHp, size, energy, asleep, moved, settings } = unit;
  const { name = id, leader, movement = null } = settings;
  const { move, attack, defense, range, accuracy, area, heal } = statsOf(unit);
  return {
    id,
    name,
    team,
    brain: friendly ? unit.brain : null,
    at: { ...at },
    hp,
    maxHp,
    move,
    attack,
    defense,
    accuracy,
    area,
    heal,
    size,
    leader,
    movement,
    energy,
    maxEnergy: settings.energy ?? 0,
    asleep,
    moved,
    range: [range[0], range[1]],
    effects: unit.statuses.map(({ name, rounds, shield }) => ({ name, rounds, shield })),
    abilities: unit.skills.map((skill) => {
      const { name, ability, wait, used } = skill;
      const uses = ability.uses === undefined ? null : Math.max(0, ability.uses - used);
      return { name, ready: !whyNotReady(unit, skill), wait: Math.min(wait, ability.cooldown), uses };
    }),
  };
}

export function viewOf(
  real: BattleState,
  world: BattleWorld,
  team: string | undefined,
  difficulty: number,
): BattleView {
  const state = team === undefined ? real : asKnownTo(real, team);
  const { round, winner, ending, setup, units } = state;
  const { teams, alliances, neutral, objectives, abilities, effects } = world;
  const seen = new Set(units.map(({ id }) => id));
  const inFog = state.fog && team !== undefined;
  const side = inFog ? setup.sides.get(team) : undefined;
  const cells = { length: setup.arena.shape.size };
  return {
    team: team ?? null,
    ...copyOf({ teams, alliances, neutral, objectives, abilities, effects }),
    round,
    phase: ending ? null : teams[state.phase],
    ready: [...state.ready],
    winner,
    ending,
    difficulty,
    board: boardOf(state),
    units: units.map((unit) => unitView(unit, team === undefined || relation(state, team, unit.team) === 'ally')),
    chests: setup.chests.map(({ name, at }) => ({ name, at: { ...at }, open: state.opened.includes(name) })),
    zoneOfControl: world.zoneOfControl,
    visible: inFog ? Array.from(cells, (_, cell) => sees(state, team, setup.arena.point(cell))) : null,
    lastSeen: state.sightings
      .filter((sighting) => sighting.side === side && !seen.has(sighting.id))
      .map(({ id, at, round }) => ({ id, at: { ...at }, round }))
      .sort(byId),
  };
}
