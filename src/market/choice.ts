// Choosing among shops. A choice records its inputs, a few numbers a shop, and reasons.ts scores them again on request.
import type { Opinion } from './opinion.js';
import type { Shopper } from './shopper.js';
import type { Errand } from './system.js';

/** Why a shop was not in the running. The first, which is no reason, means that it was. */
export const OBJECTIONS = [
  '',
  'closed',
  'shut at this hour',
  'already seen today',
  'not seen today',
  'nothing to buy there',
] as const;
const [NONE, CLOSED, SHUT, SEEN, UNSEEN, UNPLANNED] = OBJECTIONS.keys();

/** The numbers that a record holds for each shop before its systems' terms: the objection and the relationship. */
export const OWN_INPUTS = 2;

/** The record of one choice of shop. */
export class Choice {
  /** 0 if none has been made. */
  day = 0;
  errand: Errand = 'prefer';
  /** For each known shop in turn: its own inputs, then the value of each term. */
  inputs: number[] = [];

  forget(): void {
    this.day = 0;
    this.errand = 'prefer';
    this.inputs = [];
  }
}

function objection(shopper: Shopper, { shop, visit }: Opinion, errand: Errand): number {
  if (shop.closedOn !== null) return CLOSED;
  if (errand === 'prefer') return NONE;
  if (!shopper.sim.isServing(shop)) return SHUT;
  if (errand === 'look') return visit ? SEEN : NONE;
  return visit ? (visit.planned > 0 ? NONE : UNPLANNED) : UNSEEN;
}

export function hasShopFor(shopper: Shopper, errand: Errand): boolean {
  const { opinions } = shopper;
  for (let i = 0; i < opinions.length; i++) if (objection(shopper, opinions[i], errand) === NONE) return true;
  return false;
}

export function shopScore(shopper: Shopper, opinion: Opinion, errand: Errand): number {
  const { terms } = shopper.sim;
  let score = opinion.scoreAt(opinion.relationship);
  for (let i = 0; i < terms.length; i++) score += terms[i].value(shopper, opinion, errand);
  return score;
}

/** The best shop for an errand, with its inputs written to `record`. A tie goes to the id that sorts first. */
export function weighShops(shopper: Shopper, errand: Errand, record: Choice): Opinion | null {
  const { opinions, sim } = shopper;
  const { terms } = sim;
  const { inputs } = record;
  let best: Opinion | null = null;
  let bestScore = 0;
  for (let i = 0, at = 0; i < opinions.length; i++) {
    const opinion = opinions[i];
    const against = objection(shopper, opinion, errand);
    let score = opinion.scoreAt(opinion.relationship);
    inputs[at++] = against;
    inputs[at++] = opinion.relationship;
    for (let t = 0; t < terms.length; t++) {
      const value = against === NONE ? terms[t].value(shopper, opinion, errand) + 0 : 0;
      inputs[at++] = value;
      score += value;
    }
    if (against === NONE && (best === null || score > bestScore)) {
      best = opinion;
      bestScore = score;
    }
  }
  record.day = sim.today;
  record.errand = errand;
  return best;
}

/** Chooses, and keeps the record for `explain`. Having nothing to choose from leaves the last record standing. */
export function chooseShop(shopper: Shopper, errand: Errand): Opinion | null {
  return hasShopFor(shopper, errand) ? weighShops(shopper, errand, shopper.choice) : null;
}

/** The open shop that scores highest. */
export function favoriteOf(shopper: Shopper): Opinion | null {
  const { opinions } = shopper;
  let best: Opinion | null = null;
  let bestScore = 0;
  for (let i = 0; i < opinions.length; i++) {
    if (opinions[i].shop.closedOn !== null) continue;
    const score = shopScore(shopper, opinions[i], 'prefer');
    if (best === null || score > bestScore) {
      best = opinions[i];
      bestScore = score;
    }
  }
  return best;
}
