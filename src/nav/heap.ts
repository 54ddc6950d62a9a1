/** A binary heap of cells. The least key leaves first, and among equal keys the lowest cell. */
export class Heap {
  length = 0;
  private keys = new Float64Array(64);
  private cells = new Int32Array(64);

  get leastKey(): number {
    return this.keys[0];
  }

  push(cell: number, key: number): void {
    if (this.length === this.keys.length) this.grow();
    const { keys, cells } = this;
    let at = this.length++;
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

  pop(): number {
    const { keys, cells } = this;
    const first = cells[0];
    const length = --this.length;
    const key = keys[length];
    const cell = cells[length];
    let at = 0;
    for (let child = 1; child < length; child = 2 * at + 1) {
      const right = child + 1;
      if (right < length && (keys[right] < keys[child] || (keys[right] === keys[child] && cells[right] < cells[child])))
        child = right;
      if (key < keys[child] || (key === keys[child] && cell < cells[child])) break;
      keys[at] = keys[child];
      cells[at] = cells[child];
      at = child;
    }
    keys[at] = key;
    cells[at] = cell;
    return first;
  }

  private grow(): void {
    const { keys, cells } = this;
    this.keys = new Float64Array(2 * keys.length);
    this.cells = new Int32Array(2 * keys.length);
    this.keys.set(keys);
    this.cells.set(cells);
  }
}
