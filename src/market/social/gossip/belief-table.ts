// Beliefs come and go all day, so they are overwritten in place, and a city makes no lasting garbage. All of one
// resident's lie together, in one list of numbers and one of objects, since a city's time goes to waiting for memory.

import { pad, withRoom } from '../../engine/data/component-table.js';
import { appended } from '../../engine/data/packed-arrays.js';
import type { Subject } from '../../engine/engine.js';
import type { Belief, BeliefKind, Rumor } from './rumor.js';
import { SOURCES } from './rumor.js';

/** A belief's place is the index of its first cell in both lists. The next place is this much further on. */
export const STEP = 6;
/** A place before the first row, for a belief that is being told. */
export const TOLD = 0;
export const NOBODY: readonly string[] = [];

const [VALUE, STRENGTH, ID, AMOUNT, DAY, SOURCE] = [0, 1, 2, 3, 4, 5];
const [SUBJECT, ABOUT, DETAIL, ORIGIN, LAST_TELLER, EARLIER_TELLERS] = [0, 1, 2, 3, 4, 5];

/** A row of places for each resident's slot. Those from `first` up to `end` are in use. */
export class BeliefTable {
  private readonly room: number;
  private counts = new Uint8Array(0);
  private numbers = new Float64Array(0);
  private readonly objects: unknown[] = [];

  constructor(room: number) {
    this.room = room;
  }

  /** Gives a slot an empty row. */
  resetRow(slot: number): void {
    this.counts = withRoom(this.counts, slot + 1);
    this.numbers = withRoom(this.numbers, this.first(slot + 1));
    pad(this.objects, this.first(slot + 1), null);
    this.counts[slot] = 0;
  }

  first(slot: number): number {
    return STEP * (1 + slot * this.room);
  }

  end(slot: number): number {
    return STEP * (1 + slot * this.room + this.counts[slot]);
  }

  setEnd(slot: number, end: number): void {
    this.counts[slot] = (end - this.first(slot)) / STEP;
  }

  isFull(slot: number): boolean {
    return this.counts[slot] === this.room;
  }

  value(at: number): number {
    return this.numbers[at + VALUE];
  }

  strength(at: number): number {
    return this.numbers[at + STRENGTH];
  }

  setStrength(at: number, strength: number): void {
    this.numbers[at + STRENGTH] = strength;
  }

  id(at: number): number {
    return this.numbers[at + ID];
  }

  amount(at: number): number {
    return this.numbers[at + AMOUNT];
  }

  day(at: number): number {
    return this.numbers[at + DAY];
  }

  source(at: number): Rumor['source'] {
    return SOURCES[this.numbers[at + SOURCE]];
  }

  subject(at: number): Subject {
    return this.objects[at + SUBJECT] as Subject;
  }

  about(at: number): BeliefKind {
    return this.objects[at + ABOUT] as BeliefKind;
  }

  detail(at: number): Subject | null {
    return this.objects[at + DETAIL] as Subject | null;
  }

  origin(at: number): string {
    return this.objects[at + ORIGIN] as string;
  }

  /** Null for the believer's own experience. */
  lastTeller(at: number): string | null {
    return this.objects[at + LAST_TELLER] as string | null;
  }

  earlierTellers(at: number): readonly string[] {
    return this.objects[at + EARLIER_TELLERS] as readonly string[];
  }

  read(at: number): Belief {
    const last = this.lastTeller(at);
    const rumor = {
      id: this.id(at),
      about: this.about(at),
      subject: this.subject(at),
      detail: this.detail(at),
      value: this.value(at),
      amount: this.amount(at),
      day: this.day(at),
      origin: this.origin(at),
      source: this.source(at),
    };
    const tellers = last === null ? NOBODY : appended(this.earlierTellers(at), last);
    return { rumor, strength: this.strength(at), tellers };
  }

  write(at: number, rumor: Rumor, strength: number, teller: string | null, earlier: readonly string[]): void {
    const { numbers, objects } = this;
    numbers[at + VALUE] = rumor.value;
    numbers[at + STRENGTH] = strength;
    numbers[at + ID] = rumor.id;
    numbers[at + AMOUNT] = rumor.amount;
    numbers[at + DAY] = rumor.day;
    numbers[at + SOURCE] = SOURCES.indexOf(rumor.source);
    objects[at + SUBJECT] = rumor.subject;
    objects[at + ABOUT] = rumor.about;
    objects[at + DETAIL] = rumor.detail;
    objects[at + ORIGIN] = rumor.origin;
    objects[at + LAST_TELLER] = teller;
    objects[at + EARLIER_TELLERS] = earlier;
  }

  copy(from: number, to: number): void {
    const { numbers, objects } = this;
    for (let cell = 0; cell < STEP; cell++) {
      numbers[to + cell] = numbers[from + cell];
      objects[to + cell] = objects[from + cell];
    }
  }
}
