// Timed events, as one alarm for each numbered slot. The owner decides what a slot stands for: a shopper, a counter,
// the end of the day. Setting an alarm replaces the slot's earlier one, so nothing stale is ever left in the queue.
// It is a heap in typed arrays, ordered by time and then by the order of scheduling. Each entry has four children,
// which lie side by side in memory, so that a city's alarms are only a few reads deep.

const UNSET = -1;

function grown<Table extends Int32Array | Float64Array>(table: Table, length: number): Table {
  const larger = new (table.constructor as new (length: number) => Table)(length);
  larger.set(table);
  return larger;
}

export class Agenda {
  private size = 0;
  private scheduled = 0;
  /** The top is left vacant after `pop`, since whoever was woken nearly always sets another alarm at once. */
  private isTopVacant = false;
  /** These three are indexed by place in the heap. While it is empty, the first time is Infinity. */
  private times = new Float64Array(16).fill(Infinity);
  private turns = new Float64Array(16);
  private slots = new Int32Array(16);
  /** Indexed by slot. */
  private places = new Int32Array(16).fill(UNSET);

  /** When the next alarm is due, or Infinity if none is set. */
  get nextTime(): number {
    return this.isTopVacant ? this.fillTop() : this.times[0];
  }

  /** When a slot's alarm is due, or Infinity if it is not set. */
  timeOf(slot: number): number {
    return slot < this.places.length && this.places[slot] !== UNSET ? this.times[this.places[slot]] : Infinity;
  }

  /** Sets a slot's alarm, after any others that are due at the same time. Infinity clears it. */
  set(slot: number, time: number): void {
    if (slot >= this.places.length) this.makeRoom(slot);
    if (this.places[slot] !== UNSET) this.clear(slot);
    if (time === Infinity) return;
    if (this.isTopVacant) this.fill(0, time, this.scheduled++, slot);
    else this.rise(this.size++, time, this.scheduled++, slot);
  }

  /** Clears the alarm that is due next, and returns its slot. There must be one. */
  pop(): number {
    if (this.isTopVacant) this.remove(0);
    const slot = this.slots[0];
    this.places[slot] = UNSET;
    this.isTopVacant = true;
    return slot;
  }

  /** The alarms in the order that they will ring. Setting them again in this order restores the agenda. */
  entries(): { slot: number; time: number }[] {
    if (this.isTopVacant) this.remove(0);
    return Array.from({ length: this.size }, (_, place) => place)
      .sort((a, b) => this.times[a] - this.times[b] || this.turns[a] - this.turns[b])
      .map((place) => ({ slot: this.slots[place], time: this.times[place] }));
  }

  private makeRoom(slot: number): void {
    const [before, after] = [this.places.length, 2 * (slot + 1)];
    this.times = grown(this.times, after);
    this.turns = grown(this.turns, after);
    this.slots = grown(this.slots, after);
    this.places = grown(this.places, after).fill(UNSET, before);
  }

  private clear(slot: number): void {
    if (this.isTopVacant) this.remove(0);
    const place = this.places[slot];
    this.places[slot] = UNSET;
    this.remove(place);
  }

  /** Returns the time that is then at the top. */
  private fillTop(): number {
    this.remove(0);
    return this.times[0];
  }

  /** The heap's last entry takes the place over. */
  private remove(place: number): void {
    const last = --this.size;
    this.isTopVacant = false;
    if (place < last) this.fill(place, this.times[last], this.turns[last], this.slots[last]);
    else if (last === 0) this.times[0] = Infinity;
  }

  /** Puts an entry in a vacant place, or as far below or above it as the entry belongs. */
  private fill(place: number, time: number, turn: number, slot: number): void {
    const { times, turns, slots, size } = this;
    let hole = place;
    for (let first = 4 * hole + 1; first < size; first = 4 * hole + 1) {
      let child = first;
      for (let other = first + 1; other < first + 4 && other < size; other++) {
        const isSooner =
          times[other] === times[child] ? +(turns[other] < turns[child]) : +(times[other] < times[child]);
        // Worked out and not branched on, since the processor cannot guess which child is the soonest.
        child += isSooner * (other - child);
      }
      if (time < times[child] || (time === times[child] && turn < turns[child])) break;
      this.put(hole, times[child], turns[child], slots[child]);
      hole = child;
    }
    this.isTopVacant = false;
    if (hole === place) this.rise(hole, time, turn, slot);
    else this.put(hole, time, turn, slot);
  }

  private rise(from: number, time: number, turn: number, slot: number): void {
    const { times, turns, slots } = this;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 2;
      // Read every time: a read that first runs at a rare tie makes V8 compile its callers again.
      const wasSetFirst = turns[parent] < turn;
      if (times[parent] < time || (times[parent] === time && wasSetFirst)) break;
      this.put(hole, times[parent], turns[parent], slots[parent]);
      hole = parent;
    }
    this.put(hole, time, turn, slot);
  }

  private put(place: number, time: number, turn: number, slot: number): void {
    this.times[place] = time;
    this.turns[place] = turn;
    this.slots[place] = slot;
    this.places[slot] = place;
  }
}
