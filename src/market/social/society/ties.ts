import * as z from 'zod/mini';
import { pad, withRoom } from '../../engine/data/component-table.js';
import type { Subject } from '../../engine/engine.js';
import { codec } from '../../engine/save-parts.js';
import type { SettingsOf } from '../../engine/system.js';
import { Resident } from '../../people/resident.js';
import { name, TRACE } from '../../schema/fields.js';
import { figure } from '../../schema/saved.js';
import type { Social } from '../events.js';
import type { societySchema } from './schema.js';

export type SocietySettings = SettingsOf<typeof societySchema>;

/** Warmth stops at this many times what makes a friend or a grudge. */
const DEEPEST = 2.5;

export type GivenTie = 'family' | 'friend' | 'grudge' | 'none';

/** The warmth of a tie that the world or the host gives, in multiples of what makes a friend. */
const GIVEN: Readonly<Record<GivenTie, number>> = { family: DEEPEST, friend: 2, grudge: -2, none: 0 };

const NOWHERE = -1;

/** What each shopper feels about a few subjects, most often other residents. Feelings need not be mutual. */
export class Ties {
  /** The id and the warmth of each tie, and the kind of its subject unless that is a resident, or else `family`. */
  readonly codec = codec(
    z.array(z.tuple([name, figure, z.optional(name)])),
    ({ slot }: Resident) => {
      const saved: [string, number, string?][] = [];
      for (let at = this.indexOf(slot, 0), end = at + this.counts[slot]; at < end; at++) {
        const other = this.others[at] as Subject;
        const kind = this.kin[at] === 1 ? 'family' : other.kind;
        saved.push([other.id, this.warmths[at], kind === 'shopper' ? undefined : kind]);
      }
      return saved;
    },
    ({ slot, sim }, saved) => {
      this.counts[slot] = 0;
      for (const [id, warmth, kind = 'shopper'] of saved) {
        const other = sim.subjects.get(kind === 'family' ? 'shopper' : kind)?.(id);
        const place = this.counts[slot];
        if (!other || place === this.settings.ties) continue;
        this.others[this.indexOf(slot, place)] = other;
        this.warmths[this.indexOf(slot, place)] = this.bounded(warmth);
        this.kin[this.indexOf(slot, place)] = Number(kind === 'family');
        this.counts[slot]++;
      }
    },
  );
  private readonly sim: Social;
  private readonly settings: SocietySettings;
  /** By slot: how many ties it has, and in each place the subject, the warmth, and 1 for family. */
  private counts = new Uint8Array(0);
  private kin = new Uint8Array(0);
  private readonly others: (Subject | null)[] = [];
  private warmths = new Float64Array(0);

  constructor(sim: Social, settings: SocietySettings) {
    this.sim = sim;
    this.settings = settings;
    this.reset(sim.rules.headcount);
    sim.onShopperAdded.add(({ slot }) => this.reset(slot));
    sim.onSubjectRemoved.add((gone) => this.forget(gone));
    sim.onMemoryNight.add((shopper) => this.fade(shopper));
  }

  /** The subject and the warmth of each of its ties. */
  of({ slot }: Resident): [Subject, number][] {
    const ties: [Subject, number][] = [];
    for (let place = 0; place < this.counts[slot]; place++)
      ties.push([this.otherAt(slot, place), this.warmths[this.indexOf(slot, place)] + 0]);
    return ties;
  }

  bestFriend({ slot }: Resident): Resident | undefined {
    let best: Resident | undefined;
    let warmest = this.settings.friend;
    for (let place = 0; place < this.counts[slot]; place++) {
      if (this.warmths[this.indexOf(slot, place)] < warmest) continue;
      const other = this.otherAt(slot, place);
      if (!(other instanceof Resident)) continue;
      best = other;
      warmest = this.warmths[this.indexOf(slot, place)];
    }
    return best;
  }

  private reset(slot: number): void {
    this.counts = withRoom(this.counts, slot + 1);
    this.counts[slot] = 0;
    this.kin = withRoom(this.kin, this.indexOf(slot + 1, 0));
    pad(this.others, this.indexOf(slot + 1, 0), null);
    this.warmths = withRoom(this.warmths, this.indexOf(slot + 1, 0));
  }

  warmth(shopper: Resident, other: Subject): number {
    const place = this.placeOf(shopper, other);
    return place === NOWHERE ? 0 : this.warmths[this.indexOf(shopper.slot, place)] + 0;
  }

  isFamily(shopper: Resident, other: Subject): boolean {
    const place = this.placeOf(shopper, other);
    return place !== NOWHERE && this.kin[this.indexOf(shopper.slot, place)] === 1;
  }

  /** Whether it can be given a tie with the other. Only family never makes room. */
  hasRoom(shopper: Resident, other: Subject): boolean {
    return this.placeOf(shopper, other) !== NOWHERE || this.weakestPlace(shopper) !== NOWHERE;
  }

  /** Sets a tie outright, in place of the weakest if need be. */
  give(shopper: Resident, other: Subject, tie: GivenTie, isAnnounced: boolean): void {
    let place = this.placeOf(shopper, other);
    if (place === NOWHERE) {
      if (tie === 'none') return;
      place = this.weakestPlace(shopper);
      if (place < this.counts[shopper.slot]) this.set(shopper, place, 0);
      this.occupy(shopper, place, other);
    }
    this.kin[this.indexOf(shopper.slot, place)] = Number(tie === 'family');
    if (isAnnounced) this.set(shopper, place, GIVEN[tie] * this.settings.friend);
    else this.warmths[this.indexOf(shopper.slot, place)] = GIVEN[tie] * this.settings.friend;
  }

  /** From -1 for the deepest grudge to 1 for the closest friendship. */
  closeness(shopper: Resident, other: Subject): number {
    const place = this.placeOf(shopper, other);
    return place === NOWHERE ? 0 : this.warmths[this.indexOf(shopper.slot, place)] / (DEEPEST * this.settings.friend);
  }

  /** From -1 for any grudge to 1 for any friend. */
  standing(shopper: Resident, other: Subject): number {
    return Math.max(-1, Math.min(1, DEEPEST * this.closeness(shopper, other)));
  }

  change(shopper: Resident, other: Subject, by: number): void {
    const known = this.placeOf(shopper, other);
    const place = known === NOWHERE ? this.acquaint(shopper, other) : known;
    if (place !== NOWHERE) this.set(shopper, place, this.bounded(this.warmths[this.indexOf(shopper.slot, place)] + by));
  }

  private fade(shopper: Resident): void {
    const { warmths, kin, settings } = this;
    const first = this.indexOf(shopper.slot, 0);
    for (let at = first, end = first + this.counts[shopper.slot]; at < end; at++) {
      const warmth = warmths[at];
      if (warmth > 0 && kin[at] === 1) continue;
      const left = Math.abs(warmth) < TRACE ? 0 : warmth * (1 - settings.fade);
      if (Math.abs(warmth) < settings.friend) warmths[at] = left;
      else this.set(shopper, at - first, left);
    }
  }

  /** A new acquaintance takes the place of the one that matters least, unless that is a friend or a grudge. */
  private acquaint(shopper: Resident, other: Subject): number {
    const place = this.weakestPlace(shopper);
    if (place === NOWHERE) return NOWHERE;
    if (place < this.counts[shopper.slot] && this.kindOf(this.warmths[this.indexOf(shopper.slot, place)]) !== 'none')
      return NOWHERE;
    this.occupy(shopper, place, other);
    return place;
  }

  /** A free place, or else that of the weakest tie outside the family. */
  private weakestPlace({ slot }: Resident): number {
    const { warmths, counts } = this;
    if (counts[slot] < this.settings.ties) return counts[slot];
    const first = this.indexOf(slot, 0);
    let place = NOWHERE;
    let least = Infinity;
    for (let each = 0; each < counts[slot]; each++) {
      if (this.kin[first + each] === 1 || Math.abs(warmths[first + each]) >= least) continue;
      place = each;
      least = Math.abs(warmths[first + each]);
    }
    return place;
  }

  private occupy({ slot }: Resident, place: number, other: Subject): void {
    if (place === this.counts[slot]) this.counts[slot]++;
    this.others[this.indexOf(slot, place)] = other;
    this.kin[this.indexOf(slot, place)] = 0;
    this.warmths[this.indexOf(slot, place)] = 0;
  }

  private forget(gone: Subject): void {
    for (const shopper of this.sim.shoppers.all) {
      const { slot } = shopper;
      const place = this.placeOf(shopper, gone);
      if (place === NOWHERE) continue;
      this.counts[slot]--;
      for (let later = place; later < this.counts[slot]; later++) {
        this.others[this.indexOf(slot, later)] = this.otherAt(slot, later + 1);
        this.kin[this.indexOf(slot, later)] = this.kin[this.indexOf(slot, later + 1)];
        this.warmths[this.indexOf(slot, later)] = this.warmths[this.indexOf(slot, later + 1)];
      }
    }
  }

  private placeOf({ slot }: Resident, other: Subject): number {
    const { others } = this;
    const first = this.indexOf(slot, 0);
    for (let at = first, end = first + this.counts[slot]; at < end; at++) if (other === others[at]) return at - first;
    return NOWHERE;
  }

  private otherAt(slot: number, place: number): Subject {
    return this.others[this.indexOf(slot, place)] as Subject;
  }

  private indexOf(slot: number, place: number): number {
    return slot * this.settings.ties + place;
  }

  private bounded(warmth: number): number {
    const most = DEEPEST * this.settings.friend;
    return Math.max(-most, Math.min(most, warmth));
  }

  private kindOf(warmth: number): 'friend' | 'grudge' | 'none' {
    return warmth >= this.settings.friend ? 'friend' : warmth <= -this.settings.friend ? 'grudge' : 'none';
  }

  private set(shopper: Resident, place: number, warmth: number): void {
    const tie = this.kindOf(warmth);
    if (this.sim.wants('tieChanged') && tie !== this.kindOf(this.warmths[this.indexOf(shopper.slot, place)])) {
      this.sim.emit('tieChanged', { shopper: shopper.id, other: this.otherAt(shopper.slot, place).id, tie });
    }
    this.warmths[this.indexOf(shopper.slot, place)] = warmth;
  }
}
