// The terms of a score. Each measures something in hit points, and a brain's weights say how much it cares.
import { isRecord } from '../../../core/data.js';
import { hint } from '../../../core/spelling.js';

/** How much a brain cares about each term of a score. At 1, a term counts as that many hit points of damage dealt. */
export interface Weights {
  /** The chance to kill each enemy struck, times its worth. */
  readonly kill: number;
  /** The expected damage to enemies. */
  readonly damage: number;
  /** The share of the target's remaining life that it takes, times the target's worth. */
  readonly value: number;
  /** The damage to leaders and healers. */
  readonly prize: number;
  /** The chance that allies who have yet to act finish off the target, or one behind it. */
  readonly teamwork: number;
  /** What the target is expected to do back. */
  readonly counter: number;
  /** The harm to allies and bystanders. */
  readonly friendlyFire: number;
  /** The hit points restored, which count more for the badly hurt. */
  readonly heal: number;
  /** How much less likely an ally is to fall, for being healed or shielded, or for its attacker's fall or stun. */
  readonly rescue: number;
  /** What stuns, shields and lingering effects are expected to save or deal. */
  readonly effect: number;
  /** What a scarce ability uses up. It counts less in a standoff, and for a unit that is about to fall. */
  readonly cost: number;
  /**
   * The damage expected at the cell before the unit's next turn. It assumes one attacker to a cell, and counts double
   * before blows are traded.
   */
  readonly threat: number;
  /** The part of that damage that the unit would pay back in counterattacks. It counts for no more than `threat`. */
  readonly riposte: number;
  /** The chance to fall there, times the unit's own worth. */
  readonly death: number;
  /** The cell's cover and evade. */
  readonly cover: number;
  /** Turns of walking to an attack. */
  readonly approach: number;
  /** Turns of walking to the most valuable enemy. */
  readonly hunt: number;
  /** Steps from the nearest enemy. */
  readonly distance: number;
  /** Turns of walking to the unit's ward. */
  readonly escort: number;
  /** In fog, how far the unit would be from the allies that it travels with. */
  readonly company: number;
  /** Taking, nearing or defending the team's objective. */
  readonly objective: number;
  /** What allies lose because the unit takes a cell that they need. */
  readonly crowding: number;
  /** The harm that standing in the way spares a leader, healer, ward or dying ally. */
  readonly screen: number;
  /** The extra harm that an area attack could do, because the unit stands near allies. */
  readonly spread: number;
  /** How near the unit would be to having no way out. */
  readonly escape: number;
  /** The cost of the walk, which breaks ties in favor of staying. */
  readonly effort: number;
  /** Turns of walking ahead of the front line, for a ranged unit. To hold it back, this must exceed `approach`. */
  readonly formation?: number;
  /**
   * Not a term: the rounds of a standoff over which the unit stops minding wounds. Over as many more, it stops minding
   * death. At 0 it charges at once.
   */
  readonly patience?: number;
}

/** A tactician's weights. */
export const DEFAULT_WEIGHTS: Required<Weights> = Object.freeze({
  kill: 3,
  damage: 1,
  value: 0.2,
  prize: 0.2,
  teamwork: 2.4,
  counter: 1,
  friendlyFire: 3,
  heal: 0.8,
  rescue: 2.5,
  effect: 0.8,
  cost: 1,
  threat: 0.95,
  riposte: 0.35,
  death: 1.1,
  cover: 0.3,
  approach: 0.3,
  hunt: 0,
  distance: 0,
  escort: 0,
  company: 0.8,
  objective: 1,
  crowding: 0.9,
  screen: 1.2,
  spread: 0.8,
  escape: 0,
  effort: 0.001,
  formation: 0.6,
  patience: 4,
});

/** What a unit's lost turn is worth, in typical units. */
export const TURN_VALUE = 0.3;

export type WeightName = keyof Weights;
export const WEIGHT_NAMES = Object.keys(DEFAULT_WEIGHTS) as WeightName[];

const MAX_WEIGHT = 1000;

/** What is wrong with the weights in a brain's definition, if anything. */
export function weightsProblem(argument: unknown): string | undefined {
  if (argument === undefined) return undefined;
  if (!isRecord(argument)) return 'must be a group of weights, such as { threat: 2 }.';
  for (const [term, weight] of Object.entries(argument)) {
    if (!Object.hasOwn(DEFAULT_WEIGHTS, term))
      return `has "${term}", which is no term of a score.${hint(term, WEIGHT_NAMES)}`;
    if (typeof weight !== 'number' || !(weight >= 0 && weight <= MAX_WEIGHT)) {
      return `must give ${term} a weight from 0 to ${MAX_WEIGHT}.`;
    }
  }
  return undefined;
}

/** A term's name, what it measured, and its weight. */
export type ScoreTerm = readonly [name: string, amount: number, weight: number];

/** Adds up a score. If `entries` is set, it also lists the terms, so reasons come from the code that decided. */
export class ScoreBuilder {
  total = 0;
  entries: ScoreTerm[] | undefined = undefined;

  add(name: string, weight: number, amount: number): void {
    if (amount === 0 || weight === 0) return;
    this.total += weight * amount;
    this.entries?.push([name, amount, weight]);
  }
}
