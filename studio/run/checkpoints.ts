/** A moment from which the timeline can replay. */
export interface Checkpoint<Extra> {
  readonly moment: number;
  /** The save, as text: compact, measurable, and safe from later changes. */
  readonly text: string;
  readonly extra: Extra;
}

const MOST_CHECKPOINTS = 48;
const MOST_CHARACTERS = 64_000_000;

/**
 * Saves along a run, in order and in bounded memory. When there are too many, the one whose loss leaves the smallest
 * gap goes, so they stay spread over the whole run. The first is never dropped, so every moment stays within reach.
 */
export class Checkpoints<Extra> {
  private list: Checkpoint<Extra>[];

  constructor(first: Checkpoint<Extra>) {
    this.list = [first];
  }

  /** The latest one that is no later than the moment. */
  before(moment: number): Checkpoint<Extra> {
    return this.list.findLast((checkpoint) => checkpoint.moment <= moment) ?? this.list[0];
  }

  add(added: Checkpoint<Extra>): void {
    const previous = this.before(added.moment);
    if (previous.moment === added.moment) return;
    this.list.splice(this.list.indexOf(previous) + 1, 0, added);
    while (this.list.length > 2 && this.isOverBudget()) this.thin();
  }

  dropAfter(moment: number): void {
    this.list = this.list.filter((checkpoint, i) => i === 0 || checkpoint.moment <= moment);
  }

  private isOverBudget(): boolean {
    const characters = this.list.reduce((sum, { text }) => sum + text.length, 0);
    return this.list.length > MOST_CHECKPOINTS || characters > MOST_CHARACTERS;
  }

  private thin(): void {
    const { list } = this;
    const gapWithout = (i: number): number => list[i + 1].moment - list[i - 1].moment;
    let leastMissed = 1;
    for (let i = 2; i < list.length - 1; i++) if (gapWithout(i) < gapWithout(leastMissed)) leastMissed = i;
    list.splice(leastMissed, 1);
  }
}
