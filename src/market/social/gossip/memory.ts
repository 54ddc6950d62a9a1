// What every shopper believes, and the rules of memory: what gets in, what gives way, and what is forgotten.
// Beliefs come and go all day, so they are held in columns and overwritten in place, and a city makes no lasting garbage.
// Each shopper has `memory` places in a row, of which the first `counts[slot]` are in use.

import { pad, withRoom } from '../../engine/data/component-table.js';
import { appended } from '../../engine/data/packed-arrays.js';
import type { Subject } from '../../engine/engine.js';
import type { Resident } from '../../people/resident.js';
import type { Belief, BeliefKind, Matter, Rumor } from './rumor.js';
import { SOURCES } from './rumor.js';
import type { GossipSettings } from './settings.js';

/** One telling of a belief: by whom, to whom, and how far the teller is trusted. */
export interface Telling {
  readonly teller: string;
  readonly listener: string;
  readonly trust: number;
}

/** Whether a belief suits a kind of talk. */
export type BeliefFilter = (value: number, about: BeliefKind, isHearsay: boolean) => boolean;

/** Guesses at amounts, such as prices, which beliefs can sway. */
export interface Estimates {
  pull(subject: Subject, detail: Subject, day: number, amount: number, strength: number): void;
}

/** Weaker than this, a belief is forgotten, and is not worth hearing. */
const FAINT = 0.05;
/** Its own belief is not renewed by more of the same until it has faded to this. */
const STALE = 0.75;
const NOWHERE = -1;
/** The place before the first row. A belief that is being told is put there, to be compared with the listener's. */
const TOLD = 0;
/** The last teller of its own experience. */
const NO_TELLER = null;
const NOBODY: readonly string[] = [];
const NO_LIES: readonly Rumor[] = [];

const LIE = SOURCES.indexOf('lie');

/** The numbers that are seldom read lie together in `figures`, in this order. */
const ID = 0;
const AMOUNT = 1;
const DAY = 2;
const SOURCE = 3;
const FIGURES = 4;

export class Memories {
  private readonly settings: GossipSettings;
  private readonly room: number;
  private counts = new Uint8Array(0);
  /** All the rest are by place. */
  private figures = new Float64Array(0);
  private values = new Float64Array(0);
  private strengths = new Float64Array(0);
  private readonly abouts: (BeliefKind | null)[] = [];
  private readonly subjects: (Subject | null)[] = [];
  private readonly details: (Subject | null)[] = [];
  private readonly origins: string[] = [];
  private readonly lastTellers: (string | null)[] = [];
  private readonly earlierTellers: (readonly string[])[] = [];

  constructor(settings: GossipSettings, headcount: number) {
    this.settings = settings;
    this.room = settings.memory;
    this.resetRow(headcount);
  }

  resetRow(slot: number): void {
    const places = this.first(slot + 1);
    this.counts = withRoom(this.counts, slot + 1);
    this.figures = withRoom(this.figures, FIGURES * places);
    this.values = withRoom(this.values, places);
    this.strengths = withRoom(this.strengths, places);
    pad(this.abouts, places, null);
    pad(this.subjects, places, null);
    pad(this.details, places, null);
    pad(this.origins, places, '');
    pad(this.lastTellers, places, NO_TELLER);
    pad(this.earlierTellers, places, NOBODY);
    this.counts[slot] = 0;
  }

  /** Copies of a shopper's beliefs. */
  of(slot: number): Belief[] {
    const beliefs: Belief[] = [];
    for (let at = this.first(slot); at < this.end(slot); at++) beliefs.push(this.read(at));
    return beliefs;
  }

  replace(slot: number, beliefs: readonly Belief[]): void {
    this.counts[slot] = Math.min(this.room, beliefs.length);
    for (let i = 0; i < this.counts[slot]; i++) {
      const { rumor, strength, tellers } = beliefs[i];
      const earlier = tellers.length > 1 ? tellers.slice(0, -1) : NOBODY;
      this.write(this.first(slot) + i, rumor, strength, tellers.at(-1) ?? NO_TELLER, earlier);
    }
  }

  /** What it has heard of a subject: the sum of each rumor's value times its strength. */
  hearsayOn(slot: number, subject: Subject): number {
    const { subjects } = this;
    let sum = 0;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (subject !== subjects[at] || !this.abouts[at]?.ratesSubject || !this.isHearsay(at)) continue;
      sum += this.values[at] * this.strengths[at];
    }
    return sum;
  }

  /** Has each of its beliefs of one kind pull at the estimates. That kind must have details. */
  sway(slot: number, about: BeliefKind, estimates: Estimates): void {
    const { abouts, figures, subjects, details } = this;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (abouts[at] !== about) continue;
      const day = figures[FIGURES * at + DAY];
      const amount = figures[FIGURES * at + AMOUNT];
      estimates.pull(subjects[at] as Subject, details[at] as Subject, day, amount, this.strengths[at]);
    }
  }

  /** Hearsay on a subject gives way when the shopper sees for itself. Returns the lies that this shows up. */
  seeForItself(slot: number, { about, subject, detail }: Matter, value: number): readonly Rumor[] {
    const { subjects, strengths } = this;
    let lies = NO_LIES;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (subject !== subjects[at] || !this.isAbout(at, about, detail) || !this.isHearsay(at)) continue;
      const isShownUp = this.values[at] * value < 0 && strengths[at] > 0 && this.figures[FIGURES * at + SOURCE] === LIE;
      if (isShownUp) lies = [...lies, this.read(at).rumor];
      strengths[at] *= isShownUp ? 0 : 1 - this.settings.yields;
    }
    return lies;
  }

  /** Whether its own experience has lately told it much the same. */
  knowsAlready(slot: number, { about, subject, detail }: Matter, value: number): boolean {
    const { subjects } = this;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (subject === subjects[at] && this.isAbout(at, about, detail) && !this.isHearsay(at))
        return this.strengths[at] > STALE && this.values[at] * value > 0;
    }
    return false;
  }

  witness(slot: number, rumor: Rumor): void {
    const { about, subject, detail, origin } = rumor;
    const { subjects } = this;
    let same = NOWHERE;
    for (let at = this.first(slot), end = this.end(slot); at < end && same === NOWHERE; at++)
      if (subject === subjects[at] && this.isAbout(at, about, detail) && this.origins[at] === origin) same = at;
    const at =
      same === NOWHERE ? this.ifFainter(slot, this.spare(slot), Math.abs(rumor.value)) : this.ifOlder(same, rumor.id);
    if (at === NOWHERE) return;
    if (at === this.end(slot)) this.counts[slot]++;
    this.write(at, rumor, 1, NO_TELLER, NOBODY);
  }

  /** Draws one of the speaker's fitting beliefs that is news to the listener, weighted by the cube of its salience. */
  drawNews(speaker: Resident, listener: Resident, telling: Telling, fits: BeliefFilter): Belief | undefined {
    const { slot } = listener;
    const spare = this.spare(slot);
    let chosen = NOWHERE;
    let total = 0;
    for (let at = this.first(speaker.slot), end = this.end(speaker.slot); at < end; at++) {
      const about = this.abouts[at] as BeliefKind;
      if (!fits(this.values[at], about, this.isHearsay(at))) continue;
      if (this.placeOnHearing(slot, at, telling, spare, true) === NOWHERE) continue;
      if (!about.concerns(this.subjects[at] as Subject, listener)) continue;
      const salience = this.salienceAt(at);
      const urge = salience * salience * salience;
      total += urge;
      if (speaker.random.next() * total < urge) chosen = at;
    }
    return chosen === NOWHERE ? undefined : this.read(chosen);
  }

  /** False if the listener would not remember it, or if this teller has already told it much the same. */
  isNews(slot: number, { rumor, strength, tellers }: Belief, telling: Telling): boolean {
    this.write(TOLD, rumor, strength, NO_TELLER, tellers);
    return this.placeOnHearing(slot, TOLD, telling, this.spare(slot), true) !== NOWHERE;
  }

  /** Returns the strength of the listener's new belief, or 0 if it keeps none. */
  hear(slot: number, { rumor, strength, tellers }: Belief, telling: Telling): number {
    this.write(TOLD, rumor, strength, NO_TELLER, tellers);
    const at = this.placeOnHearing(slot, TOLD, telling, this.spare(slot), false);
    if (at === NOWHERE) return 0;
    if (at === this.end(slot)) this.counts[slot]++;
    this.write(at, rumor, this.strengths[TOLD], telling.teller, tellers);
    return this.strengths[at];
  }

  fade(slot: number): void {
    const { strengths } = this;
    const kept = 1 - this.settings.fade;
    let isAnyFaint = false;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      strengths[at] *= kept;
      isAnyFaint ||= strengths[at] < FAINT;
    }
    if (isAnyFaint) this.dropIf(slot, (at) => strengths[at] < FAINT);
  }

  forget(slot: number, subject: Subject): void {
    this.dropIf(slot, (at) => this.subjects[at] === subject);
  }

  /**
   * Where a listener would put the belief in the place `told`, if it would keep it. The strength that it would have is
   * left in the place `TOLD`. One source has one say on one subject: its newer word replaces its older, and so no rumor
   * counts twice. A rumor that comes round to one who has had a hand in it counts for nothing.
   */
  private placeOnHearing(slot: number, told: number, telling: Telling, spare: number, mustBeNews: boolean): number {
    const { subjects, lastTellers, origins, values, strengths } = this;
    const subject = subjects[told];
    let own = NOWHERE;
    let same = NOWHERE;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (subject !== subjects[at] || !this.isAbout(at, this.abouts[told] as BeliefKind, this.details[told])) continue;
      if (mustBeNews && lastTellers[at] === telling.teller && values[at] * values[told] > 0) return NOWHERE;
      if (own === NOWHERE && lastTellers[at] === NO_TELLER) own = at;
      if (same === NOWHERE && origins[at] === origins[told]) same = at;
    }
    const strength =
      strengths[told] * telling.trust * (own === NOWHERE ? 1 : 1 - this.settings.yields * strengths[own]);
    if (strength < FAINT) return NOWHERE;
    const place =
      same === NOWHERE
        ? this.ifFainter(slot, spare, Math.abs(values[told]) * strength)
        : this.ifOlder(same, this.figures[FIGURES * told + ID]);
    if (place === NOWHERE || this.hadHandIn(told, telling.listener)) return NOWHERE;
    strengths[TOLD] = strength;
    return place;
  }

  private hadHandIn(at: number, id: string): boolean {
    if (this.origins[at] === id || this.lastTellers[at] === id) return true;
    const earlier = this.earlierTellers[at];
    for (let i = 0; i < earlier.length; i++) if (earlier[i] === id) return true;
    return false;
  }

  /** A free place, or when memory is full, that of the faintest belief. */
  private spare(slot: number): number {
    const { values, strengths } = this;
    const end = this.end(slot);
    if (this.counts[slot] < this.room) return end;
    let faintest = this.first(slot);
    let least = Infinity;
    for (let at = faintest; at < end; at++) {
      const salience = Math.abs(values[at]) * strengths[at];
      if (salience >= least) continue;
      faintest = at;
      least = salience;
    }
    return faintest;
  }

  private ifFainter(slot: number, spare: number, salience: number): number {
    return spare === this.end(slot) || this.salienceAt(spare) < salience ? spare : NOWHERE;
  }

  private ifOlder(at: number, id: number): number {
    return this.figures[FIGURES * at + ID] < id ? at : NOWHERE;
  }

  private isAbout(at: number, about: BeliefKind, detail: Subject | null): boolean {
    return this.abouts[at] === about && (!about.splitsByDetail || detail === this.details[at]);
  }

  private dropIf(slot: number, isDropped: (at: number) => boolean): void {
    let to = this.first(slot);
    for (let at = to, end = this.end(slot); at < end; at++) {
      if (isDropped(at)) continue;
      if (to < at) this.write(to, this.rumorAt(at), this.strengths[at], this.lastTellers[at], this.earlierTellers[at]);
      to++;
    }
    this.counts[slot] = to - this.first(slot);
  }

  private read(at: number): Belief {
    const last = this.lastTellers[at];
    const tellers = last === NO_TELLER ? NOBODY : appended(this.earlierTellers[at], last);
    return { rumor: this.rumorAt(at), strength: this.strengths[at], tellers };
  }

  private rumorAt(at: number): Rumor {
    const { figures } = this;
    return {
      id: figures[FIGURES * at + ID],
      about: this.abouts[at] as BeliefKind,
      subject: this.subjects[at] as Subject,
      detail: this.details[at],
      value: this.values[at],
      amount: figures[FIGURES * at + AMOUNT],
      day: figures[FIGURES * at + DAY],
      origin: this.origins[at],
      source: SOURCES[figures[FIGURES * at + SOURCE]],
    };
  }

  private write(at: number, rumor: Rumor, strength: number, teller: string | null, earlier: readonly string[]): void {
    const { figures } = this;
    figures[FIGURES * at + ID] = rumor.id;
    figures[FIGURES * at + AMOUNT] = rumor.amount;
    figures[FIGURES * at + DAY] = rumor.day;
    figures[FIGURES * at + SOURCE] = SOURCES.indexOf(rumor.source);
    this.abouts[at] = rumor.about;
    this.subjects[at] = rumor.subject;
    this.details[at] = rumor.detail;
    this.values[at] = rumor.value;
    this.origins[at] = rumor.origin;
    this.strengths[at] = strength;
    this.lastTellers[at] = teller;
    this.earlierTellers[at] = earlier;
  }

  private isHearsay(at: number): boolean {
    return this.lastTellers[at] !== NO_TELLER;
  }

  private salienceAt(at: number): number {
    return Math.abs(this.values[at]) * this.strengths[at];
  }

  private first(slot: number): number {
    return TOLD + 1 + slot * this.room;
  }

  private end(slot: number): number {
    return this.first(slot) + this.counts[slot];
  }
}
