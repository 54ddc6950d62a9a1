import { DenizenError, describeValue } from '../../../core/errors.js';
import { hint } from '../../../core/spelling.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Arena } from '../../arena.js';
import type { Ending } from '../../events.js';
import type { Goal } from '../../rules.js';
import type { ChestSettings, WorldSettings } from '../settings.js';
import type { Ability } from './ability.js';
import type { Fighter } from './fighter.js';
import type { BattleTerrain } from './terrain.js';

export interface Chest extends Omit<ChestSettings, 'at'> {
  readonly name: string;
  readonly at: Point;
}

/** What is computed once from the world, and never changes during a battle. */
export interface BattleSetup {
  readonly world: WorldSettings;
  readonly arena: Arena;
  /** For each team, the first team of its alliance. */
  readonly sides: ReadonlyMap<string, string>;
  readonly goals: ReadonlyMap<string, readonly Goal[]>;
  readonly abilities: ReadonlyMap<string, Ability>;
  /** In the order of their names. */
  readonly chests: readonly Chest[];
  /** The mean `powerOf` the units that start the battle. */
  readonly meanPower: number;
  /** The same of each side's own units, which is all that it can go by in fog. */
  readonly meanPowerOfSide: ReadonlyMap<string, number>;
}

export interface Sighting {
  /** Who saw it: the first team of an alliance. */
  readonly side: string;
  readonly id: string;
  readonly at: Point;
  readonly round: number;
}

/** A door or a chest that was opened where one side could not see it. */
export interface UnnoticedOpening {
  readonly side: string;
  readonly at: Point;
  /** The door's character, or the chest's name. */
  readonly door: string | null;
  readonly chest: string | null;
}

/** A battle at one moment. Only a `Draft` edits one, and only its own copy. */
export interface BattleState {
  readonly setup: BattleSetup;
  terrain: BattleTerrain;
  fog: boolean;
  /** The side whose knowledge this state is limited to, unless it is the real one. */
  viewer: string | undefined;
  /** The units on the board, in id order. */
  units: Fighter[];
  /** The units that have fallen or left, in id order. */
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
  /** The chests that are open, and the scripts whose condition has been met, by name and in order. */
  opened: readonly string[];
  fired: readonly string[];
  unnoticed: readonly UnnoticedOpening[];
  /** The brain that the host has set for each team. Units that join the team later get it too. */
  controls: ReadonlyMap<string, string>;
}

export function relation({ setup }: BattleState, team: string, other: string): 'ally' | 'enemy' | 'neutral' {
  const { alliances, neutral } = setup.world;
  if (team === other || (alliances.length > 0 && setup.sides.get(team) === setup.sides.get(other))) return 'ally';
  return neutral.length > 0 && (neutral.includes(team) || neutral.includes(other)) ? 'neutral' : 'enemy';
}

/** A unit's place in `units`, or -1 if it is not on the board. */
export function indexOf({ units }: BattleState, id: string): number {
  let [low, high] = [0, units.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (units[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return low < units.length && units[low].id === id ? low : -1;
}

export function findUnit(state: BattleState, id: string): Fighter | undefined {
  const index = typeof id === 'string' ? indexOf(state, id) : -1;
  return index < 0 ? undefined : state.units[index];
}

/** Refuses an id that is not on the board. */
export function unitOf(state: BattleState, id: string): Fighter {
  const unit = findUnit(state, id);
  if (unit) return unit;
  if (state.gone.some((each) => each.id === id)) {
    throw new DenizenError('illegal-command', `${id} is no longer on the board.`);
  }
  const ids = state.units.map((each) => each.id);
  throw new DenizenError('unknown-id', `There is no unit named ${describeValue(id)}.${hint(String(id), ids)}`);
}

export function checkTeam({ setup }: BattleState, team: string): string {
  const { teams } = setup.world;
  if (teams.includes(team)) return team;
  throw new DenizenError('unknown-id', `There is no team named ${describeValue(team)}.${hint(String(team), teams)}`);
}

export function refuse(reason: string): never {
  throw new DenizenError('illegal-command', reason);
}

/** The other unit that would share a cell with one standing at `at`. */
export function occupant(state: BattleState, among: readonly Fighter[], unit: Fighter, at: Point): Fighter | undefined {
  const { arena } = state.setup;
  return among.find((other) => arena.gap(at, unit.size, other.at, other.size) === 0 && other.id !== unit.id);
}

export function checkNotOver(state: BattleState): void {
  if (state.ending) refuse('The battle is over.');
}
