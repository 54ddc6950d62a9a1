// Choosing among shops. A choice records its inputs, a few numbers a shop, and read/explain.ts scores them again on request.

import { zeros } from '../../engine/data/packed-arrays.js';
import type { Shop } from '../shops/shop.js';
import type { ScorePurpose } from './choice-record.js';
import type { Want } from './preferences.js';
import type { Shopper } from './shopper.js';
import { isShortOf, shortfall } from './wants.js';

/** Why a shop was not in the running. The first, which is no reason, means that it was. */
export const OBJECTIONS = [
  '',
  'closed',
  'shut at this hour',
  'already seen today',
  'not seen today',
  'nothing to buy there',
  'sells nothing that it wants',
] as const;
const NONE = 0;
export const CLOSED = 1;
const SHUT = 2;
export const SEEN = 3;
export const UNSEEN = 4;
const UNPLANNED = 5;
const UNWANTED = 6;

function objection(shopper: Shopper, shop: Shop, errand: ScorePurpose): number {
  if (shop.closedOn !== null) return CLOSED;
  if (errand === 'prefer') return NONE;
  const visit = shopper.trip.visitAt(shop);
  if (errand === 'look' ? visit : !visit) return visit ? SEEN : UNSEEN;
  if (visit?.planned === 0) return UNPLANNED;
  if (errand === 'look' && isSpecialized(shop) && !sellsAnyWanted(shopper, shop)) return UNWANTED;
  return shopper.sim.isServing(shop) ? NONE : SHUT;
}

function isSpecialized(shop: Shop): boolean {
  return !shop.isPlain && shop.spec.sells !== undefined;
}

/** Everyone knows a shop's trade, though not its stock or its prices. */
function sellsAnyWanted(shopper: Shopper, shop: Shop): boolean {
  return shopper.preferences.wants.some((want) => dealsIn(shop, want) && shortfall(shopper, want) > 0);
}

function dealsIn({ shelves }: Shop, { goods }: Want): boolean {
  return goods.some(({ index }) => shelves[index].onSale);
}

/** Whether it is short of a good that no shop seen today deals in, and a shop that it could still see does. */
export function needsAnotherTrade(shopper: Shopper): boolean {
  for (let visit = shopper.trip.visits; visit !== null; visit = visit.next)
    if (isSpecialized(visit.shop)) return shopper.preferences.wants.some((want) => isSoldOnlyElsewhere(shopper, want));
  return false;
}

function isSoldOnlyElsewhere(shopper: Shopper, want: Want): boolean {
  const dealers = shopper.shops.filter((shop) => dealsIn(shop, want));
  if (!isShortOf(shopper, want) || dealers.some((shop) => shopper.trip.visitAt(shop))) return false;
  return dealers.some((shop) => objection(shopper, shop, 'look') === NONE);
}

export function hasShopFor(shopper: Shopper, errand: ScorePurpose): boolean {
  const { shops } = shopper;
  for (let i = 0; i < shops.length; i++) if (objection(shopper, shops[i], errand) === NONE) return true;
  return false;
}

/** The thesis's score. The last term breaks the tie on day one, when every relationship is still zero. */
export function baseScore({ personality }: Shopper, shop: Shop, relationship: number): number {
  const { bonus, affinity } = shop.impressions[personality.index];
  return bonus + affinity * relationship + affinity;
}

/** The score of the shop in one place among those that a shopper knows, given the values of its terms. */
export function shopScore(shopper: Shopper, place: number, values: Float64Array): number {
  const { shops, sim } = shopper;
  let score = baseScore(shopper, shops[place], shopper.relationshipAt(place));
  for (let t = 0; t < sim.terms.all.length; t++) score += values[t * shops.length + place];
  return score;
}

/**
 * The best shop for an errand. A tie goes to the id that sorts first. Each shop's inputs are written to `inputs` from
 * `first` on, laid out like rows of `lastChoice`.
 */
export function weighShops(shopper: Shopper, errand: ScorePurpose, inputs: Float64Array, first: number): Shop | null {
  const { shops, sim } = shopper;
  const terms = sim.terms.all;
  const values = sim.terms.valuesFor(shopper, errand);
  let best: Shop | null = null;
  let bestScore = 0;
  for (let i = 0, at = first; i < shops.length; i++) {
    const shop = shops[i];
    const against = objection(shopper, shop, errand);
    const relationship = shopper.relationshipAt(i);
    let score = baseScore(shopper, shop, relationship);
    inputs[at++] = against;
    inputs[at++] = relationship;
    for (let t = 0; t < terms.length; t++) {
      const value = against === CLOSED ? 0 : values[t * shops.length + i] + 0;
      inputs[at++] = value;
      score += value;
    }
    if (against === NONE && (best === null || score > bestScore)) {
      best = shop;
      bestScore = score;
    }
  }
  return best;
}

/** The inputs of its latest choice, shop after shop. */
export function lastInputsOf({ sim, firstOpinion, shops }: Shopper): number[] {
  const { cells, width } = sim.opinions.lastChoice;
  const inputs = zeros(shops.length * width);
  for (let i = 0; i < inputs.length; i++) inputs[i] = cells[firstOpinion * width + i];
  return inputs;
}

/**
 * Chooses, and keeps the record for `explain`. Having nothing to choose from leaves the last record standing, and so
 * does buying at the only shop that it has seen: the choice that mattered was to go there.
 */
export function chooseShop(shopper: Shopper, errand: ScorePurpose): Shop | null {
  const { visits } = shopper.trip;
  if (errand === 'buy' && visits?.next === null)
    return objection(shopper, visits.shop, errand) === NONE ? visits.shop : null;
  if (!hasShopFor(shopper, errand)) return null;
  const { choice, sim } = shopper;
  if (choice.day !== sim.today) {
    const { wants } = shopper.preferences;
    let count = 0;
    for (let i = 0; i < wants.length; i++) if (isShortOf(shopper, wants[i])) choice.lacked[count++] = wants[i];
    while (choice.lacked.length > count) choice.lacked.pop();
  }
  choice.day = sim.today;
  choice.errand = errand;
  const { cells, width } = sim.opinions.lastChoice;
  return weighShops(shopper, errand, cells, shopper.firstOpinion * width);
}

/** The open shop that scores highest. */
export function favoriteOf(shopper: Shopper): Shop | null {
  const { shops } = shopper;
  const values = shopper.sim.terms.valuesFor(shopper, 'prefer');
  let best: Shop | null = null;
  let bestScore = 0;
  for (let i = 0; i < shops.length; i++) {
    if (shops[i].closedOn !== null) continue;
    const score = shopScore(shopper, i, values);
    if (best === null || score > bestScore) {
      best = shops[i];
      bestScore = score;
    }
  }
  return best;
}
