/** A binary heap of cells. The least key leaves first, and among equal keys the lowest cell. */
export class BinaryHeap {
  length = 0;
  readonly #keys = [NaN];
  readonly #cells = [0];

  get leastKey(): number {
    return this.#keys[0];
  }

  push(cell: number, key: number): void {
    if (this.length === this.#keys.length) {
      this.#keys.push(key);
      this.#cells.push(cell);
    }
    this.#siftUp(this.length++, cell, key);
  }

  /** The gap sinks to the bottom with no branch to mispredict. The last entry fills it, and seldom rises far. */
  pop(): number {
    const keys = this.#keys;
    const cells = this.#cells;
    const first = cells[0];
    const last = --this.length;
    let at = 0;
    for (let left = 1; left < last; left = 2 * at + 1) {
      const right = left + 1;
      const child =
        left + (+(keys[right] < keys[left]) | (+(keys[right] === keys[left]) & +(cells[right] < cells[left])));
      if (child === last) break;
      keys[at] = keys[child];
      cells[at] = cells[child];
      at = child;
    }
    this.#siftUp(at, cells[last], keys[last]);
    return first;
  }

  #siftUp(at: number, cell: number, key: number): void {
    const keys = this.#keys;
    const cells = this.#cells;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (keys[parent] < key || (keys[parent] === key && cells[parent] < cell)) break;
      keys[at] = keys[parent];
      cells[at] = cells[parent];
      at = parent;
    }
    keys[at] = key;
    cells[at] = cell;
  }
}
