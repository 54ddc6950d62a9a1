import type { Activity } from '../../views.js';
import type { PeopleEvents } from '../events.js';
import type { Site } from '../places/travel-times.js';

export type Purpose = PeopleEvents['walk']['purpose'];

/** Stands for "no time": not due, or not yet known. */
export const NEVER = -1;

/** Where a resident is and what it is in the middle of. Times are milliseconds since the start. */
export class Trip {
  activity: Activity = 'home';
  /** Where it stands, or where its walk began. */
  declare at: Site;
  /** Where its walk ends. */
  declare to: Site;
  purpose: Purpose = 'home';
  /** When it began its present activity. Queueing and its turn count as one. */
  since = 0;
  /** When the action in hand is due to end. */
  until = NEVER;
  /** When it last stopped standing to one side, so that its body can drift back. */
  cameBack = NEVER;
  /** Its brain is running. Once that has ended, all that is left of its day is to get home. */
  thinking = false;
  /** The host borrowed it before its day's business was done. */
  unfinished = false;
  /** The place that it is at or is walking to, and what it does there. */
  place: { readonly id: string; readonly indoors: boolean } | null = null;
  doing: string | null = null;

  constructor(home: Site) {
    this.at = home;
    this.to = home;
  }

  /** Puts it indoors, with nothing in hand. */
  reset(home: Site): void {
    this.activity = 'home';
    this.at = home;
    this.to = home;
    this.purpose = 'home';

    this.since = 0;
    this.until = NEVER;

    this.cameBack = NEVER;
  }

  get isOut(): boolean {
    return this.activity !== 'home' && this.activity !== 'away';
  }

  get isAside(): boolean {
    return this.activity === 'waiting' || (this.activity === 'lingering' && !this.place);
  }

  /** It has reached `place`. */
  get isAtPlace(): boolean {
    return this.activity === 'lingering' && this.place !== null;
  }

  /** It is in the open, where it has a body and can be seen. */
  get isVisible(): boolean {
    return this.isOut && !(this.isAtPlace && this.place?.indoors);
  }

  isDue(now: number): boolean {
    return this.until !== NEVER && this.until <= now;
  }
}
