import type { Good } from '../goods/goods.js';
import type { Want } from '../shoppers/preferences.js';
import { shopScore } from '../shoppers/shop-choice.js';
import type { Shopper } from '../shoppers/shopper.js';
import { canKeep, heldFor, maxPriceFor, shortfall } from '../shoppers/wants.js';
import { appealOf } from './choosing.js';
import type { Visit } from './visit.js';

/** The best-scoring seen shop that has more of the good than is planned there, within this cash and this limit. */
function bestOffer(shopper: Shopper, good: Good, cash: number, limit: number): Visit | null {
  const { trip, sim } = shopper;
  let best: Visit | null = null;
  let bestScore = 0;
  // A lone offer need not be scored.
  let terms: Float64Array | null = null;
  for (let visit = trip.visits; visit !== null; visit = visit.next) {
    if (visit.plan[good.index] >= visit.stock[good.index]) continue;
    if (visit.charges[good.index] > cash || visit.prices[good.index] > limit || !sim.isServing(visit.shop)) continue;
    if (best !== null) {
      if (terms === null) {
        terms = sim.terms.valuesFor(shopper, 'buy');
        bestScore = offerScore(shopper, best, good, terms);
      }
      const score = offerScore(shopper, visit, good, terms);
      if (score <= bestScore) continue;
      bestScore = score;
    }
    best = visit;
  }
  return best;
}

function offerScore(shopper: Shopper, visit: Visit, good: Good, terms: Float64Array): number {
  const place = shopper.shops.indexOf(visit.shop);
  return shopper.sim.offerScore.apply(shopScore(shopper, place, terms), shopper, good, visit);
}

function plannedOf({ trip }: Shopper, good: number): number {
  let planned = 0;
  for (let visit = trip.visits; visit !== null; visit = visit.next) planned += visit.plan[good];
  return planned;
}

function willKeep(shopper: Shopper, good: Good): boolean {
  return canKeep(shopper, good) || plannedOf(shopper, good.store) > 0;
}

/** Of the goods that would do, the best value that it has seen and has a use for. */
function bestGood(shopper: Shopper, want: Want, held: number, wanted: number, cash: number): Good | null {
  let best: Good | null = null;
  let bestAppeal = -1;
  for (const good of want.goods) {
    if (held >= good.unstored.upTo && !willKeep(shopper, good)) continue;
    const visit = bestOffer(shopper, good, cash, maxPriceFor(shopper, want, good, held));
    const appeal = visit ? appealOf(shopper, good, visit, wanted, cash) : -1;
    if (appeal > bestAppeal) [best, bestAppeal] = [good, appeal];
  }
  return best;
}

/** Plans one want, counting what is already planned for another. Returns the cash that is left. */
function planWant(shopper: Shopper, want: Want, cash: number): number {
  const { goods } = want;
  let planned = 0;
  let kept = !want.needsStore;
  if (shopper.preferences.overlap) for (let i = 0; i < goods.length; i++) planned += plannedOf(shopper, goods[i].index);
  for (let i = 0; i < goods.length && !kept; i++) kept = willKeep(shopper, goods[i]);
  const wanted = shortfall(shopper, want, kept) - planned;
  return wanted > 0 ? planToBuy(shopper, want, wanted, heldFor(shopper, want) + planned, cash) : cash;
}

function planToBuy(shopper: Shopper, want: Want, count: number, owned: number, funds: number): number {
  const { goods } = want;
  let wanted = count;
  let held = owned;
  let cash = funds;
  while (wanted > 0) {
    const good = goods.length === 1 ? goods[0] : bestGood(shopper, want, held, wanted, cash);
    const visit = good && bestOffer(shopper, good, cash, maxPriceFor(shopper, want, good, held));
    if (!good || !visit) break;
    const most = willKeep(shopper, good) ? Infinity : good.unstored.upTo;
    const charge = visit.charges[good.index];
    do {
      visit.plan[good.index]++;
      visit.planned++;
      cash -= charge;
      held++;
      wanted--;
    } while (
      wanted > 0 &&
      held < most &&
      visit.plan[good.index] < visit.stock[good.index] &&
      charge <= cash &&
      visit.prices[good.index] <= maxPriceFor(shopper, want, good, held)
    );
  }
  return cash;
}

/** Plans each want in the order of spending, from what the shopper has seen and nothing else. */
export function planPurchases(shopper: Shopper): void {
  const { wants, goods } = shopper.preferences;
  for (let visit = shopper.trip.visits; visit !== null; visit = visit.next) visit.dropPlan(goods);
  shopper.trip.thwarted = false;
  let cash = shopper.spendable;
  for (let i = 0; i < wants.length; i++) cash = planWant(shopper, wants[i], cash);
}
