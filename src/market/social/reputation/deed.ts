import type { Point } from '../../../nav/index.js';
import type { Subject } from '../../engine/engine.js';
import { fillBlanks } from '../../schema/text.js';
import type { DeedKind } from './kinds.js';
import type { DeedDetails, DeedSummary } from './views.js';

/** Somebody who can act and have opinions: a resident, or a shop, which stands for its keeper. */
export interface Party extends Subject {
  readonly label: string;
}

/** What is left of a party that has left the market. A newcomer with the same id is somebody else. */
export function departed({ id, label }: Pick<Party, 'id' | 'label'>): Party {
  return { kind: 'departed', id, label };
}

/** What one party made of a deed. */
export interface Impression {
  /** What it would add to the opinion of the doer, if the deed had not faded. */
  readonly effect: number;
  /** How far it is believed, from 0 to 1. */
  readonly strength: number;
  /** From the witness to the last teller. Empty for a witness. */
  readonly tellers: readonly string[];
}

export interface DeedFacts {
  readonly sort: DeedKind;
  readonly by: Party;
  readonly against: Party | null;
  readonly at: Point | null;
  /** The id of the rumor that it consists in, if it is a lie. Otherwise 0. */
  readonly lie: number;
}

/** One deed, and everyone who knows of it. It is itself the subject of the beliefs that carry it. */
export class Deed implements Subject {
  readonly kind = 'deed';
  readonly id: string;
  readonly number: number;
  readonly day: number;
  readonly sort: DeedKind;
  readonly at: Point | null;
  readonly lie: number;
  by: Party;
  against: Party | null;
  /** The id of the rumor that tells of it, or 0 in a world without gossip. */
  rumor = 0;
  /** The share of its effect that has not faded. */
  left = 1;
  /** Each party is here once, so a deed never counts twice. */
  readonly impressions = new Map<Party, Impression>();

  constructor(number: number, day: number, { sort, by, against, at, lie }: DeedFacts) {
    this.id = String(number);
    this.number = number;
    this.day = day;
    this.sort = sort;
    this.by = by;
    this.against = against;
    this.at = at;
    this.lie = lie;
  }

  /** How much it still matters. */
  get weight(): number {
    return Math.max(Math.abs(this.sort.opinion), this.sort.interest) * this.left;
  }

  get text(): string {
    const { sort, by, against } = this;
    const words = { doer: by.label, victim: against?.label ?? '', deed: sort.label };
    return fillBlanks(against ? sort.textAgainst : sort.text, words);
  }

  effectOn(holder: Party): number {
    return (this.impressions.get(holder)?.effect ?? 0) * this.left + 0;
  }

  isNewsTo(party: Party): boolean {
    return party !== this.by && !this.impressions.has(party);
  }

  summary(): DeedSummary {
    const { number, sort, by, against, day, text } = this;
    return { id: number, kind: sort.id, by: by.id, against: against?.id ?? null, day, opinion: sort.opinion, text };
  }

  details(): DeedDetails {
    const knownTo = Array.from(this.impressions, ([holder, { tellers }]) => ({
      id: holder.id,
      tellers: [...tellers],
      effect: this.effectOn(holder),
    }));
    return { ...this.summary(), at: this.at && { ...this.at }, knownTo };
  }
}
