// How long a team holds back. Whoever first walks into the other's reach takes the first blows, so waiting is the best
// play until both sides do it. A team in a standoff therefore gives up its caution in two stages. First it stops minding
// wounds, and each unit advances as far as it can without being exposed to a kill. Only later does it risk lives.
import type { BattleSnapshot } from '../board/snapshot.js';
import { NO_SEARCH, type TeamMemory } from '../memory/memory.js';
import { DEFAULT_WEIGHTS } from './weights.js';

/** The usual `patience`. A team that attacks remembers at most this many rounds of holding back. */
const STALL_LIMIT = DEFAULT_WEIGHTS.patience;
/** A team may hold back for this many rounds in total at no cost to its caution. */
const FREE_STALLS = 10;
/** This many more halve it. */
const CAUTION_HALVING_STALLS = 10;
/** A team that has held back for this many rounds in total is no longer sobered by being struck. */
const MAX_FRESH_STARTS = 24;
/** A team whose lookahead chose a cautious strategy may hold back for this many rounds in total. */
const MAX_WAIT_TOTAL = 16;
/** The same team stops waiting after this many rounds in a row, since the enemy is not going to advance. */
const MAX_WAIT_STREAK = STALL_LIMIT + 2;
/** With fewer rounds than this before a deadline, a team's caution shrinks in proportion. */
const DEADLINE_ROUNDS = 16;

/** How much of its caution a team has left, from 1 to 0. */
export interface Patience {
  readonly withWounds: number;
  readonly withDeaths: number;
}

export const FULL_PATIENCE: Patience = { withWounds: 1, withDeaths: 1 };

/** A team's memory as a round begins. A fight that breaks out after a standoff is fought with a clear head. */
export function startRound(team: TeamMemory, { round, allies }: BattleSnapshot): TeamMemory {
  if (team.round === round) return team;
  const health = allies.reduce((sum, { hp }) => sum + hp, 0);
  const wasStruck = health < team.health;
  const stalled = team.heldBack && !team.attacked ? 1 : 0;
  const totalStalls = team.totalStalls + (team.hasFought ? stalled : 0);
  const isFreshStart = wasStruck && (team.attacked || (!team.wasStruck && totalStalls < MAX_FRESH_STARTS));
  const stalls = team.attacked
    ? Math.max(0, Math.min(team.recentStalls, STALL_LIMIT) - 2)
    : team.recentStalls + stalled;
  return {
    ...team,
    round,
    queue: [],
    actFirst: [],
    strategy: null,
    plans: [],
    planning: NO_SEARCH,
    attacked: false,
    heldBack: false,
    recentStalls: isFreshStart ? 0 : stalls,
    totalStalls,
    health,
    wasStruck,
    hasFought: team.hasFought || team.attacked || wasStruck,
    quietRounds: team.attacked ? 0 : team.quietRounds + 1,
  };
}

/** Whether blows have been traded since the team's last phase began. */
export const isEngaged = ({ wasStruck, quietRounds }: TeamMemory): boolean => wasStruck || quietRounds === 0;

/** Patience fades near a deadline or in a standoff, unless the team wins by surviving. */
export function patienceOf(
  { goals, round }: BattleSnapshot,
  { recentStalls, totalStalls }: TeamMemory,
  chosePatience: boolean,
  rounds = STALL_LIMIT,
): Patience {
  if (goals.some(({ kind }) => kind === 'outlast')) return FULL_PATIENCE;
  const left = Math.min(...goals.map((goal) => (goal.kind === 'hurry' ? goal.by - round : Infinity)));
  const extra = chosePatience && recentStalls <= MAX_WAIT_STREAK ? 1 - totalStalls / MAX_WAIT_TOTAL : 0;
  const wear = 1 + Math.max(0, totalStalls - FREE_STALLS) / CAUTION_HALVING_STALLS;
  const within = (calm: number): number => Math.max(0, Math.min(1, calm, (left - 2) / DEADLINE_ROUNDS));
  const spent = rounds > 0 ? recentStalls / rounds : Infinity;
  return {
    withWounds: within(Math.max(1 - spent, extra)) / wear,
    withDeaths: within(2 - spent) / wear,
  };
}
