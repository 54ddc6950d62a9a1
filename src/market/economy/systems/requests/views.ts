/** A resident's plea for one item of a good. */
export interface RequestDetails {
  /** Requests are numbered from 1. */
  readonly id: number;
  readonly shopper: string;
  readonly need: string;
  readonly good: string;
  /** What it would pay now. It is never more than it has. */
  readonly reward: number;
  /** The day on which it first asked. */
  readonly day: number;
  /** The plea in its own words. */
  readonly text: string;
}
