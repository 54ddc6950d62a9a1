// What every shopper believes, and the rules of memory: what gets in, what gives way, and what is forgotten.
// Beliefs come and go all day, so they are held in columns and overwritten in place, and a city makes no lasting garbage.
// Each shopper has `memory` places in a row, of which the first `counts[slot]` are in use.

import { pad, withRoom } from '../../engine/data/component-table.js';
import type { Subject } from '../../engine/engine.js';
import type { Belief, BeliefKind, Matter, Rumor } from './rumor.js';
import { SOURCES } from './rumor.js';
import type { GossipSettings } from './settings.js';

/** One telling of a belief: by whom, to whom, and how far the teller is trusted. */
export interface Telling {
  readonly teller: string;
  readonly listener: string;
  readonly trust: number;
}

/** Weaker than this, a belief is forgotten, and is not worth hearing. */
const FAINT = 0.05;
/** Its own belief is not renewed by more of the same until it has faded to this. */
const STALE = 0.75;
const NOWHERE = -1;
const NOBODY: readonly string[] = [];
const NO_LIES: readonly Rumor[] = [];

const LIE = SOURCES.indexOf('lie');

export class Memories {
  private readonly settings: GossipSettings;
  private counts = new Uint8Array(0);
  /** All the rest are by place. */

  private sources = new Uint8Array(0);

  private days = new Int32Array(0);
  private ids = new Float64Array(0);
  private values = new Float64Array(0);
  private amounts = new Float64Array(0);
  private strengths = new Float64Array(0);
  private readonly abouts: (BeliefKind | null)[] = [];
  private readonly subjects: (Subject | null)[] = [];
  private readonly details: (Subject | null)[] = [];
  private readonly origins: string[] = [];
  /** Most hearsay has had one teller, whose id is held by itself. */
  private readonly tellers: (string | readonly string[])[] = [];

  constructor(settings: GossipSettings, headcount: number) {
    this.settings = settings;

    this.resetRow(headcount);
  }

  resetRow(slot: number): void {
    const places = this.first(slot + 1);
    this.counts = withRoom(this.counts, slot + 1);

    this.sources = withRoom(this.sources, places);

    this.days = withRoom(this.days, places);
    this.ids = withRoom(this.ids, places);
    this.values = withRoom(this.values, places);
    this.amounts = withRoom(this.amounts, places);
    this.strengths = withRoom(this.strengths, places);
    pad(this.abouts, places, null);
    pad(this.subjects, places, null);
    pad(this.details, places, null);
    pad(this.origins, places, '');
    pad(this.tellers, places, NOBODY);
    this.counts[slot] = 0;
  }

  /** Copies of a shopper's beliefs. */
  of(slot: number): Belief[] {
    const beliefs: Belief[] = [];
    for (let at = this.first(slot); at < this.end(slot); at++) beliefs.push(this.read(at));
    return beliefs;
  }

  replace(slot: number, beliefs: readonly Belief[]): void {
    this.counts[slot] = 0;
    for (const belief of beliefs.slice(0, this.settings.memory)) this.write(slot, this.end(slot), belief);
  }

  /** What it has heard of a subject: the sum of each rumor's value times its strength. */
  hearsayOn(slot: number, subject: Subject): number {
    let sum = 0;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (this.subjects[at] !== subject || !this.abouts[at]?.ratesSubject || !this.isHearsay(at)) continue;
      sum += this.values[at] * this.strengths[at];
    }
    return sum;
  }

  /** Each amount that it has met since a day pulls its estimate, by the belief's strength. */
  estimate(slot: number, about: BeliefKind, subject: Subject, detail: Subject, since: number, guess: number): number {
    let estimate = guess;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (this.subjects[at] !== subject || this.abouts[at] !== about || this.details[at] !== detail) continue;
      if (this.days[at] > since) estimate += this.strengths[at] * (this.amounts[at] - estimate);
    }
    return estimate;
  }

  /** Hearsay on a subject gives way when the shopper sees for itself. Returns the lies that this shows up. */
  seeForItself(slot: number, matter: Matter, value: number): readonly Rumor[] {
    let lies = NO_LIES;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (!this.isOn(at, matter) || !this.isHearsay(at)) continue;
      const isShownUp = this.sources[at] === LIE && this.strengths[at] > 0 && this.values[at] * value < 0;
      if (isShownUp) lies = [...lies, this.read(at).rumor];
      this.strengths[at] *= isShownUp ? 0 : 1 - this.settings.yields;
    }
    return lies;
  }

  /** Whether its own experience has lately told it much the same. */
  knowsAlready(slot: number, matter: Matter, value: number): boolean {
    const own = this.ownPlace(slot, matter);
    return own !== NOWHERE && this.strengths[own] > STALE && this.values[own] * value > 0;
  }

  witness(slot: number, rumor: Rumor): void {
    const at = this.placeFor(slot, rumor, 1);
    if (at !== NOWHERE) this.write(slot, at, { rumor, strength: 1, tellers: NOBODY });
  }

  /** False if the listener would not remember it, or if this teller has already told it much the same. */
  isNews(slot: number, told: Belief, telling: Telling): boolean {
    const { rumor } = told;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      const isAlike = this.isOn(at, rumor) && this.values[at] * rumor.value > 0;
      if (isAlike && this.tellersAt(at).at(-1) === telling.teller) return false;
    }
    return this.placeFor(slot, rumor, this.strengthOnHearing(slot, told, telling)) !== NOWHERE;
  }

  /** Returns the listener's new belief, if it keeps one. */
  hear(slot: number, told: Belief, telling: Telling): Belief | undefined {
    const strength = this.strengthOnHearing(slot, told, telling);
    const at = this.placeFor(slot, told.rumor, strength);
    if (at === NOWHERE) return undefined;
    const belief = { rumor: told.rumor, strength, tellers: told.tellers.concat(telling.teller) };
    this.write(slot, at, belief);
    return belief;
  }

  fade(slot: number): void {
    let isAnyFaint = false;
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      this.strengths[at] *= 1 - this.settings.fade;
      isAnyFaint ||= this.strengths[at] < FAINT;
    }
    if (isAnyFaint) this.keepIf(slot, isRemembered);
  }

  keepIf(slot: number, isKept: (belief: Belief) => boolean): void {
    this.replace(slot, this.of(slot).filter(isKept));
  }

  /** A rumor that comes round to one who has had a hand in it counts for nothing. */
  private strengthOnHearing(slot: number, { rumor, strength, tellers }: Belief, { listener, trust }: Telling): number {
    if (rumor.origin === listener || tellers.includes(listener)) return 0;
    const own = this.ownPlace(slot, rumor);
    return strength * trust * (1 - this.settings.yields * (own === NOWHERE ? 0 : this.strengths[own]));
  }

  /**
   * Where a belief would go, if it would be kept. One source has one say on one subject: its newer word replaces its
   * older, and so no rumor counts twice. When memory is full, the faintest goes.
   */
  private placeFor(slot: number, rumor: Rumor, strength: number): number {
    if (strength < FAINT) return NOWHERE;
    let faintest = this.first(slot);
    for (let at = faintest, end = this.end(slot); at < end; at++) {
      if (this.isOn(at, rumor) && this.origins[at] === rumor.origin) return this.ids[at] < rumor.id ? at : NOWHERE;
      if (this.salienceAt(at) < this.salienceAt(faintest)) faintest = at;
    }
    if (this.counts[slot] < this.settings.memory) return this.end(slot);
    return this.salienceAt(faintest) < Math.abs(rumor.value) * strength ? faintest : NOWHERE;
  }

  private ownPlace(slot: number, matter: Matter): number {
    for (let at = this.first(slot), end = this.end(slot); at < end; at++) {
      if (this.isOn(at, matter) && !this.isHearsay(at)) return at;
    }
    return NOWHERE;
  }

  private isOn(at: number, { about, subject, detail }: Matter): boolean {
    return (
      this.subjects[at] === subject &&
      this.abouts[at] === about &&
      (!about.splitsByDetail || this.details[at] === detail)
    );
  }

  private read(at: number): Belief {
    const rumor: Rumor = {
      id: this.ids[at],
      about: this.abouts[at] as BeliefKind,
      subject: this.subjects[at] as Subject,
      detail: this.details[at],
      value: this.values[at],
      amount: this.amounts[at],
      day: this.days[at],
      origin: this.origins[at],
      source: SOURCES[this.sources[at]],
    };
    return { rumor, strength: this.strengths[at], tellers: this.tellersAt(at) };
  }

  private write(slot: number, at: number, { rumor, strength, tellers }: Belief): void {
    if (at === this.end(slot)) this.counts[slot]++;
    this.ids[at] = rumor.id;
    this.abouts[at] = rumor.about;
    this.subjects[at] = rumor.subject;
    this.details[at] = rumor.detail;
    this.values[at] = rumor.value;
    this.amounts[at] = rumor.amount;
    this.days[at] = rumor.day;
    this.origins[at] = rumor.origin;
    this.sources[at] = SOURCES.indexOf(rumor.source);
    this.strengths[at] = strength;
    this.tellers[at] = tellers.length > 1 ? tellers : (tellers[0] ?? NOBODY);
  }

  private isHearsay(at: number): boolean {
    return this.tellers[at] !== NOBODY;
  }

  private tellersAt(at: number): readonly string[] {
    const tellers = this.tellers[at];
    return typeof tellers === 'string' ? [tellers] : tellers;
  }

  private salienceAt(at: number): number {
    return Math.abs(this.values[at]) * this.strengths[at];
  }

  private first(slot: number): number {
    return slot * this.settings.memory;
  }

  private end(slot: number): number {
    return this.first(slot) + this.counts[slot];
  }
}

function isRemembered({ strength }: Belief): boolean {
  return strength >= FAINT;
}
