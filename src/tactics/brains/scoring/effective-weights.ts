// A unit's weights for this turn: its brain's, adjusted for difficulty and for its team's patience and strategy.
import type { Random } from '../../../core/random.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { TeamMemory, TeamStrategy } from '../memory/memory.js';
import type { ScoringIntent } from '../turn.js';
import type { Weights } from './weights.js';

/** Everything that scoring needs besides the board. */
export interface EffectiveWeights {
  readonly weights: Weights;
  /** Only choices that hurt an enemy are allowed, if there are any. */
  readonly mustAttack: boolean;
  /** The id of an enemy that the team has agreed to go for. */
  readonly focus: string | null;
  /** How large a random term to add, in typical units, and the stream to draw it from. */
  readonly noiseScale: number;
  readonly noiseStream: Random | undefined;
  /** Where to look when no enemy is in sight. */
  readonly searchTarget: Point | undefined;
  /** A patient team stays by the cells that it holds, and has time for side goals. */
  readonly patient: boolean;
}

/** After holding back for this many rounds in a row, a team has no caution left. */
export const STALL_LIMIT = 4;
/** After holding back for this many rounds in total, a team's caution is halved. */
const CAUTION_HALVING_STALLS = 20;
/** A team whose lookahead chose a cautious strategy may hold back for this many rounds in total. */
const MAX_WAIT_TOTAL = 16;
/** The same team stops waiting after this many rounds in a row, since the enemy is not going to advance. */
const MAX_WAIT_STREAK = STALL_LIMIT + 2;
/** With fewer rounds than this before a deadline, a team's caution shrinks in proportion. */
const DEADLINE_ROUNDS = 16;
/** The size of the random term at difficulty 0, in typical units. */
const MAX_NOISE = 3;
/** Whatever a team's caution, a leader keeps this much. */
const LEADER_CAUTION = 0.3;
const SIEGE_CAUTION = 0.5;
export const DEFAULT_STRATEGY: TeamStrategy = { caution: 1, focus: null, variation: 0 };
const VARIED = ['threat', 'death', 'approach', 'cover'] as const;

/** A team's patience, from 1 to 0. It fades near a deadline or in a standoff, unless the team wins by surviving. */
function patienceOf(
  snapshot: BattleSnapshot,
  { recentStalls, totalStalls }: TeamMemory,
  chosePatience: boolean,
): number {
  if (snapshot.goals.some(({ kind }) => kind === 'outlast')) return 1;
  const left = Math.min(...snapshot.goals.map((goal) => (goal.kind === 'hurry' ? goal.by - snapshot.round : Infinity)));
  const extraPatience = chosePatience && recentStalls <= MAX_WAIT_STREAK ? 1 - totalStalls / MAX_WAIT_TOTAL : 0;
  const calm = Math.min(Math.max(1 - recentStalls / STALL_LIMIT, extraPatience), (left - 2) / DEADLINE_ROUNDS);
  return Math.max(0, calm) / (1 + totalStalls / CAUTION_HALVING_STALLS);
}

/** Multiplies each weight in `VARIED` by a random factor from 1/4 to 4. */
function vary(weights: Weights, random: Random): Weights {
  const varied = { ...weights };
  for (const term of VARIED) varied[term] *= (1 << random.int(0, 4)) / 4;
  return varied;
}

export function effectiveWeightsOf(
  snapshot: BattleSnapshot,
  team: TeamMemory,
  unit: Combatant,
  { weights: own, mustAttack, lookahead }: ScoringIntent,
  skill: number,
  randomFor: (purpose: string) => Random,
): EffectiveWeights {
  const strategy = (lookahead > 0 && team.strategy) || DEFAULT_STRATEGY;
  const base = strategy.variation > 0 ? vary(own, randomFor(`variation ${strategy.variation}`)) : own;
  // A unit that does not mean to close in, such as one that flees, is no part of a standoff.
  const patience = base.approach + base.hunt > 0 ? patienceOf(snapshot, team, strategy.caution > 1) : 1;
  const caution = patience * strategy.caution * skill;
  // Enemies that cannot move will never advance, so waiting does not avoid their attacks.
  const siege = base.approach > 0 && snapshot.isSiege ? SIEGE_CAUTION : 1;
  // A team that only has to survive has no reason to advance.
  const isWaitingOut = snapshot.goals.length > 0 && snapshot.goals.every(({ kind }) => kind === 'outlast');
  const floor = unit.leader ? LEADER_CAUTION : 0;
  const weights = {
    ...base,
    approach: isWaitingOut && !unit.healer ? 0 : base.approach,
    threat: base.threat * caution * siege,
    riposte: base.riposte * caution * siege,
    death: Math.max(base.death * caution, own.death * floor * skill),
    counter: base.counter * Math.max(patience * siege, floor) * skill,
    cost: base.cost * Math.min(1, 2 * patience),
    escape: base.escape * patience,
    distance: base.distance * patience,
    company: base.company * patience * skill,
    cover: base.cover * patience,
    spread: base.spread * patience * skill,
    screen: base.screen * (patience > 0 ? skill : 0),
  };
  return {
    weights,
    mustAttack,
    focus: strategy.focus,
    noiseScale: MAX_NOISE * (1 - skill) * (1 - skill),
    noiseStream: skill < 1 ? randomFor('whim') : undefined,
    searchTarget: team.search?.at,
    patient: patience > 0.5,
  };
}
