import * as z from 'zod/mini';
import { Rows, withRoom } from '../../columns.js';
import { figure, name } from '../../save/format.js';
import type { Shopper } from '../../shopper.js';
import { codec } from '../../system.js';
import type { MarketWorld } from '../../world.js';
import { TRACE } from '../notes.js';

export type SocietySettings = NonNullable<MarketWorld['society']>;

/** Warmth stops at this many times what makes a friend or a grudge. */
const DEEPEST = 2.5;

const NOWHERE = -1;

/** What each shopper feels about the few people that it knows. Feelings need not be mutual. */
export class Ties {
  readonly codec = codec(
    z.array(z.tuple([name, figure])),
    (shopper: Shopper) => this.of(shopper),
    ({ slot, sim }, saved) => {
      for (const [id, warmth] of saved) {
        const [other, place] = [sim.shoppers.find(id), this.counts[slot]];
        if (!other || place === this.settings.ties) continue;
        this.others.set(slot, place, other.slot);
        this.warmths.set(slot, place, this.bounded(warmth));
        this.counts[slot]++;
      }
    },
  );
  private readonly settings: SocietySettings;
  /** By slot: how many ties it has, and in each place the other's slot and the warmth. */
  private counts = new Uint8Array(0);
  private readonly others: Rows;
  private readonly warmths: Rows;

  constructor(settings: SocietySettings) {
    this.settings = settings;
    this.others = new Rows(settings.ties);
    this.warmths = new Rows(settings.ties);
  }

  /** The id and the warmth of each of its ties. */
  of(shopper: Shopper): [string, number][] {
    return Array.from({ length: this.counts[shopper.slot] }, (_, place) => [
      this.otherAt(shopper, place).id,
      this.warmths.get(shopper.slot, place) + 0,
    ]);
  }

  admit({ slot }: Shopper): void {
    this.counts = withRoom(this.counts, slot + 1);
    this.counts[slot] = 0;
    this.others.admit(slot);
    this.warmths.admit(slot);
  }

  dismiss(gone: Shopper): void {
    for (const shopper of gone.sim.shoppers.all) {
      const { slot } = shopper;
      const place = this.placeOf(shopper, gone);
      if (place === NOWHERE) continue;
      this.counts[slot]--;
      for (let later = place; later < this.counts[slot]; later++) {
        this.others.set(slot, later, this.others.get(slot, later + 1));
        this.warmths.set(slot, later, this.warmths.get(slot, later + 1));
      }
    }
  }

  /** From -1 for the deepest grudge to 1 for the closest friendship. */
  closeness(shopper: Shopper, other: Shopper): number {
    const place = this.placeOf(shopper, other);
    return place === NOWHERE ? 0 : this.warmths.get(shopper.slot, place) / (DEEPEST * this.settings.friend);
  }

  /** From -1 for any grudge to 1 for any friend. */
  standing(shopper: Shopper, other: Shopper): number {
    return Math.max(-1, Math.min(1, DEEPEST * this.closeness(shopper, other)));
  }

  bestFriend(shopper: Shopper): Shopper | undefined {
    let best = NOWHERE;
    let warmest = this.settings.friend;
    for (let place = 0; place < this.counts[shopper.slot]; place++) {
      if (this.warmths.get(shopper.slot, place) < warmest) continue;
      best = place;
      warmest = this.warmths.get(shopper.slot, place);
    }
    return best === NOWHERE ? undefined : this.otherAt(shopper, best);
  }

  change(shopper: Shopper, other: Shopper, by: number): void {
    const known = this.placeOf(shopper, other);
    const place = known === NOWHERE ? this.acquaint(shopper, other) : known;
    if (place !== NOWHERE) this.set(shopper, place, this.bounded(this.warmths.get(shopper.slot, place) + by));
  }

  fade(shopper: Shopper): void {
    for (let place = 0; place < this.counts[shopper.slot]; place++) {
      const warmth = this.warmths.get(shopper.slot, place);
      this.set(shopper, place, Math.abs(warmth) < TRACE ? 0 : warmth * (1 - this.settings.fade));
    }
  }

  /** A new acquaintance takes the place of the one that matters least, unless that is a friend or a grudge. */
  private acquaint({ slot }: Shopper, other: Shopper): number {
    const { warmths, counts } = this;
    let place = 0;
    if (counts[slot] < this.settings.ties) place = counts[slot]++;
    else {
      for (let each = 1; each < counts[slot]; each++) {
        if (Math.abs(warmths.get(slot, each)) < Math.abs(warmths.get(slot, place))) place = each;
      }
      if (this.kindOf(warmths.get(slot, place)) !== 'none') return NOWHERE;
    }
    this.others.set(slot, place, other.slot);
    warmths.set(slot, place, 0);
    return place;
  }

  private placeOf({ slot }: Shopper, other: Shopper): number {
    for (let place = 0; place < this.counts[slot]; place++)
      if (this.others.get(slot, place) === other.slot) return place;
    return NOWHERE;
  }

  private otherAt({ sim, slot }: Shopper, place: number): Shopper {
    return sim.bySlot[this.others.get(slot, place)] as Shopper;
  }

  private bounded(warmth: number): number {
    const most = DEEPEST * this.settings.friend;
    return Math.max(-most, Math.min(most, warmth));
  }

  private kindOf(warmth: number): 'friend' | 'grudge' | 'none' {
    return warmth >= this.settings.friend ? 'friend' : warmth <= -this.settings.friend ? 'grudge' : 'none';
  }

  private set(shopper: Shopper, place: number, warmth: number): void {
    const tie = this.kindOf(warmth);
    if (tie !== this.kindOf(this.warmths.get(shopper.slot, place))) {
      shopper.sim.emit('tieChanged', { shopper: shopper.id, other: this.otherAt(shopper, place).id, tie });
    }
    this.warmths.set(shopper.slot, place, warmth);
  }
}
