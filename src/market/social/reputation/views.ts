import type { Point } from '../../../nav/index.js';

/** Something that somebody did. A death is one too: its kind is `death`, and `by` is who died. */
export interface DeedSummary {
  /** Deeds are numbered from 1. */
  readonly id: number;
  readonly kind: string;
  readonly by: string;
  readonly against: string | null;
  readonly day: number;
  /** What its kind does to an opinion. */
  readonly opinion: number;
  /** What happened, with labels and no closing period: "Tom stole from Ada". */
  readonly text: string;
}

/** A deed that the town still remembers, and how far it has spread. */
export interface DeedDetails extends DeedSummary {
  /** Null if it came to light in talk, as a lie does. */
  readonly at: Point | null;
  /** In the order in which they learned of it. */
  readonly knownTo: readonly {
    readonly id: string;
    /** Who passed it on, from the witness to the last teller. Empty for a witness. */
    readonly tellers: readonly string[];
    /** What it now adds to their opinion of the doer. */
    readonly effect: number;
  }[];
}
