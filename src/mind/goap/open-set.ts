// The states that a search has met, in typed arrays that are kept from one search to the next.
//
// A state is `width` numbers in a row. The row after the last state is the draft: a successor is written there, and
// `intern` either finds its twin through an open-addressed hash table or keeps it. The table is cleared by visiting
// only the cells that were used. The queue is a binary heap with stale entries left in, ordered by estimate and then
// by the order in which states were met, so the same search always gives the same plan.

function grown<Table extends Int32Array | Float64Array>(table: Table, length: number): Table {
  const larger = new (table.constructor as new (length: number) => Table)(length);
  larger.set(table);
  return larger;
}

const INITIAL_CAPACITY = 64;

export class OpenSet {
  size = 0;
  rows: Float64Array;
  /** By state: the cheapest cost so far, and the state and the step that it came by. */
  costs = new Float64Array(INITIAL_CAPACITY);
  parents = new Int32Array(INITIAL_CAPACITY);
  steps = new Int32Array(INITIAL_CAPACITY);
  /** By state: 1 once it has been taken from the queue. */
  private settled = new Int32Array(INITIAL_CAPACITY);
  private buckets = new Int32Array(INITIAL_CAPACITY);
  /** Holds a state's number plus one, and is never more than half full. */
  private table = new Int32Array(2 * INITIAL_CAPACITY);
  private heapSize = 0;
  private estimates = new Float64Array(INITIAL_CAPACITY);
  private heap = new Int32Array(INITIAL_CAPACITY);
  private readonly width: number = 0;

  constructor(width: number) {
    this.width = width;
    this.rows = new Float64Array(INITIAL_CAPACITY * width);
  }

  clear(): void {
    for (let state = 0; state < this.size; state++) this.table[this.buckets[state]] = 0;
    this.size = 0;
    this.heapSize = 0;
  }

  /** Returns the number of the state that equals the draft. A new one costs Infinity. */
  intern(): number {
    const state = this.size;
    const bucket = this.bucketFor(state);
    if (this.table[bucket] > 0) return this.table[bucket] - 1;
    this.table[bucket] = state + 1;
    this.buckets[state] = bucket;
    this.costs[state] = Infinity;
    this.settled[state] = 0;
    if (++this.size === this.costs.length) this.grow();
    return state;
  }

  push(state: number, estimate: number): void {
    if (this.heapSize === this.heap.length) {
      this.heap = grown(this.heap, 2 * this.heapSize);
      this.estimates = grown(this.estimates, 2 * this.heapSize);
    }
    this.settled[state] = 0;
    this.siftUp(this.heapSize++, state, estimate);
  }

  /** Takes the most promising state, or returns -1 if there is none. */
  pop(): number {
    const { heap, estimates, settled } = this;
    while (this.heapSize > 0) {
      const state = heap[0];
      const last = --this.heapSize;
      let hole = 0;
      for (let child = 1; child < last; child = 2 * hole + 1) {
        if (child + 1 < last && this.precedes(heap[child + 1], estimates[child + 1], child)) child++;
        heap[hole] = heap[child];
        estimates[hole] = estimates[child];
        hole = child;
      }
      this.siftUp(hole, heap[last], estimates[last]);
      if (settled[state] === 1) continue;
      settled[state] = 1;
      return state;
    }
    return -1;
  }

  private precedes(state: number, estimate: number, index: number): boolean {
    return estimate < this.estimates[index] || (estimate === this.estimates[index] && state < this.heap[index]);
  }

  private siftUp(from: number, state: number, estimate: number): void {
    const { heap, estimates } = this;
    let hole = from;
    while (hole > 0 && this.precedes(state, estimate, (hole - 1) >> 1)) {
      const parent = (hole - 1) >> 1;
      heap[hole] = heap[parent];
      estimates[hole] = estimates[parent];
      hole = parent;
    }
    heap[hole] = state;
    estimates[hole] = estimate;
  }

  /** The cell of the table that holds this state's twin, or else the empty one where it belongs. */
  private bucketFor(state: number): number {
    const { rows, table, width } = this;
    const row = state * width;
    let hash = 0;
    for (let i = 0; i < width; i++) {
      const value = rows[row + i];
      hash = Math.imul(hash ^ (value | 0) ^ ((value - Math.floor(value)) * 0x4000_0000), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = table.length - 1;
    for (let bucket = hash & mask; ; bucket = (bucket + 1) & mask) {
      if (table[bucket] === 0) return bucket;
      const other = (table[bucket] - 1) * width;
      let same = 0;
      while (same < width && rows[other + same] === rows[row + same]) same++;
      if (same === width) return bucket;
    }
  }

  private grow(): void {
    const capacity = 2 * this.size;
    this.rows = grown(this.rows, capacity * this.width);
    this.costs = grown(this.costs, capacity);
    this.parents = grown(this.parents, capacity);
    this.steps = grown(this.steps, capacity);
    this.settled = grown(this.settled, capacity);
    this.buckets = new Int32Array(capacity);
    this.table = new Int32Array(2 * capacity);
    for (let state = 0; state < this.size; state++) {
      this.buckets[state] = this.bucketFor(state);
      this.table[this.buckets[state]] = state + 1;
    }
  }
}
