import { sortedEntries } from '../../core/data.js';
import { DenizenError, describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import type { Point } from '../../nav/grid/types.js';
import { Arena } from '../arena.js';
import type { Ending } from '../events.js';
import type { Goal } from '../rules.js';
import type { BattleWorld } from '../world.js';
import { enlist, type Fighter, mightOf, pointAt } from './fighter.js';
import { Land } from './land.js';

/** What follows from the world alone, and so never changes. */
export interface Stage {
  readonly world: BattleWorld;
  readonly arena: Arena;
  /** For each team, the first team of its alliance. */
  readonly sides: ReadonlyMap<string, string>;
  readonly goals: ReadonlyMap<string, readonly Goal[]>;
  readonly usualMight: number;
}

export interface Sighting {
  /** Who saw it: the first team of an alliance. */
  readonly side: string;
  readonly id: string;
  readonly at: Point;
  readonly round: number;
}

/** A battle at one moment. Only a `Draft` edits one, and only its own copy. */
export interface State {
  readonly stage: Stage;
  land: Land;
  fog: boolean;
  /** Those on the board, in id order. */
  units: Fighter[];
  /** Those that have fallen or left. */
  gone: readonly Fighter[];
  /** The round under way. It has `begun` once anything is done in it. */
  round: number;
  begun: boolean;
  /** An index in the world's teams. */
  phase: number;
  ready: readonly string[];
  winner: string | null;
  ending: Ending | null;
  sightings: readonly Sighting[];
  /** The brain that the host has handed each team to, which holds for units that join it later. */
  controls: ReadonlyMap<string, string>;
}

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
export function setUp(world: BattleWorld): State {
  const land = new Land(world);
  const { width, height, moves } = land.grid;
  const links = world.map.links?.map(({ from, to, oneWay }) => ({ from: pointAt(from), to: pointAt(to), oneWay }));
  const arena = new Arena({ width, height, moves: world.graph ? 'links' : moves, links });
  const sides = sidesOf(world);
  const cast = sortedEntries(world.units);
  const usualMight = cast.reduce((sum, [, settings]) => sum + mightOf(world, settings), 0) / (cast.length || 1);
  const goals = new Map(world.teams.map((team) => [team, goalsOf(world, sides, team)]));
  return {
    stage: { world, arena, sides, goals, usualMight },
    land,
    fog: world.fog,
    units: cast.map(([id, settings]) => enlist(world, usualMight, id, settings)),
    gone: [],
    round: 1,
    begun: false,
    phase: 0,
    ready: [],
    winner: null,
    ending: null,
    sightings: [],
    controls: new Map(),
  };
}

export function relation({ stage }: State, team: string, other: string): 'ally' | 'enemy' | 'neutral' {
  const { alliances, neutral } = stage.world;
  if (team === other || (alliances.length > 0 && stage.sides.get(team) === stage.sides.get(other))) return 'ally';
  return neutral.length > 0 && (neutral.includes(team) || neutral.includes(other)) ? 'neutral' : 'enemy';
}

/** A unit's place in `units`, or -1 if it is not on the board. */
export function indexOf({ units }: State, id: string): number {
  let [low, high] = [0, units.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (units[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return low < units.length && units[low].id === id ? low : -1;
}

export function findUnit(state: State, id: string): Fighter | undefined {
  const index = typeof id === 'string' ? indexOf(state, id) : -1;
  return index < 0 ? undefined : state.units[index];
}

/** Refuses an id that is not on the board. */
export function unitOf(state: State, id: string): Fighter {
  const unit = findUnit(state, id);
  if (unit) return unit;
  if (state.gone.some((each) => each.id === id)) {
    throw new DenizenError('illegal-command', `${id} is no longer on the board.`);
  }
  const ids = state.units.map((each) => each.id);
  throw new DenizenError('unknown-id', `There is no unit named ${describeValue(id)}.${hint(String(id), ids)}`);
}

export function checkTeam({ stage }: State, team: string): string {
  const { teams } = stage.world;
  if (teams.includes(team)) return team;
  throw new DenizenError('unknown-id', `There is no team named ${describeValue(team)}.${hint(String(team), teams)}`);
}

export function gapBetween({ stage }: State, a: Fighter, b: Fighter): number {
  return stage.arena.gap(a.at, a.size, b.at, b.size);
}
