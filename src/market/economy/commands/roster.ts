// Commands that add shoppers, and that add, remove, open and close shops.

import { sortedEntries } from '../../../core/data.js';
import { DenizenError, formatProblem } from '../../../core/errors.js';
import { LIMITS } from '../../../core/limits.js';
import { homeOf, spawnResident } from '../../people/spawn.js';
import { checkPersonality, checkReachable, checkResidentSpec } from '../../people/validate.js';
import { illegal, unknownId } from '../../schema/refusals.js';
import type { Economy } from '../economy.js';
import { closeShop } from '../night.js';
import type { ShopperSpec, ShopSpec } from '../settings.js';
import { assignKnownShops, createShop, destroyShop, initShoppers, openNewShop } from '../shoppers/spawn.js';
import { counterOf } from '../shops/stall.js';
import { wantProblems } from '../validate.js';
import type { TradeCommand, TradeHandlers } from './schema.js';

function checkFree(sim: Economy, id: string): void {
  if (sim.shops.find(id) ?? sim.shoppers.find(id)) illegal(`There is already a shop or shopper named "${id}".`);
}

/** Throws unless a shop of this spec could stand in this market. */
export function checkShopSpec(sim: Economy, spec: ShopSpec): void {
  checkPersonality(sim, spec.personality);
  for (const good of spec.sells ?? []) sim.goodsNamed(good);
  if (spec.hours && !sim.rules.world.calendar.clock) illegal('A shop can have hours only in a world with a clock.');
  for (const day of spec.shut ?? [])
    if (!sim.rules.world.calendar.week.includes(day)) unknownId('day', day, sim.rules.world.calendar.week);
  checkReachable(sim, 'That puts its counter', counterOf(spec));
}

/** It first goes out at the next dawn. */
function addShopper(sim: Economy, { type: _, id, ...given }: TradeCommand<'addShopper'>): void {
  checkFree(sim, id);
  checkResidentSpec(sim, given);
  for (const [shop] of sortedEntries(given.relationships ?? {})) sim.shop(shop);
  for (const [good] of sortedEntries(given.items ?? {})) sim.good(good);
  for (const name of Object.keys({ ...given.wants, ...given.tastes }).sort()) sim.goodsNamed(name);
  for (const problem of wantProblems(given.wants, []))
    throw new DenizenError('bad-argument', `The command's ${formatProblem(problem)}`);
  const count = sim.shoppers.all.length;
  if (count >= LIMITS.shoppers)
    throw new DenizenError('over-limit', `A market holds at most ${LIMITS.shoppers} shoppers.`);
  const home = homeOf(sim.rules, given, count);
  const spec: ShopperSpec = { ...given, home: [home.x, home.y] };
  const shopper = spawnResident(sim, { id, spec, home }, true);
  assignKnownShops(sim, [shopper]);
  initShoppers(sim, [shopper]);
}

function addShop(sim: Economy, { type: _, id, ...spec }: TradeCommand<'addShop'>): void {
  checkFree(sim, id);
  checkShopSpec(sim, spec);
  if (spec.keptBy !== undefined) illegal('Only a shop in the world file can be kept by a resident.');
  const shop = createShop(sim, id, spec, true);
  if (spec.open) sim.emit('shopOpened', { shop: id, replaces: null });

  assignKnownShops(sim, sim.shoppers.all);
  openNewShop(sim, shop);
}

function removeShop(sim: Economy, { shop: id }: TradeCommand<'removeShop'>): void {
  const shop = sim.shop(id);
  if (shop.closedOn === null) closeShop(sim, shop, 'command');
  shop.replaced = true;
  assignKnownShops(sim, sim.shoppers.all);
  destroyShop(sim, shop);
}

function setOpen(sim: Economy, { shop: id, open }: TradeCommand<'setOpen'>): void {
  const shop = sim.shop(id);
  if (open === (shop.closedOn === null)) return;
  if (!open) {
    closeShop(sim, shop, 'command');
    return;
  }
  if (shop.replaced) illegal(`${id} cannot open, since a newcomer has its stall.`);
  const neverOpened = shop.closedOn === 0;
  shop.closedOn = null;
  shop.nightsInDebt = 0;
  sim.emit('shopOpened', { shop: id, replaces: null });
  if (neverOpened) sim.onShopLaunch.fire(shop);
}

export function rosterHandlers(sim: Economy): TradeHandlers<'addShopper' | 'addShop' | 'removeShop' | 'setOpen'> {
  return {
    addShopper: (command) => addShopper(sim, command),

    addShop: (command) => addShop(sim, command),
    removeShop: (command) => removeShop(sim, command),
    setOpen: (command) => setOpen(sim, command),
  };
}
