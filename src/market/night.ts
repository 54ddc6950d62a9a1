// What a night brings: for each shopper in turn, and then for each shop.
import { favoriteOf } from './choice.js';
import { toUnits } from './money.js';
import { changeOfHeart } from './reasons.js';
import type { Shop } from './shop.js';
import type { Shopper } from './shopper.js';
import type { Feeling, Simulation } from './simulation.js';

export function closeShop(sim: Simulation, shop: Shop, cause: 'bankrupt' | 'command'): void {
  shop.closedOn = sim.today;
  for (const shopper of shop.queue) sim.wake(shopper);
  sim.emit('shopClosed', { shop: shop.id, cause, cash: toUnits(shop.cash) });
}

function receiveIncome(shopper: Shopper, upkeep: number): void {
  const { totals, hooks } = shopper.sim;
  let share = upkeep;
  for (let i = 0; i < hooks.upkeep.length; i++) share = hooks.upkeep[i].upkeep(shopper, share);
  const spent = share > 0 && shopper.cash > 0 ? Math.floor(shopper.cash * share) : 0;
  shopper.cash += shopper.income - spent;
  totals.moneyIn += shopper.income;
  totals.moneyOut += spent;
}

function payRent(sim: Simulation, shop: Shop): void {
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

export function passNight(sim: Simulation): void {
  const { shopperNight, memoryNight, shopNight, lateNight } = sim.hooks;
  const { upkeep } = sim.rules.world.money;
  const shoppers = sim.shoppers.all;
  const feelings = sim.wants('preferenceChanged') ? shoppers.map((): Feeling[] => []) : null;
  for (let i = 0; i < shoppers.length; i++) {
    for (let s = 0; s < memoryNight.length; s++) memoryNight[s].memoryNight(shoppers[i]);
    if (shoppers[i].player) continue;
    sim.feelings = feelings?.[i] ?? null;
    for (let s = 0; s < shopperNight.length; s++) shopperNight[s].shopperNight(shoppers[i]);
    receiveIncome(shoppers[i], upkeep);
  }
  sim.feelings = null;
  for (const shop of sim.shops.all) {
    if (shop.closedOn === null) payRent(sim, shop);
    if (shop.closedOn === null) for (const system of shopNight) system.shopNight(shop);
  }
  for (const system of lateNight) system.lateNight();
  for (let i = 0; i < shoppers.length; i++) if (!shoppers[i].player) reviewFavorite(shoppers[i], feelings?.[i]);
}
