const bits = new Float64Array(1);
const words = new Int32Array(bits.buffer);

function hashOf(key: number): number {
  if ((key | 0) === key) return key;
  bits[0] = key;
  const mixed = Math.imul(words[0] ^ words[1], 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/**
 * A hash table from numbers to whole numbers above 0. With fractions as keys, it is several times faster than a `Map`.
 * It forgets all its keys whenever it has more than `most`.
 */
export class NumberMap {
  /** Keys and values in turn. A value of 0 marks a free place. */
  private cells = new Float64Array(32);
  private count = 0;
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  /** Returns the key's value. If it has none, gives it one and returns 0. */
  getOrSet(key: number, value: number): number {
    const { cells } = this;
    const mask = cells.length - 1;
    let at = (Math.imul(hashOf(key), 0x9e3779b1) >>> 7) & mask & ~1;
    for (; cells[at + 1] !== 0; at = (at + 2) & mask) if (cells[at] === key) return cells[at + 1] | 0;
    cells[at] = key;
    cells[at + 1] = value;
    if (++this.count > this.most) {
      cells.fill(0);
      this.count = 0;
    } else if (4 * this.count > cells.length) this.grow();
    return 0;
  }

  private grow(): void {
    const old = this.cells;
    this.cells = new Float64Array(4 * old.length);
    this.count = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== 0) this.getOrSet(old[at], old[at + 1]);
  }
}
