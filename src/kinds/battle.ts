import { battleFormat } from '../formats/kinds.js';
import { BRAIN_OPTIONS } from '../tactics/brains/library/registry.js';
import { type Battle, type BattleSummary, type BattleWorld, createBattle, restoreBattle } from '../tactics/index.js';
import { columnsFor, type WorldKind } from './kind.js';
import { playRound } from './stand-in.js';

interface TeamOutcome {
  readonly id: string;
  /** How many of its units stood at the start, and after each round. */
  readonly standing: readonly number[];
  readonly hp: number;
  /** It won, by itself or with an ally. */
  readonly won: boolean;
}

export interface BattleOutcome extends Pick<BattleSummary, 'winner' | 'ending' | 'round'> {
  readonly kind: 'battle';
  readonly teams: readonly TeamOutcome[];
  /** How many teams or alliances could have won. */
  readonly sides: number;
}

function outcome(battle: Battle, rounds: number): BattleOutcome {
  const { world } = battle;
  let summary = battle.summary();
  const livingOf = (team: string): BattleSummary['units'] =>
    summary.units.filter((unit) => unit.team === team && unit.hp > 0);
  const standing = world.teams.map((team) => [livingOf(team).length]);
  for (let played = 0; played < rounds && !summary.ending; played++) {
    playRound(battle);
    summary = battle.summary();
    for (const [i, team] of world.teams.entries()) standing[i].push(livingOf(team).length);
  }
  const { winner, ending, round } = summary;
  const sideOf = (team: string): string[] => world.alliances.find((allies) => allies.includes(team)) ?? [team];
  const winners = winner === null ? [] : sideOf(winner);
  const sides = world.teams.filter((team) => sideOf(team)[0] === team && !world.neutral.includes(team)).length;
  const teams = world.teams.map((id, i) => {
    return {
      id,
      standing: standing[i],
      hp: livingOf(id).reduce((sum, { hp }) => sum + hp, 0),
      won: winners.includes(id),
    };
  });
  return { kind: 'battle', winner, ending, round, teams, sides };
}

export const battleKind: WorldKind<BattleWorld, Battle, BattleOutcome> = {
  ...battleFormat,
  unit: 'round',
  endsEarly: true,
  hostOptions: BRAIN_OPTIONS,
  create: createBattle,
  restore: restoreBattle,
  advance(battle): boolean {
    if (battle.summary().ending) return false;
    playRound(battle);
    return true;
  },
  needsStandIn: (world, battle) =>
    (battle?.view().units ?? Object.values(world.units)).some(({ brain }) => brain === 'player'),
  outcome,
  columns: ({ ending, round, teams }) => [
    ['ending', ending ?? 'open'],
    ['round', round],
    ...teams.flatMap(({ id, standing, hp }) => columnsFor(id, { units: standing.at(-1), hp })),
  ],
};
