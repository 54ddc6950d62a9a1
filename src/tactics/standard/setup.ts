import { sortedEntries } from '../../core/data.js';
import { Arena } from '../arena.js';
import type { BattleWorld } from '../generated/world.js';
import type { Goal } from '../rules.js';
import { compileAbility } from './effects/list.js';
import { createFighter, powerOf } from './state/create-fighter.js';
import { pointAt } from './state/fighter.js';
import type { BattleState } from './state/state.js';
import { BattleTerrain } from './state/terrain.js';

function sidesOf({ teams, alliances }: BattleWorld): Map<string, string> {
  const allianceOf = (team: string): string[] => alliances.find((each) => each.includes(team)) ?? [team];
  return new Map(teams.map((team) => [team, teams.find((first) => allianceOf(team).includes(first)) as string]));
}

function goalsOf(world: BattleWorld, sides: ReadonlyMap<string, string>, team: string): Goal[] {
  if (world.neutral.includes(team)) return [];
  return sortedEntries(world.objectives).flatMap(([, objective]): Goal[] => {
    const ours = sides.get(objective.team) === sides.get(team);
    const cells = 'cells' in objective ? objective.cells.map(pointAt) : [];
    if (objective.kind === 'escort') return ours ? [{ kind: 'reach', cells, unit: objective.unit }] : [];
    if (objective.kind === 'seize') return [{ kind: ours ? 'reach' : 'hold', cells }];
    const clock: Goal = ours ? { kind: 'outlast' } : { kind: 'hurry', by: objective.rounds };
    return objective.kind === 'survive' ? [clock] : [clock, { kind: ours ? 'hold' : 'reach', cells }];
  });
}

/** The units in their places, before the first phase has opened. */
export function initialState(world: BattleWorld): BattleState {
  const terrain = new BattleTerrain(world);
  const { width, height, moves } = terrain.grid;
  const links = world.map.links?.map(({ from, to, oneWay }) => ({ from: pointAt(from), to: pointAt(to), oneWay }));
  const arena = new Arena({ width, height, moves: world.graph ? 'links' : moves, links });
  const sides = sidesOf(world);
  const cast = sortedEntries(world.units);
  const abilities = new Map(sortedEntries(world.abilities).map(([name, each]) => [name, compileAbility(each, world)]));
  const meanPowerOf = (units: typeof cast): number =>
    units.reduce((sum, [, settings]) => sum + powerOf(abilities, settings), 0) / (units.length || 1);
  const meanPowerOfSide = new Map(
    [...new Set(sides.values())].map((side) => [
      side,
      meanPowerOf(cast.filter(([, { team }]) => sides.get(team) === side)),
    ]),
  );
  const goals = new Map(world.teams.map((team) => [team, goalsOf(world, sides, team)]));
  const chests = sortedEntries(world.chests).map(([name, chest]) => ({ ...chest, name, at: pointAt(chest.at) }));
  const setup = { world, arena, sides, goals, abilities, chests, meanPower: meanPowerOf(cast), meanPowerOfSide };
  return {
    setup,
    terrain,
    fog: world.fog,
    viewer: undefined,
    units: cast.map(([id, settings]) => createFighter(setup, id, settings)),
    gone: [],
    round: 1,
    begun: false,
    phase: 0,
    ready: [],
    winner: null,
    ending: null,
    sightings: [],
    opened: [],
    fired: [],
    unnoticed: [],
    controls: new Map(),
  };
}
