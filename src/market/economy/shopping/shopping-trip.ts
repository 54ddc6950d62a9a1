import type { Site } from '../../people/places/travel-times.js';
import { NEVER, Trip } from '../../people/travel/trip.js';
import type { Opinion } from '../shoppers/opinion.js';
import type { Shop } from '../shops/shop.js';

/** A trip, with what shopping keeps track of. */
export class ShoppingTrip extends Trip {
  /** The shop that it is going to or is at. */
  target: Opinion | null = null;
  /** It joined its queue from the counter, and not from the far end. */
  rejoined = false;
  /** When it last moved up a queue. */
  movedUp = NEVER;
  /** Something in its plan could not be had. */
  thwarted = false;
  /** It has had its look, and a system is keeping it at the counter. */
  detained = false;

  override reset(home: Site): void {
    super.reset(home);
    this.target = null;
    this.rejoined = false;
    this.movedUp = NEVER;
    this.thwarted = false;
  }

  get isQueued(): boolean {
    return this.activity === 'queueing' || this.activity === 'counter';
  }

  /** The shop that it is at or on its way to. */
  get shop(): Shop | null {
    return this.purpose === 'look' || this.purpose === 'buy' ? (this.target?.shop ?? null) : null;
  }
}
