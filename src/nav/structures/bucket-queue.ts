// A priority queue for keys that never fall below the last one taken, as in Dijkstra's algorithm and A*. Keys are
// dealt into a ring of buckets, so most cells come and go in constant time. It is exact all the same: a key that is
// above its bucket's edge, or beyond the last bucket, goes through a heap. Among equal keys the newest leaves first,
// which sends A* straight across a plateau instead of all over it.
import { BinaryHeap } from './binary-heap.js';

const BUCKETS = 512;

export class BucketQueue {
  /** Each bucket is a list of entries, chained by `nexts` and ended by 0. So are the spare entries. */
  readonly #heads = new Int32Array(BUCKETS);
  readonly #cells = [0];
  readonly #nexts = [0];
  readonly #keys = [NaN];
  #spare = 0;
  #used = 0;
  /** The number of entries in buckets. */
  #waiting = 0;
  readonly #heap = new BinaryHeap();
  #bucket = 0;
  /** The edge of bucket 0. */
  #base = NaN;
  #width = NaN;
  #perWidth = NaN;
  #slack = NaN;
  /** Keys up to this count as the least. */
  level = NaN;

  /** Empties it, for keys from 0 up. Keys that differ by no more than `slack` may leave in either order. */
  reset(width: number, slack: number): void {
    if (this.#waiting) this.#heads.fill(0);
    this.#heap.length = this.#waiting = this.#spare = this.#used = this.#bucket = this.#base = 0;
    this.#width = width;
    this.#perWidth = 1 / width;
    this.#slack = slack;
    this.level = slack;
  }

  push(cell: number, key: number): void {
    const place = (key - this.#base) * this.#perWidth + 1e-10;
    if (!(place < this.#bucket + BUCKETS)) {
      this.#heap.push(cell, key);
      return;
    }
    const bucket = Math.max(place | 0, this.#bucket) & (BUCKETS - 1);
    let entry = this.#spare;
    if (entry) this.#spare = this.#nexts[entry];
    else entry = ++this.#used;
    this.#cells[entry] = cell;
    this.#keys[entry] = key;
    this.#nexts[entry] = this.#heads[bucket];
    this.#heads[bucket] = entry;
    this.#waiting++;
  }

  /** A cell with the least key, or -1 if there is none. */
  pop(): number {
    const heads = this.#heads;
    const heap = this.#heap;
    while (this.#waiting) {
      const entry = heads[this.#bucket & (BUCKETS - 1)];
      if (entry) {
        const next = this.#nexts[entry];
        heads[this.#bucket & (BUCKETS - 1)] = next;
        this.#nexts[entry] = this.#spare;
        this.#spare = entry;
        this.#waiting--;
        if (this.#keys[entry] <= this.level) return this.#cells[entry];
        if (!next && !heap.length) {
          this.level = this.#keys[entry] + this.#slack;
          return this.#cells[entry];
        }
        heap.push(this.#cells[entry], this.#keys[entry]);
        continue;
      }
      const nextEdge = this.#base + (this.#bucket + 1) * this.#width;
      if (heap.length && heap.leastKey < nextEdge) break;
      this.#bucket++;
      this.level = nextEdge + this.#slack;
    }
    if (!heap.length) return -1;
    if (!this.#waiting) {
      this.#base = heap.leastKey;
      this.#bucket = 0;
    }
    this.level = heap.leastKey + this.#slack;
    return heap.pop();
  }
}
