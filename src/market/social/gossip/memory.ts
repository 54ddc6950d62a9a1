// What every shopper believes, and the rules of memory: what gets in, what gives way, and what is forgotten.

import type { Subject } from '../../engine/engine.js';
import type { Resident } from '../../people/resident.js';
import * as beliefTable from './belief-table.js';
import type { Belief, BeliefKind, Matter, Rumor, SavedBelief } from './rumor.js';
import { SOURCES } from './rumor.js';
import type { GossipSettings } from './settings.js';

const { BeliefTable, NOBODY, STEP, TOLD } = beliefTable;
const { VALUE, STRENGTH, ID, AMOUNT, DAY, SOURCE } = beliefTable.NUMBER;
const { SUBJECT, ABOUT, DETAIL, ORIGIN, LAST_TELLER, EARLIER_TELLERS } = beliefTable.OBJECT;

/** One telling of a belief: by whom, to whom, and how far the teller is trusted. */
export interface Telling {
  readonly teller: string;
  readonly listener: string;
  readonly trust: number;
}

/** Whether a belief suits a kind of talk. */
export type BeliefFilter = (isBadNews: boolean, about: BeliefKind, isHearsay: boolean) => boolean;

/** Guesses at amounts, such as prices, which beliefs can sway. */
export interface Estimates {
  pull(subject: Subject, detail: Subject, day: number, amount: number, strength: number): void;
}

/** Weaker than this, a belief is forgotten, and is not worth hearing. */
const FAINT = 0.05;
/** Its own belief is not renewed by more of the same until it has faded to this. */
const STALE = 0.75;
const NOWHERE = -1;
const LIE = SOURCES.indexOf('lie');

// V8 reads the object on the left of `===`. So loops here put the one that they already hold there, and not the table's.
export class Memories {
  private readonly settings: GossipSettings;
  private readonly table: beliefTable.BeliefTable;

  constructor(settings: GossipSettings, headcount: number) {
    this.settings = settings;
    this.table = new BeliefTable(settings.memory);
    this.resetRow(headcount);
  }

  resetRow(slot: number): void {
    this.table.resetRow(slot);
  }

  /** Copies of a shopper's beliefs. */
  of(slot: number): Belief[] {
    const { table } = this;
    const beliefs: Belief[] = [];
    for (let at = table.first(slot), end = table.end(slot); at < end; at += STEP) beliefs.push(table.read(at));
    return beliefs;
  }

  save(slot: number): SavedBelief[] {
    return this.table.save(slot);
  }

  replace(slot: number, beliefs: readonly Belief[]): void {
    const { table } = this;
    let at = table.first(slot);
    for (let i = 0; i < beliefs.length && i < this.settings.memory; i++, at += STEP) {
      const { rumor, strength, tellers } = beliefs[i];
      table.write(at, rumor, strength, tellers.at(-1) ?? null, tellers.length > 1 ? tellers.slice(0, -1) : NOBODY);
    }
    table.setEnd(slot, at);
  }

  /** What it has heard of a subject: the sum of each rumor's value times its strength. */
  hearsayOn(slot: number, subject: Subject): number {
    const { table } = this;
    const { numbers, objects } = table;
    let sum = 0;
    for (let at = table.first(slot), end = table.end(slot); at < end; at += STEP) {
      if (subject === objects[at + SUBJECT] && this.isHeardRating(at))
        sum += numbers[at + VALUE] * numbers[at + STRENGTH];
    }
    return sum;
  }

  /** Adds what it has heard of each subject to `sums`, from `first` on. */
  addHearsay(slot: number, subjects: readonly Subject[], sums: Float64Array, first: number): void {
    const { table } = this;
    const { numbers, objects } = table;
    for (let at = table.first(slot), end = table.end(slot); at < end; at += STEP) {
      if (!this.isHeardRating(at)) continue;
      const subject = objects[at + SUBJECT];
      for (let i = 0; i < subjects.length; i++)
        if (subjects[i] === subject) sums[first + i] += numbers[at + VALUE] * numbers[at + STRENGTH];
    }
  }

  /** Has each of its beliefs of one kind pull at the estimates. That kind must have details. */
  sway(slot: number, about: BeliefKind, estimates: Estimates): void {
    const { table } = this;
    const { numbers, objects } = table;
    for (let at = table.first(slot), end = table.end(slot); at < end; at += STEP) {
      if (about !== objects[at + ABOUT]) continue;
      const detail = objects[at + DETAIL] as Subject;
      estimates.pull(
        objects[at + SUBJECT] as Subject,
        detail,
        numbers[at + DAY],
        numbers[at + AMOUNT],
        numbers[at + STRENGTH],
      );
    }
  }

  /**
   * Hearsay on a subject gives way when the shopper sees for itself, and the lies that this shows up are added to `lies`.
   * Returns whether it is worth remembering, which it is not if its own experience has lately told it much the same.
   */
  seeForItself(slot: number, { about, subject, detail }: Matter, value: number, lies: Rumor[]): boolean {
    const { table } = this;
    const { numbers, objects } = table;
    let own = NOWHERE;
    for (let at = table.first(slot), end = table.end(slot); at < end; at += STEP) {
      if (subject !== objects[at + SUBJECT] || !this.isAbout(at, about, detail)) continue;
      if (objects[at + LAST_TELLER] === null) {
        if (own === NOWHERE) own = at;
        continue;
      }
      const strength = numbers[at + STRENGTH];
      const isShownUp = numbers[at + VALUE] * value < 0 && strength > 0 && numbers[at + SOURCE] === LIE;
      if (isShownUp) lies.push(table.read(at).rumor);
      numbers[at + STRENGTH] = isShownUp ? 0 : strength * (1 - this.settings.yields);
    }
    return value !== 0 && (own === NOWHERE || numbers[own + STRENGTH] <= STALE || numbers[own + VALUE] * value <= 0);
  }

  witness(slot: number, rumor: Rumor): void {
    const { about, subject, detail, origin } = rumor;
    const { table } = this;
    const { objects } = table;
    let same = NOWHERE;
    for (let at = table.first(slot), end = table.end(slot); at < end && same === NOWHERE; at += STEP)
      if (subject === objects[at + SUBJECT] && this.isAbout(at, about, detail) && origin === objects[at + ORIGIN])
        same = at;
    const at =
      same === NOWHERE ? this.ifFainter(slot, this.spare(slot), Math.abs(rumor.value)) : this.ifOlder(same, rumor.id);
    if (at === NOWHERE) return;
    if (at === table.end(slot)) table.setEnd(slot, at + STEP);
    table.write(at, rumor, 1, null, NOBODY);
  }

  /** Draws one of the speaker's fitting beliefs that is news to the listener, weighted by the cube of its salience. */
  drawNews(speaker: Resident, listener: Resident, telling: Telling, fits: BeliefFilter): Belief | undefined {
    const { table } = this;
    const { numbers, objects } = table;
    const { slot } = listener;
    const spare = this.spare(slot);
    let chosen = NOWHERE;
    let total = 0;
    for (let at = table.first(speaker.slot), end = table.end(speaker.slot); at < end; at += STEP) {
      const about = objects[at + ABOUT] as BeliefKind;
      if (!fits(numbers[at + VALUE] < 0, about, objects[at + LAST_TELLER] !== null)) continue;
      if (this.placeOnHearing(slot, at, telling, spare, true) === NOWHERE) continue;
      if (!about.concerns(objects[at + SUBJECT] as Subject, listener)) continue;
      const salience = Math.abs(numbers[at + VALUE]) * numbers[at + STRENGTH];
      const urge = salience * salience * salience;
      total += urge;
      if (speaker.random.next() * total < urge) chosen = at;
    }
    return chosen === NOWHERE ? undefined : table.read(chosen);
  }

  /** False if the listener would not remember it, or if this teller has already told it much the same. */
  isNews(slot: number, { rumor, strength, tellers }: Belief, telling: Telling): boolean {
    this.table.write(TOLD, rumor, strength, null, tellers);
    return this.placeOnHearing(slot, TOLD, telling, this.spare(slot), true) !== NOWHERE;
  }

  /** Returns the strength of the listener's new belief, or 0 if it keeps none. */
  hear(slot: number, { rumor, strength, tellers }: Belief, telling: Telling): number {
    const { table } = this;
    const { numbers } = table;
    table.write(TOLD, rumor, strength, null, tellers);
    const at = this.placeOnHearing(slot, TOLD, telling, this.spare(slot), false);
    if (at === NOWHERE) return 0;
    if (at === table.end(slot)) table.setEnd(slot, at + STEP);
    table.write(at, rumor, numbers[TOLD + STRENGTH], telling.teller, tellers);
    return numbers[at + STRENGTH];
  }

  fade(slot: number): void {
    const { table } = this;
    const { numbers } = table;
    const kept = 1 - this.settings.fade;
    let isAnyFaint = false;
    for (let at = table.first(slot), end = table.end(slot); at < end; at += STEP) {
      numbers[at + STRENGTH] *= kept;
      isAnyFaint ||= numbers[at + STRENGTH] < FAINT;
    }
    if (isAnyFaint) this.dropFaint(slot);
  }

  forget(slot: number, subject: Subject): void {
    this.dropIf(slot, (at) => subject === this.table.objects[at + SUBJECT]);
  }

  /**
   * Where a listener would put the belief in the place `told`, if it would keep it. The strength that it would have is
   * left in the place `TOLD`. One source has one say on one subject: its newer word replaces its older, and so no rumor
   * counts twice. A rumor that comes round to one who has had a hand in it counts for nothing.
   */
  private placeOnHearing(slot: number, told: number, telling: Telling, spare: number, mustBeNews: boolean): number {
    const { table } = this;
    const { numbers, objects } = table;
    const subject = objects[told + SUBJECT];
    const about = objects[told + ABOUT] as BeliefKind;
    const detail = objects[told + DETAIL] as Subject | null;
    const value = numbers[told + VALUE];
    let own = NOWHERE;
    let same = NOWHERE;
    for (let at = table.first(slot), end = table.end(slot); at < end; at += STEP) {
      if (subject !== objects[at + SUBJECT] || !this.isAbout(at, about, detail)) continue;
      const teller = objects[at + LAST_TELLER];
      if (teller === null) own = own === NOWHERE ? at : own;
      else if (mustBeNews && numbers[at + VALUE] * value > 0 && teller === telling.teller) return NOWHERE;
      if (same === NOWHERE && objects[at + ORIGIN] === objects[told + ORIGIN]) same = at;
    }
    const strength =
      numbers[told + STRENGTH] *
      telling.trust *
      (own === NOWHERE ? 1 : 1 - this.settings.yields * numbers[own + STRENGTH]);
    if (strength < FAINT) return NOWHERE;
    const place =
      same === NOWHERE
        ? this.ifFainter(slot, spare, Math.abs(value) * strength)
        : this.ifOlder(same, numbers[told + ID]);
    if (place === NOWHERE || this.hadHandIn(told, telling.listener)) return NOWHERE;
    numbers[TOLD + STRENGTH] = strength;
    return place;
  }

  private hadHandIn(at: number, id: string): boolean {
    const { objects } = this.table;
    const last = objects[at + LAST_TELLER];
    if (id === objects[at + ORIGIN] || (last !== null && id === last)) return true;
    const earlier = objects[at + EARLIER_TELLERS] as readonly string[];
    for (let i = 0; i < earlier.length; i++) if (id === earlier[i]) return true;
    return false;
  }

  /** A free place, or when memory is full, that of the faintest belief. */
  private spare(slot: number): number {
    const { table } = this;
    const { numbers } = table;
    const end = table.end(slot);
    if (!table.isFull(slot)) return end;
    let faintest = table.first(slot);
    let least = Infinity;
    for (let at = faintest; at < end; at += STEP) {
      const salience = Math.abs(numbers[at + VALUE]) * numbers[at + STRENGTH];
      if (salience >= least) continue;
      faintest = at;
      least = salience;
    }
    return faintest;
  }

  private ifFainter(slot: number, spare: number, salience: number): number {
    const { numbers } = this.table;
    const isFree = spare === this.table.end(slot);
    return isFree || Math.abs(numbers[spare + VALUE]) * numbers[spare + STRENGTH] < salience ? spare : NOWHERE;
  }

  private ifOlder(at: number, id: number): number {
    return this.table.numbers[at + ID] < id ? at : NOWHERE;
  }

  private isHeardRating(at: number): boolean {
    const { objects } = this.table;
    return objects[at + LAST_TELLER] !== null && (objects[at + ABOUT] as BeliefKind).ratesSubject;
  }

  private isAbout(at: number, about: BeliefKind, detail: Subject | null): boolean {
    const { objects } = this.table;
    return about === objects[at + ABOUT] && (!about.splitsByDetail || detail === objects[at + DETAIL]);
  }

  private dropFaint(slot: number): void {
    this.dropIf(slot, (at) => this.table.numbers[at + STRENGTH] < FAINT);
  }

  private dropIf(slot: number, isDropped: (at: number) => boolean): void {
    const { table } = this;
    let to = table.first(slot);
    for (let at = to, end = table.end(slot); at < end; at += STEP) {
      if (isDropped(at)) continue;
      if (to < at) table.copy(at, to);
      to += STEP;
    }
    table.setEnd(slot, to);
  }
}
