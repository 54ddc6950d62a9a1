// What a night brings: for each shopper in turn, and then for each shop.

import { NIGHT } from '../engine/engine.js';
import { toUnits } from '../money.js';
import type { Economy, Feeling } from './economy.js';
import { changeOfHeart } from './read/explain.js';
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

function reviewFavorite(shopper: Shopper, feelings: readonly Feeling[] | undefined): void {
  const [from, to] = [shopper.favorite, favoriteOf(shopper)?.shop ?? null];
  shopper.favorite = to;
  if (from !== to && feelings) shopper.sim.emit('preferenceChanged', changeOfHeart(shopper, from, to, feelings));
}

function passShopNight(sim: Economy): void {
  for (const shop of sim.shops.all) {
    if (shop.closedOn === null) payRent(sim, shop);
    if (shop.closedOn === null) sim.onShopNight.fire(shop);
  }
}

function gatherFeelings(sim: Economy): void {
  sim.feelings = sim.wants('preferenceChanged') ? new Map(sim.shoppers.all.map((shopper) => [shopper, []])) : null;
}

function reviewFavorites(sim: Economy): void {
  const { feelings } = sim;
  const shoppers = sim.shoppers.all;
  sim.feelings = null;
  for (let i = 0; i < shoppers.length; i++)
    if (!shoppers[i].player) reviewFavorite(shoppers[i], feelings?.get(shoppers[i]));
}

export function scheduleNight(sim: Economy): void {
  const { upkeep } = sim.rules.world.money;
  sim.onNight.add(() => gatherFeelings(sim), -Infinity);
  sim.onShopperNight.add((shopper) => receiveIncome(shopper, upkeep), Infinity);
  sim.onNight.add(() => passShopNight(sim), NIGHT.places);
  sim.onNight.add(() => reviewFavorites(sim), NIGHT.review);
}
