// Plays one run of a sweep, and keeps only what the report needs.
import type { World } from '../formats/kinds.js';
import { createMarket, type MarketTotals, type MarketWorld, type ShopSummary } from '../market/index.js';
import { type BattleSummary, type BattleWorld, createBattle } from '../tactics/index.js';
import { playRound } from './stand-in.js';

export type ShopOutcome = Pick<ShopSummary, 'id' | 'profit' | 'cash' | 'sales' | 'closedOn'>;

export interface MarketOutcome extends Pick<MarketTotals, 'trips' | 'sales' | 'missedMeals'> {
  readonly kind: 'market';
  /** The one shop with the most profit, or null for a tie. */
  readonly winner: string | null;
  /** Those that the world begins with. A newcomer differs from run to run, and shows only as a winner. */
  readonly shops: readonly ShopOutcome[];
}

export interface TeamOutcome {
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

export type Outcome = MarketOutcome | BattleOutcome;

function playMarket(world: MarketWorld, seed: number, days: number): MarketOutcome {
  const market = createMarket(world, { seed });
  const founders = new Set(market.shopIds());
  market.advanceDays(days);
  const { shops: all, totals } = market.summary();
  const [best, second] = all.filter(({ closedOn }) => closedOn !== 0).sort((a, b) => b.profit - a.profit);
  const winner = best && best.profit !== second?.profit ? best.id : null;
  const shops = all
    .filter(({ id }) => founders.has(id))
    .map(({ id, profit, cash, sales, closedOn }) => ({ id, profit, cash, sales, closedOn }));
  return { kind: 'market', winner, shops, trips: totals.trips, sales: totals.sales, missedMeals: totals.missedMeals };
}

function playBattle(world: BattleWorld, seed: number, rounds: number): BattleOutcome {
  const battle = createBattle(world, { seed });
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

export function playOut(world: World, seed: number, length: number): Outcome {
  return world.kind === 'market' ? playMarket(world, seed, length) : playBattle(world, seed, length);
}
