// What each shopper makes of each shop that it knows. An opinion is a row of numbers, and a shopper's rows lie together,
// in the order of its `shops`. No outcome may depend on a row's number.

import { ComponentTable } from '../../engine/data/component-table.js';

/** Stands in place of a row, for a shop that the shopper does not know. */
export const UNKNOWN = -1;
/** The first column of `data`. */
export const RELATIONSHIP = 0;
/** The first column of `lastChoice`. */
export const OBJECTION = 0;
/** The columns of `lastChoice` that come before the systems' terms: the objection and the relationship. */
export const OWN_INPUTS = 2;

/** Runs of rows longer than this come in powers of two, so that a player who meets ever more shops wastes few. */
const SHORT_RUN = 8;

function runFor(shops: number): number {
  return shops <= SHORT_RUN ? shops : 1 << (32 - Math.clz32(shops - 1));
}

export class Opinions {
  /** The relationship, and then the columns that systems reserve when they are installed. */
  declare readonly data: ComponentTable;
  /** How the shop stood in the shopper's latest choice: its own inputs, and then the value of each term. */
  declare readonly lastChoice: ComponentTable;
  private rows = 0;
  /** The first rows of runs that are not in use, by their length. */
  private readonly free = new Map<number, number[]>();

  /** `rows` is how many to make room for at first. */
  constructor(rows: number) {
    this.data = new ComponentTable(1, rows);
    this.lastChoice = new ComponentTable(OWN_INPUTS, rows);
  }

  /** Gives the first of a run of rows, one for each shop, that hold zeros. */
  claim(shops: number): number {
    const first = this.free.get(runFor(shops))?.pop() ?? this.rows;
    this.rows = Math.max(this.rows, first + runFor(shops));
    for (let row = first; row < first + shops; row++) {
      this.data.resetRow(row);
      this.lastChoice.resetRow(row);
    }
    return first;
  }

  release(first: number, shops: number): void {
    if (shops > 0 && !this.free.get(runFor(shops))?.push(first)) this.free.set(runFor(shops), [first]);
  }
}
