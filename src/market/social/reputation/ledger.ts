// What the town remembers. An opinion is the sum of the remembered deeds that its holder knows of, and of a settled
// part: what the host set, and what is left of deeds that had to make room.

import { Signal } from '../../engine/hooks.js';
import { TRACE } from '../../schema/fields.js';
import type { Deed, Party } from './deed.js';
import { departed } from './deed.js';
import { fadeOf } from './kinds.js';
import type { DeedSettings } from './schema.js';
import { MOST_OPINION } from './schema.js';

/** A deed that matters less than this is forgotten. */
const FORGOTTEN = 0.02;
const NONE: readonly Deed[] = [];

export function boundedOpinion(opinion: number): number {
  return Math.max(-MOST_OPINION, Math.min(MOST_OPINION, opinion)) + 0;
}

export class DeedLedger {
  /** How many deeds there have ever been. */
  count = 0;
  /** By id, the oldest first. */
  readonly deeds = new Map<string, Deed>();
  /** By holder, and then by who the opinion is of. */
  readonly settled = new Map<Party, Map<Party, number>>();
  readonly onForgotten = new Signal<[Deed]>();
  private readonly byDoer = new Map<Party, readonly Deed[]>();
  private readonly settings: DeedSettings;

  constructor(settings: DeedSettings) {
    this.settings = settings;
  }

  deedsBy(doer: Party): readonly Deed[] {
    return this.byDoer.get(doer) ?? NONE;
  }

  settledOpinion(holder: Party, other: Party): number {
    return this.settled.get(holder)?.get(other) ?? 0;
  }

  opinion(holder: Party, other: Party): number {
    let sum = this.settledOpinion(holder, other);
    for (const deed of this.deedsBy(other)) sum += deed.effectOn(holder);
    return sum;
  }

  /** Everyone whom a holder has judged. */
  judgedBy(holder: Party): Party[] {
    const doers = [...this.deeds.values()].filter((deed) => deed.effectOn(holder) !== 0).map(({ by }) => by);
    return [...doers, ...(this.settled.get(holder)?.keys() ?? [])].filter(({ kind }) => kind !== 'departed');
  }

  settle(holder: Party, other: Party, opinion: number): void {
    const opinions = this.settled.get(holder) ?? new Map<Party, number>();
    if (Math.abs(opinion) < TRACE) opinions.delete(other);
    else opinions.set(other, opinion);
    if (opinions.size > 0) this.settled.set(holder, opinions);
    else this.settled.delete(holder);
  }

  add(deed: Deed): void {
    while (this.deeds.size >= this.settings.remembered) this.makeRoom();
    this.deeds.set(deed.id, deed);
    if (deed.by.kind !== 'departed') this.byDoer.set(deed.by, [...this.deedsBy(deed.by), deed]);
  }

  fade(): void {
    for (const deed of this.deeds.values()) {
      deed.left *= 1 - deed.sort.fade;
      if (deed.weight < FORGOTTEN) this.forget(deed);
    }
    for (const [holder, opinions] of this.settled) {
      for (const [other, opinion] of opinions)
        this.settle(holder, other, opinion * (1 - fadeOf(this.settings, opinion)));
    }
  }

  /** People still talk of what a party did, and of what was done to it, after it has gone. */
  remove(gone: Party): void {
    for (const deed of this.deeds.values()) {
      deed.impressions.delete(gone);
      if (deed.by === gone) deed.by = departed(gone);
      if (deed.against === gone) deed.against = departed(gone);
    }
    this.byDoer.delete(gone);
    this.settled.delete(gone);
    for (const holder of this.settled.keys()) this.settle(holder, gone, 0);
  }

  private makeRoom(): void {
    const faintest = [...this.deeds.values()].reduce((least, deed) => (deed.weight < least.weight ? deed : least));
    const { by, impressions } = faintest;
    for (const holder of by.kind === 'departed' ? [] : impressions.keys()) {
      this.settle(holder, by, boundedOpinion(this.settledOpinion(holder, by) + faintest.effectOn(holder)));
    }
    this.forget(faintest);
  }

  private forget(deed: Deed): void {
    const others = this.deedsBy(deed.by).filter((each) => each !== deed);
    if (others.length > 0) this.byDoer.set(deed.by, others);
    else this.byDoer.delete(deed.by);
    this.deeds.delete(deed.id);
    this.onForgotten.fire(deed);
  }
}
