import { emptyList } from '../../engine/data/packed-arrays.js';
import type { Good } from '../goods/goods.js';

/** As much of a shop as a feeling's story needs. */
interface Seller {
  readonly id: string;
  readonly label: string;
}

/** One change to a relationship, and its cause, such as "bad" food. */
export interface Feeling {
  readonly shop: Seller;
  readonly change: number;
  readonly verdict: string;
  readonly good: Good | null;
}

/** The number of a shopper's latest entry, when it has none. */
export const NO_FEELING = -1;

/**
 * Everyone's feelings of one night, in the order that they were felt. Few are ever read, so they are written one after
 * another, over those of the night before. Each entry has a number, and leads back to the same shopper's previous one.
 */
export class FeelingLog {
  /** Four to an entry: the previous entry's number, the shop, the verdict and the good. */
  private readonly cells: unknown[] = emptyList();
  private readonly changes = [0.5];
  /** Entries with lower numbers are of earlier nights, and are gone. */
  private first = 0;
  private count = 0;

  /** Returns the new entry's number. */
  add(previous: number, shop: Seller, change: number, verdict: string, good: Good | null): number {
    const { cells, count } = this;
    cells[4 * count] = previous;
    cells[4 * count + 1] = shop;
    cells[4 * count + 2] = verdict;
    cells[4 * count + 3] = good;
    this.changes[count] = change;
    return this.first + this.count++;
  }

  /** The entries that lead up to one, oldest first. */
  upTo(latest: number): Feeling[] {
    const feelings: Feeling[] = [];
    for (let at = latest - this.first; at >= 0; at = (this.cells[4 * at] as number) - this.first) {
      const [shop, verdict, good] = this.cells.slice(4 * at + 1, 4 * at + 4) as [Seller, string, Good | null];
      feelings.push({ shop, change: this.changes[at], verdict, good });
    }
    return feelings.reverse();
  }

  clear(): void {
    this.first += this.count;
    this.count = 0;
  }
}
