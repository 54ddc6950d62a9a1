// What a night brings: for each shopper in turn, and then for each shop.

import { NIGHT } from '../engine/engine.js';
import { toUnits } from '../money.js';
import type { Economy } from './economy.js';
import { changeOfHeart } from './read/explain.js';
import { NO_FEELING } from './shoppers/feeling-log.js';
import { favoriteOf } from './shoppers/shop-choice.js';
import type { Shopper } from './shoppers/shopper.js';
import type { Shop } from './shops/shop.js';

export function closeShop(sim: Economy, shop: Shop, cause: 'bankrupt' | 'command'): void {
  shop.closedOn = sim.today;
  for (const shopper of shop.queue) sim.wake(shopper);
  sim.emit('shopClosed', { shop: shop.id, cause, cash: toUnits(shop.cash) });
}

function receiveIncome(shopper: Shopper, upkeep: number): void {
  const { totals } = shopper.sim;
  const share = shopper.sim.upkeep.apply(upkeep, shopper);
  const spent = share > 0 && shopper.cash > 0 ? Math.floor(shopper.cash * share) : 0;
  shopper.cash += shopper.income - spent;
  shopper.spent = 0;
  totals.moneyIn += shopper.income;
  totals.moneyOut += spent;
}

function payRent(sim: Economy, shop: Shop): void {
  shop.cash -= shop.rent;
  sim.totals.moneyOut += shop.rent;
  shop.nightsInDebt = shop.cash < 0 ? shop.nightsInDebt + 1 : 0;
  if (shop.nightsInDebt >= sim.rules.world.money.bankruptAfter) closeShop(sim, shop, 'bankrupt');
}

function reviewFavorite(shopper: Shopper): void {
  if (shopper.player) return;
  const { sim, favorite: from, latestFeeling } = shopper;
  const to = favoriteOf(shopper);
  shopper.favorite = to;
  shopper.latestFeeling = NO_FEELING;
  if (from !== to && sim.wants('preferenceChanged'))
    sim.emit('preferenceChanged', changeOfHeart(shopper, from, to, sim.feelings.upTo(latestFeeling)));
}

function passShopNight(sim: Economy, shop: Shop): void {
  if (shop.closedOn === null) payRent(sim, shop);
  if (shop.closedOn === null) sim.onShopNight.fire(shop);
}

export function scheduleNight(sim: Economy): void {
  const { onNight, shops, shoppers } = sim;
  const { upkeep } = sim.rules.world.money;
  // A night that is sliced can be saved halfway, and what a save holds must not depend on who listens.
  onNight.add(() => {
    sim.keepsFeelings = onNight.isSliced || sim.wants('preferenceChanged');
  }, -Infinity);
  sim.onShopperNight.add((shopper) => receiveIncome(shopper, upkeep), Infinity);
  onNight.addForEach(shops, (shop) => passShopNight(sim, shop), NIGHT.places, 5);
  onNight.addForEach(shoppers, reviewFavorite, NIGHT.review, 0.3);
  onNight.add(() => {
    sim.keepsFeelings = false;
    sim.feelings.clear();
  }, Infinity);
}
