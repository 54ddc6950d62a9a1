import type { Site } from '../../people/places/travel-times.js';
import { NEVER, Trip } from '../../people/travel/trip.js';
import type { Shop } from '../shops/shop.js';
import type { Visit } from './visit.js';

/** A trip, with what shopping keeps track of. */
export class ShoppingTrip extends Trip {
  /** The shop that it is going to or is at. */
  target: Shop | null = null;
  /** The first of its notes on the shops that it has been to, in id order. */
  visits: Visit | null = null;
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
    return this.purpose === 'look' || this.purpose === 'buy' ? this.target : null;
  }

  visitAt(shop: Shop | null): Visit | null {
    let visit = this.visits;
    while (visit !== null && shop !== visit.shop) visit = visit.next;
    return visit;
  }

  /** It must have none for that shop yet. */
  addVisit(visit: Visit): void {
    let before: Visit | null = null;
    for (let each = this.visits; each !== null && each.shop.id < visit.shop.id; each = each.next) before = each;
    visit.next = before === null ? this.visits : before.next;
    if (before === null) this.visits = visit;
    else before.next = visit;
  }

  /** Returns the visit, if there was one. */
  dropVisit(shop: Shop): Visit | null {
    const visit = this.visitAt(shop);
    if (visit === null) return null;
    if (this.visits === visit) this.visits = visit.next;
    for (let each = this.visits; each !== null; each = each.next) if (each.next === visit) each.next = visit.next;
    return visit;
  }
}
