import type { Good } from '../goods/goods.js';
import { shopScore } from '../shoppers/shop-choice.js';
import type { Shopper } from '../shoppers/shopper.js';
import { canKeep, maxPriceFor, shortfall } from '../shoppers/wants.js';
import type { Visit } from './visit.js';

/** The best-scoring seen shop that has the good within these means, and is not in the plan for it yet. */
function bestOffer(shopper: Shopper, good: Good, most: number): Visit | null {
  const { opinions, sim } = shopper;

  let best: Visit | null = null;
  let bestScore = 0;
  for (let i = 0; i < opinions.length; i++) {
    const { visit, shop } = opinions[i];
    if (!visit || visit.stock[good.index] === 0 || visit.plan[good.index] > 0) continue;
    if (visit.prices[good.index] > most || !sim.isServing(shop)) continue;
    const score = sim.offerScore.apply(shopScore(shopper, opinions[i], 'buy'), shopper, good, visit);
    if (best === null || score > bestScore) {
      best = visit;
      bestScore = score;
    }
  }
  return best;
}

function isPlanned({ opinions }: Shopper, good: number): boolean {
  for (let i = 0; i < opinions.length; i++) if ((opinions[i].visit?.plan[good] ?? 0) > 0) return true;
  return false;
}

/** Plans each good in the order of spending, from what the shopper has seen and nothing else. */
export function planPurchases(shopper: Shopper): void {
  const { opinions } = shopper;
  const goods = shopper.sim.rules.shoppingOrder;
  for (let i = 0; i < opinions.length; i++) opinions[i].visit?.dropPlan();
  shopper.trip.thwarted = false;
  let cash = shopper.cash;
  for (let g = 0; g < goods.length; g++) {
    const good = goods[g];
    let wanted = shortfall(shopper, good, canKeep(shopper, good) || isPlanned(shopper, good.store));
    let held = shopper.items[good.index].length;
    while (wanted > 0) {
      const visit = bestOffer(shopper, good, Math.min(cash, maxPriceFor(shopper, good, held)));
      if (!visit) break;
      const price = visit.prices[good.index];
      do {
        visit.plan[good.index]++;
        visit.planned++;
        cash -= price;
        held++;
        wanted--;
      } while (
        wanted > 0 &&
        visit.plan[good.index] < visit.stock[good.index] &&
        price <= cash &&
        price <= maxPriceFor(shopper, good, held)
      );
    }
  }
}
