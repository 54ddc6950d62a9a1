// Choosing among shops. A choice records its inputs, a few numbers a shop, and read/explain.ts scores them again on request.

import { zeros } from '../../engine/data/packed-arrays.js';
import type { Shop } from '../shops/shop.js';
import type { ScorePurpose, ShopChoice } from './choice-record.js';
import type { Opinion } from './opinion.js';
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

/** The numbers that a record holds for each shop before its systems' terms: the objection and the relationship. */
export const OWN_INPUTS = 2;

function objection(shopper: Shopper, { shop, visit }: Opinion, errand: ScorePurpose): number {
  if (shop.closedOn !== null) return CLOSED;
  if (errand === 'prefer') return NONE;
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
  const { opinions, preferences } = shopper;
  let isAnySeenSpecialized = false;
  for (let i = 0; i < opinions.length; i++)
    isAnySeenSpecialized ||= !!opinions[i].visit && isSpecialized(opinions[i].shop);
  return isAnySeenSpecialized && preferences.wants.some((want) => isSoldOnlyElsewhere(shopper, want));
}

function isSoldOnlyElsewhere(shopper: Shopper, want: Want): boolean {
  const dealers = shopper.opinions.filter(({ shop }) => dealsIn(shop, want));
  if (!isShortOf(shopper, want) || dealers.some(({ visit }) => visit)) return false;
  return dealers.some((opinion) => objection(shopper, opinion, 'look') === NONE);
}

export function hasShopFor(shopper: Shopper, errand: ScorePurpose): boolean {
  const { opinions } = shopper;
  for (let i = 0; i < opinions.length; i++) if (objection(shopper, opinions[i], errand) === NONE) return true;
  return false;
}

/** The score of the shop in one place among a shopper's opinions, given the values of its terms. */
export function shopScore({ opinions, sim }: Shopper, place: number, values: Float64Array): number {
  let score = opinions[place].scoreAt(opinions[place].relationship);
  for (let t = 0; t < sim.terms.all.length; t++) score += values[t * opinions.length + place];
  return score;
}

/** The best shop for an errand, with its inputs written to `record`. A tie goes to the id that sorts first. */
export function weighShops(shopper: Shopper, errand: ScorePurpose, record: ShopChoice): Opinion | null {
  const { opinions, sim } = shopper;
  const terms = sim.terms.all;
  const length = opinions.length * (OWN_INPUTS + terms.length);
  if (record.inputs.length !== length) record.inputs = zeros(length);
  const { inputs } = record;
  const values = sim.terms.valuesFor(shopper, errand);
  let best: Opinion | null = null;
  let bestScore = 0;
  for (let i = 0, at = 0; i < opinions.length; i++) {
    const opinion = opinions[i];
    const against = objection(shopper, opinion, errand);
    let score = opinion.scoreAt(opinion.relationship);
    inputs[at++] = against;
    inputs[at++] = opinion.relationship;
    for (let t = 0; t < terms.length; t++) {
      const value = against === CLOSED ? 0 : values[t * opinions.length + i] + 0;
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

/** The shop that it has seen today, if it has seen only one. */
function onlySeen({ opinions }: Shopper): Opinion | null {
  let seen: Opinion | null = null;
  for (let i = 0; i < opinions.length; i++) {
    if (!opinions[i].visit) continue;
    if (seen) return null;
    seen = opinions[i];
  }
  return seen;
}

/**
 * Chooses, and keeps the record for `explain`. Having nothing to choose from leaves the last record standing, and so
 * does buying at the only shop that it has seen: the choice that mattered was to go there.
 */
export function chooseShop(shopper: Shopper, errand: ScorePurpose): Opinion | null {
  const only = errand === 'buy' ? onlySeen(shopper) : null;
  if (only) return objection(shopper, only, errand) === NONE ? only : null;
  if (!hasShopFor(shopper, errand)) return null;
  const { choice, sim } = shopper;
  if (choice.day !== sim.today) {
    const { wants } = shopper.preferences;
    let count = 0;
    for (let i = 0; i < wants.length; i++) if (isShortOf(shopper, wants[i])) choice.lacked[count++] = wants[i];
    while (choice.lacked.length > count) choice.lacked.pop();
  }
  return weighShops(shopper, errand, choice);
}

/** The open shop that scores highest. */
export function favoriteOf(shopper: Shopper): Opinion | null {
  const { opinions } = shopper;
  const values = shopper.sim.terms.valuesFor(shopper, 'prefer');
  let best: Opinion | null = null;
  let bestScore = 0;
  for (let i = 0; i < opinions.length; i++) {
    if (opinions[i].shop.closedOn !== null) continue;
    const score = shopScore(shopper, i, values);
    if (best === null || score > bestScore) {
      best = opinions[i];
      bestScore = score;
    }
  }
  return best;
}
