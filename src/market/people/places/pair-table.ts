/** A table that grows past this many entries starts again. */
const MOST_ENTRIES = 1 << 20;
const FIRST_ROOM = 256;

/** A cache of numbers, each under a pair of 32-bit whole numbers. It is an open hash table, kept at most half full. */
export class PairTable {
  /** Three numbers to a place: the pair, and the value. A place is free if its value is NaN. */
  private cells = new Float64Array(3 * FIRST_ROOM).fill(Number.NaN);
  private mask = FIRST_ROOM - 1;
  private count = 0;

  /** NaN if there is none. */
  get(first: number, second: number): number {
    return this.cells[this.placeOf(first, second) + 2];
  }

  /** The pair must be new. */
  add(first: number, second: number, value: number): void {
    if (2 * this.count > this.mask) this.grow();
    const at = this.placeOf(first, second);
    this.cells[at] = first;
    this.cells[at + 1] = second;
    this.cells[at + 2] = value;
    this.count++;
  }

  private placeOf(first: number, second: number): number {
    const { cells, mask } = this;
    const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let place = (hash ^ (hash >>> 15)) & mask; ; place = (place + 1) & mask) {
      const at = 3 * place;
      if ((cells[at] === first && cells[at + 1] === second) || Number.isNaN(cells[at + 2])) return at;
    }
  }

  private grow(): void {
    const kept = this.count < MOST_ENTRIES ? this.cells : [];
    if (kept.length > 0) this.mask = 2 * this.mask + 1;
    this.cells = new Float64Array(3 * (this.mask + 1)).fill(Number.NaN);
    this.count = 0;
    for (let at = 0; at < kept.length; at += 3)
      if (!Number.isNaN(kept[at + 2])) this.add(kept[at], kept[at + 1], kept[at + 2]);
  }
}
