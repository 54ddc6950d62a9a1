// A unit's weights as they stand this turn: its brain's, bent by its skill and its team's patience and doctrine.
import type { Random } from '../../../core/random.js';
import type { Point } from '../../../nav/grid/types.js';
import type { Combatant } from '../../rules.js';
import type { Scene } from '../board/snapshot.js';
import type { Doctrine, TeamMemory } from '../memory/memory.js';
import type { Intent } from '../turn.js';
import type { Weights } from './weights.js';

/** What a unit brings to the scoring besides the board. */
export interface Temper {
  readonly weights: Weights;
  /** Only choices that hurt an enemy are allowed, if there are any. */
  readonly mustAttack: boolean;
  /** The id of an enemy that the team has agreed to go for. */
  readonly focus: string | null;
  /** How large a random term to add, in usual units, and the stream to draw it from. */
  readonly folly: number;
  readonly whims: Random | undefined;
  /** Where to look when no enemy is in sight. */
  readonly lead: Point | undefined;
  readonly patient: boolean;
}

/** After this many rounds running of holding back, a team has no caution left. */
export const PATIENCE = 4;
/** After this many in all, it has half. */
const ENDURANCE = 20;
/** A team that has looked ahead and chosen care can outwait others, for this many rounds in all. */
const RESOLVE = 16;
/** An enemy that has not come out after this many rounds running is not going to. */
const VIGIL = PATIENCE + 2;
/** With fewer rounds than this in hand, a team's caution is short in proportion. */
const HASTE = 16;
/** The whim of a unit at difficulty 0, in usual units. */
const FOLLY = 3;
/** Whatever a team's caution, a leader keeps this much. */
const LEADER_CAUTION = 0.3;
const SIEGE = 0.5;
export const AS_IS: Doctrine = { caution: 1, focus: null, variation: 0 };
const VARIED = ['threat', 'death', 'approach', 'cover'] as const;

/** From 1 down to 0. Unless time is on a team's side, it fades near a deadline or in a standoff, so that none lasts. */
function nerveOf(scene: Scene, { lull, strain }: TeamMemory, resolved: boolean): number {
  if (scene.goals.some(({ kind }) => kind === 'outlast')) return 1;
  const left = Math.min(...scene.goals.map((goal) => (goal.kind === 'hurry' ? goal.by - scene.round : Infinity)));
  const resolve = resolved && lull <= VIGIL ? 1 - strain / RESOLVE : 0;
  const calm = Math.min(Math.max(1 - lull / PATIENCE, resolve), (left - 2) / HASTE);
  return Math.max(0, calm) / (1 + strain / ENDURANCE);
}

/** Each of some weights, times a factor from a quarter to four. */
function vary(weights: Weights, random: Random): Weights {
  const varied = { ...weights };
  for (const term of VARIED) varied[term] *= (1 << random.int(0, 4)) / 4;
  return varied;
}

export function temperOf(
  scene: Scene,
  team: TeamMemory,
  unit: Combatant,
  { weights: own, mustAttack, foresight }: Intent,
  skill: number,
  randomFor: (purpose: string) => Random,
): Temper {
  const doctrine = (foresight > 0 && team.doctrine) || AS_IS;
  const base = doctrine.variation > 0 ? vary(own, randomFor(`variation ${doctrine.variation}`)) : own;
  // A unit that does not mean to close in, such as one that flees, is no part of a standoff.
  const nerve = base.approach + base.hunt > 0 ? nerveOf(scene, team, doctrine.caution > 1) : 1;
  const caution = nerve * doctrine.caution * skill;
  // Enemies that cannot move will never come out, so their blows are the price of any attack and no reason to wait.
  const siege = base.approach > 0 && scene.isSiege ? SIEGE : 1;
  // A team that has only to last, with nothing to reach or hold, has no reason to close in.
  const bides = scene.goals.length > 0 && scene.goals.every(({ kind }) => kind === 'outlast');
  const floor = unit.leader ? LEADER_CAUTION : 0;
  const weights = {
    ...base,
    approach: bides && !unit.healer ? 0 : base.approach,
    threat: base.threat * caution * siege,
    riposte: base.riposte * caution * siege,
    death: Math.max(base.death * caution, own.death * floor * skill),
    counter: base.counter * Math.max(nerve * siege, floor) * skill,
    cost: base.cost * Math.min(1, 2 * nerve),
    escape: base.escape * nerve,
    distance: base.distance * nerve,
    company: base.company * nerve * skill,
    cover: base.cover * nerve,
    spread: base.spread * nerve * skill,
    screen: base.screen * (nerve > 0 ? skill : 0),
  };
  return {
    weights,
    mustAttack,
    focus: doctrine.focus,
    folly: FOLLY * (1 - skill) * (1 - skill),
    whims: skill < 1 ? randomFor('whim') : undefined,
    lead: team.search?.at,
    patient: nerve > 0.5,
  };
}
