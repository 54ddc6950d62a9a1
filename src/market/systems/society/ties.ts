import * as z from 'zod/mini';
import { figure, name } from '../../save/format.js';
import type { Shopper } from '../../shopper.js';
import { codec } from '../../system.js';
import type { MarketWorld } from '../../world.js';
import { TRACE } from '../notes.js';

export type SocietySettings = NonNullable<MarketWorld['society']>;

/** Warmth stops at this many times what makes a friend or a grudge. */
const DEEPEST = 2.5;

interface Tie {
  readonly other: Shopper;
  warmth: number;
}

/** What each shopper feels about the few people that it knows. Feelings need not be mutual. */
export class Ties {
  readonly codec = codec(
    z.array(z.tuple([name, figure])),
    (shopper: Shopper) => this.of(shopper).map(({ other, warmth }): [string, number] => [other.id, warmth + 0]),
    ({ slot, sim }, saved) => {
      const ties = saved.map(([id, warmth]) => ({ other: sim.shoppers.find(id), warmth: this.bounded(warmth) }));
      this.bySlot[slot] = ties.filter((tie): tie is Tie => tie.other !== undefined).slice(0, this.settings.ties);
    },
  );
  private readonly settings: SocietySettings;
  private readonly bySlot: Tie[][] = [];

  constructor(settings: SocietySettings) {
    this.settings = settings;
  }

  of({ slot }: Shopper): readonly Tie[] {
    return this.bySlot[slot];
  }

  admit({ slot }: Shopper): void {
    this.bySlot[slot] = [];
  }

  dismiss(gone: Shopper): void {
    for (const ties of this.bySlot) {
      const at = ties?.findIndex(({ other }) => other === gone) ?? -1;
      if (at >= 0) ties.splice(at, 1);
    }
  }

  /** From -1 for the deepest grudge to 1 for the closest friendship. */
  closeness(shopper: Shopper, other: Shopper): number {
    for (const tie of this.of(shopper)) if (tie.other === other) return tie.warmth / (DEEPEST * this.settings.friend);
    return 0;
  }

  /** From -1 for any grudge to 1 for any friend. */
  standing(shopper: Shopper, other: Shopper): number {
    return Math.max(-1, Math.min(1, DEEPEST * this.closeness(shopper, other)));
  }

  bestFriend(shopper: Shopper): Shopper | undefined {
    let best: Tie | undefined;
    for (const tie of this.of(shopper)) if (tie.warmth >= (best?.warmth ?? this.settings.friend)) best = tie;
    return best?.other;
  }

  /** A new acquaintance takes the place of the one that matters least, unless that is a friend or a grudge. */
  change(shopper: Shopper, other: Shopper, by: number): void {
    const ties = this.bySlot[shopper.slot];
    let tie = ties.find((each) => each.other === other);
    if (!tie) {
      tie = { other, warmth: 0 };
      let place = ties.length;
      if (place >= this.settings.ties) {
        place = ties.reduce((least, each, i) => (Math.abs(each.warmth) < Math.abs(ties[least].warmth) ? i : least), 0);
        if (this.kindOf(ties[place].warmth) !== 'none') return;
      }
      ties[place] = tie;
    }
    this.set(shopper, tie, this.bounded(tie.warmth + by));
  }

  fade(shopper: Shopper): void {
    for (const tie of this.of(shopper)) {
      this.set(shopper, tie, Math.abs(tie.warmth) < TRACE ? 0 : tie.warmth * (1 - this.settings.fade));
    }
  }

  private bounded(warmth: number): number {
    const most = DEEPEST * this.settings.friend;
    return Math.max(-most, Math.min(most, warmth));
  }

  private kindOf(warmth: number): 'friend' | 'grudge' | 'none' {
    return warmth >= this.settings.friend ? 'friend' : warmth <= -this.settings.friend ? 'grudge' : 'none';
  }

  private set({ id, sim }: Shopper, tie: Tie, warmth: number): void {
    const kind = this.kindOf(warmth);
    if (kind !== this.kindOf(tie.warmth)) sim.emit('tieChanged', { shopper: id, other: tie.other.id, tie: kind });
    tie.warmth = warmth;
  }
}
