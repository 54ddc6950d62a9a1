// What a battle shows of itself. Nothing here is shared with the living state.

import { DX, DY, SIDES } from '../../nav/grid/geometry.js';
import type { Point } from '../../nav/grid/types.js';
import type { BattleSummary, BattleView, BoardView, UnitView } from '../views.js';
import { byId, type Fighter, pointAt, skillFault } from './fighter.js';
import { sees, unitsSeenBy } from './fog.js';
import { relation, type State } from './state.js';

export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

export function summaryOf({ round, begun, winner, ending, units, gone }: State, seed: number): BattleSummary {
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

function boardOf({ land, stage: { world, arena } }: State): BoardView {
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
    terrains: copyOf(land.terrains),
    cells: Array.from(land.cells),
    links: links.map(({ from, to, oneWay = false }) => ({ from: { ...from }, to: { ...to }, oneWay })),
    fences,
  };
}

function unitView(unit: Fighter, friendly: boolean): UnitView {
  const { id, team, at, hp, maxHp, size, energy, asleep, moved, settings } = unit;
  const { name = id, move, attack, defense, range, accuracy, area, heal, leader, movement = null } = settings;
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
    effects: unit.conditions.map(({ name, rounds, shield }) => ({ name, rounds, shield })),
    abilities: unit.skills.map((skill) => {
      const { name, ability, wait, used } = skill;
      const uses = ability.uses === undefined ? null : Math.max(0, ability.uses - used);
      return { name, ready: !skillFault(unit, skill), wait: Math.min(wait, ability.cooldown), uses };
    }),
  };
}

export function viewOf(state: State, team: string | undefined, difficulty: number): BattleView {
  const { round, winner, ending, stage } = state;
  const { teams, alliances, neutral, objectives, abilities, effects } = stage.world;
  const units = unitsSeenBy(state, team);
  const seen = new Set(units.map(({ id }) => id));
  const inFog = state.fog && team !== undefined;
  const side = inFog ? stage.sides.get(team) : undefined;
  const cells = { length: stage.arena.shape.size };
  return {
    team: team ?? null,
    ...copyOf({ teams, alliances, neutral, objectives, abilities, effects }),
    round,
    phase: ending ? null : teams[state.phase],
    ready: state.ready.filter((id) => seen.has(id)),
    winner,
    ending,
    difficulty,
    board: boardOf(state),
    units: units.map((unit) => unitView(unit, team === undefined || relation(state, team, unit.team) === 'ally')),
    visible: inFog ? Array.from(cells, (_, cell) => sees(state, team, stage.arena.point(cell))) : null,
    lastSeen: state.sightings
      .filter((sighting) => sighting.side === side && !seen.has(sighting.id))
      .map(({ id, at, round }) => ({ id, at: { ...at }, round }))
      .sort(byId),
  };
}
