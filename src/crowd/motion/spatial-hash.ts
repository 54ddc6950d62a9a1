// Square buckets on a table that wraps round, so its size follows the number of bodies and not the map's. Each bucket
// is a linked list of rows. Bodies that are far apart may share one, so a caller checks distances.

import { NOBODY } from '../bodies.js';

export class SpatialHash {
  /** The first row in each bucket, and the next after each row. */
  first = new Int32Array(0);
  next = new Int32Array(0);
  /** Buckets to a cell. */
  scale = 0.5;
  /** The table has `1 << bits` buckets a side. */
  bits = 0;

  clear(count: number): void {
    let bits = 3;
    while (1 << (2 * bits) < 4 * count) bits++;
    if (bits !== this.bits) {
      this.bits = bits;
      this.first = new Int32Array(1 << (2 * bits));
      this.next = new Int32Array(this.first.length / 4);
    }
    this.first.fill(NOBODY);
  }

  /** The column or row of buckets that holds a coordinate. */
  lineOf(coordinate: number): number {
    return ((coordinate + 1) * this.scale) | 0;
  }

  bucketAt(column: number, row: number): number {
    const mask = (1 << this.bits) - 1;
    return ((row & mask) << this.bits) | (column & mask);
  }

  insert(i: number, bucket: number): void {
    this.next[i] = this.first[bucket];
    this.first[bucket] = i;
  }
}
