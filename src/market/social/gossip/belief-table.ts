// Beliefs come and go all day, so they are overwritten in place, and a city makes no lasting garbage. All of one
// resident's lie together, in one list of numbers and one of objects, since a city's time goes to waiting for memory.

import { pad, withRoom } from '../../engine/data/component-table.js';
import { appended } from '../../engine/data/packed-arrays.js';
import type { Subject } from '../../engine/engine.js';
import type { Belief, BeliefKind, Rumor, SavedBelief } from './rumor.js';
import { SOURCES } from './rumor.js';

/** A belief's place is the index of its first cell in both lists. The next place is this much further on. */
export const STEP = 6;
/** A place before the first row, for a belief that is being told. */
export const TOLD = 0;
export const NOBODY: readonly string[] = [];

/** Where each part of a belief lies from its place, in `numbers` and in `objects`. */
export const NUMBER = { VALUE: 0, STRENGTH: 1, ID: 2, AMOUNT: 3, DAY: 4, SOURCE: 5 } as const;
/** The last teller is null for the believer's own experience. */
export const OBJECT = { SUBJECT: 0, ABOUT: 1, DETAIL: 2, ORIGIN: 3, LAST_TELLER: 4, EARLIER_TELLERS: 5 } as const;

const { VALUE, STRENGTH, ID, AMOUNT, DAY, SOURCE } = NUMBER;
const { SUBJECT, ABOUT, DETAIL, ORIGIN, LAST_TELLER, EARLIER_TELLERS } = OBJECT;

/** A row of places for each resident's slot. Those from `first` up to `end` are in use. */
export class BeliefTable {
  /** Read in place, since V8 does not always inline a getter, and then boxes each number that it returns. */
  numbers = new Float64Array(0);
  readonly objects: unknown[] = [];
  private readonly room: number;
  private counts = new Uint8Array(0);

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

  read(at: number): Belief {
    const { numbers, objects } = this;
    const rumor = {
      id: numbers[at + ID],
      about: objects[at + ABOUT] as BeliefKind,
      subject: objects[at + SUBJECT] as Subject,
      detail: objects[at + DETAIL] as Subject | null,
      value: numbers[at + VALUE],
      amount: numbers[at + AMOUNT],
      day: numbers[at + DAY],
      origin: objects[at + ORIGIN] as string,
      source: SOURCES[numbers[at + SOURCE]],
    };
    return { rumor, strength: numbers[at + STRENGTH], tellers: this.tellers(at) };
  }

  save(slot: number): SavedBelief[] {
    const { numbers, objects } = this;
    const saved: SavedBelief[] = [];
    for (let at = this.first(slot), end = this.end(slot); at < end; at += STEP) {
      saved.push([
        numbers[at + ID],
        (objects[at + ABOUT] as BeliefKind).name,
        (objects[at + SUBJECT] as Subject).id,
        (objects[at + DETAIL] as Subject | null)?.id ?? null,
        numbers[at + VALUE],
        numbers[at + AMOUNT],
        numbers[at + DAY],
        objects[at + ORIGIN] as string,
        SOURCES[numbers[at + SOURCE]],
        numbers[at + STRENGTH],
        this.tellers(at) as string[],
      ]);
    }
    return saved;
  }

  private tellers(at: number): readonly string[] {
    const last = this.objects[at + LAST_TELLER] as string | null;
    return last === null ? NOBODY : appended(this.objects[at + EARLIER_TELLERS] as string[], last);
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
