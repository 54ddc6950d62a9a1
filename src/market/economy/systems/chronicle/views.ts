import type { WhyTerm } from '../../../../core/why.js';

export interface ChronicleQuery {
  /** Only what happened at this `market.time` or later. */
  readonly since?: number;
  /** Only what involves this shopper or shop. */
  readonly about?: string;
  /** How many stories to give; 5 if left out. */
  readonly most?: number;
}

/**
 * One line of the chronicle.
 *
 * Its importance is its kind's `weight`, times its size, times the square root of the number of people affected. Each
 * story in an answer halves the rank of others of its kind, or quarters it if they are about the same person, so five
 * thefts do not hide a famine.
 */
export interface Story {
  /** Stories are numbered from 1. */
  readonly id: number;
  /** A key of the world's `chronicle.stories`, or `game` for one from the command `addStory`. */
  readonly kind: string;
  readonly day: number;
  readonly time: number;
  readonly text: string;
  /** The ids of those involved. Some may have left the market. */
  readonly about: readonly string[];
  /** The product of `factors`. */
  readonly importance: number;
  /** Why it matters as much as it does. */
  readonly factors: readonly WhyTerm[];
}
