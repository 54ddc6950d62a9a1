// A unit's weights for this turn: its brain's, adjusted for difficulty and for its team's patience and strategy.
import type { Random } from '../../../core/random.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import type { EnemyLead, TeamMemory, TeamStrategy } from '../memory/memory.js';
import type { ScoringIntent } from '../turn.js';
import { FULL_PATIENCE, isEngaged, patienceOf } from './patience.js';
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
  /** No blows have been traded lately. The enemy will pick its best target, so no ally draws it away from this unit. */
  readonly isStandoff: boolean;
  /** It is time to hem in an enemy that keeps getting away. */
  readonly corners: boolean;
  /** In fog, the enemies that went out of sight so lately that they are likely still there. */
  readonly lurkers: readonly EnemyLead[];
}

/** Before blows are traded, a wound costs the initiative too, so threat counts this many times. */
const FIRST_BLOOD = 2;
/** A team that has not attacked for this many rounds tries to corner the last few enemies, or one that is striking it. */
const [CHASE_ROUNDS, FEW_ENEMIES] = [2, 3];
/** An enemy that goes out of sight counts as a threat for this many rounds. */
const LURK_ROUNDS = 6;
/** The size of the random term at difficulty 0, in typical units. */
const MAX_NOISE = 3;
/** Whatever a team's caution, a leader keeps this much. */
const LEADER_CAUTION = 0.3;
const SIEGE_CAUTION = 0.5;
export const DEFAULT_STRATEGY: TeamStrategy = { caution: 1, focus: null, variation: 0 };
const VARIED = ['threat', 'death', 'approach', 'cover'] as const;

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
  const closesIn = base.approach + base.hunt > 0;
  const { withWounds: patience, withDeaths } = closesIn
    ? patienceOf(snapshot, team, strategy.caution > 1, own.patience)
    : FULL_PATIENCE;
  const isPressed = snapshot.goals.some(({ kind }) => kind === 'hurry' || kind === 'reach');
  const isStandoff = closesIn && !isPressed && !isEngaged(team) && !snapshot.isSiege;
  const caution = patience * strategy.caution * skill;
  // Enemies that cannot move will never advance, so waiting does not avoid their attacks.
  const siege = base.approach > 0 && snapshot.isSiege ? SIEGE_CAUTION : 1;
  // A team that only has to survive has no reason to advance.
  const isWaitingOut = snapshot.goals.length > 0 && snapshot.goals.every(({ kind }) => kind === 'outlast');
  const floor = unit.leader ? LEADER_CAUTION : 0;
  const weights = {
    ...base,
    approach: isWaitingOut && !unit.healer ? 0 : base.approach,
    threat: base.threat * caution * siege * (isStandoff ? FIRST_BLOOD : 1),
    riposte: base.riposte * caution * siege,
    death: Math.max(
      base.death * (snapshot.isSiege ? patience : withDeaths) * strategy.caution * skill,
      own.death * floor * skill,
    ),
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
    isStandoff,
    lurkers: team.lastSeen.filter(({ id, round }) => snapshot.round - round <= LURK_ROUNDS && !snapshot.find(id)),
    corners: team.quietRounds >= CHASE_ROUNDS && (team.wasStruck || snapshot.enemies.length <= FEW_ENEMIES),
  };
}
