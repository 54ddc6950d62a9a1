// A priority queue for keys that never fall below the last one taken, as in Dijkstra's algorithm and A*. Keys are
// dealt into buckets of one width, so most cells come and go in constant time. It is exact all the same: a key that is
// above its bucket's edge, or beyond the last bucket, goes through a heap. Among equal keys the newest leaves first,
// which sends A* straight across a plateau instead of all over it.
import { Heap } from './heap.js';

const BUCKETS = 256;

export class Frontier {
  /** Each bucket is a list of entries, chained by `nexts` and ended by 0. So are the spare entries. */
  private readonly heads = new Int32Array(BUCKETS);
  private cells = new Int32Array(256);
  private nexts = new Int32Array(256);
  private keys = new Float64Array(256);
  private spare = 0;
  private used = 0;
  /** The number of entries in buckets. */
  private waiting = 0;
  private readonly heap = new Heap();
  private bucket = 0;
  /** The edge of bucket 0. */
  private base = 0.5;
  private width = 0.5;
  private perWidth = 0.5;
  private slack = 0.5;
  /** Keys up to this count as the least. */
  private level = 0.5;

  /** Empties it. Keys that differ by no more than `slack` may leave in either order. */
  reset(leastKey: number, width: number, slack: number): void {
    if (this.waiting) this.heads.fill(0);
    this.heap.length = this.waiting = this.spare = this.used = this.bucket = 0;
    this.base = leastKey;
    this.width = width;
    this.perWidth = 1 / width;
    this.slack = slack;
    this.level = leastKey + slack;
  }

  push(cell: number, key: number): void {
    const place = (key - this.base) * this.perWidth + 1e-10;
    if (!(place < BUCKETS)) {
      this.heap.push(cell, key);
      return;
    }
    const bucket = place > this.bucket ? place | 0 : this.bucket;
    let entry = this.spare;
    if (entry) this.spare = this.nexts[entry];
    else {
      entry = ++this.used;
      if (entry === this.cells.length) this.grow();
    }
    this.cells[entry] = cell;
    this.keys[entry] = key;
    this.nexts[entry] = this.heads[bucket];
    this.heads[bucket] = entry;
    this.waiting++;
  }

  /** A cell with the least key, or -1 if there is none. */
  pop(): number {
    const { heads, heap } = this;
    while (this.waiting) {
      const entry = heads[this.bucket];
      if (entry) {
        heads[this.bucket] = this.nexts[entry];
        this.nexts[entry] = this.spare;
        this.spare = entry;
        this.waiting--;
        if (this.keys[entry] <= this.level) return this.cells[entry];
        heap.push(this.cells[entry], this.keys[entry]);
        continue;
      }
      const nextEdge = this.base + (this.bucket + 1) * this.width;
      if (heap.length && heap.leastKey < nextEdge) break;
      this.bucket++;
      this.level = nextEdge + this.slack;
    }
    if (!heap.length) return -1;
    if (!this.waiting) {
      this.base = heap.leastKey;
      this.bucket = 0;
    }
    this.level = heap.leastKey + this.slack;
    return heap.pop();
  }

  private grow(): void {
    const { cells, nexts, keys } = this;
    this.cells = new Int32Array(2 * cells.length);
    this.nexts = new Int32Array(2 * cells.length);
    this.keys = new Float64Array(2 * cells.length);
    this.cells.set(cells);
    this.nexts.set(nexts);
    this.keys.set(keys);
  }
}
