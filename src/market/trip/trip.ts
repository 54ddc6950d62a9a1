import type { Payload } from '../events.js';
import type { Opinion } from '../opinion.js';
import type { Site } from '../places/geography.js';
import type { Activity } from '../views.js';

export type Purpose = Payload<'walk'>['purpose'];

/** Stands for "no time": not due, or not yet known. */
export const NEVER = -1;

/** Where a shopper is and what it is in the middle of. Times are milliseconds since the start. */
export class Trip {
  activity: Activity = 'home';
  /** Where it stands, or where its walk began. */
  at: Site;
  /** Where its walk ends. */
  to: Site;
  purpose: Purpose = 'home';
  /** The shop that it is going to or is at. */
  target: Opinion | null = null;
  /** When it began its present activity. Queueing and its turn count as one. */
  since = 0;
  /** When the action in hand is due to end. */
  until = NEVER;
  /** It joined its queue from the counter, and not from the far end. */
  rejoined = false;
  /** When it last moved up a queue. */
  movedUp = NEVER;
  /** When it last stopped standing to one side, so that its body can drift back. */
  cameBack = NEVER;
  /** Something in its plan could not be had. */
  thwarted = false;
  /** Its brain is running. Once that has ended, all that is left of its day is to get home. */
  thinking = false;
  /** It has had its look, and a system is keeping it at the counter. */
  detained = false;
  /** The host borrowed it before its day's business was done. */
  unfinished = false;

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
    this.target = null;
    this.since = 0;
    this.until = NEVER;
    this.rejoined = false;
    this.movedUp = NEVER;
    this.cameBack = NEVER;
    this.thwarted = false;
  }

  get isOut(): boolean {
    return this.activity !== 'home' && this.activity !== 'away';
  }

  get isQueued(): boolean {
    return this.activity === 'queueing' || this.activity === 'counter';
  }

  get isAside(): boolean {
    return this.activity === 'waiting' || this.activity === 'lingering';
  }

  isDue(now: number): boolean {
    return this.until !== NEVER && this.until <= now;
  }
}
