import { isRecord } from '../../core/data.js';
import { DenizenError } from '../../core/errors.js';
import { openSave } from '../../core/save.js';
import type { Market, RestoreMarketOptions } from '../api.js';
import type { CompiledWorld } from '../economy/compiled-world.js';
import type { Economy } from '../economy/economy.js';
import { assignKnownShops, initShoppers, openNewShop } from '../economy/shoppers/spawn.js';
import { updateAllCosts, updateCost } from '../economy/shops/trade.js';
import type { SaveParts } from '../engine/save-parts.js';
import type { MarketWorld } from '../generated/world.js';
import { checkOptions } from '../host/options.js';
import { damaged, readPart } from '../schema/saved.js';
import { emptyRun, finishSetup, loadMarketWorld, rulesOf } from '../setup.js';
import type { MarketSystem, MarketWith } from '../system-api.js';
import { readTable } from './columns/table.js';
import type { SavedMarket } from './format.js';
import { FORMAT, rowSchemas, savedMarket, savedShopEntry, savedShopperEntry } from './format.js';
import { fillShop, fillShopper, makeShoppers, makeShops } from './members.js';
import { Patch } from './patch.js';
import { missingSystemsOf, readPlugins, readQueues } from './plugins.js';
import { readMinds, restoreAgenda, restoreQueues, restoreTrip } from './trips.js';

function savedRules(world: unknown): CompiledWorld {
  try {
    return rulesOf(world);
  } catch (error) {
    if (!(error instanceof DenizenError) || error.code === 'newer-version') throw error;
    return damaged(`its world is unsound.\n${error.message}`, error);
  }
}

/** A saved world without the sections of some systems. */
function withoutSections(world: unknown, names: readonly string[]): unknown {
  if (!isRecord(world) || names.length === 0) return world;
  return Object.fromEntries(Object.entries(world).filter(([key]) => !names.includes(key)));
}

/** A system that a patch has just switched on has no part in the save, and starts afresh. */
function readParts<Owner>(
  parts: SaveParts<Owner>,
  owner: Owner,
  id: string,
  saved: Record<string, unknown>,
  patch: Patch,
): void {
  parts.read(owner, saved, (name) => patch.excuse(`${id} has nothing saved for ${name}.`));
}

function readClockAndTotals(sim: Economy, saved: SavedMarket): void {
  const { now, carry, phase, phaseBegan, today } = saved;
  const { trips, sales, missedMeals, moneyIn, moneyOut } = saved.totals;
  if (phaseBegan > now) damaged('its time runs backward.');
  Object.assign(sim, { now, carry, phase, phaseBegan, today, trips });
  Object.assign(sim.totals, { sales, missedMeals, moneyIn, moneyOut });
  sim.isShutToday = sim.calendar.isShut(today);
}

function refill(sim: Economy, saved: SavedMarket, patch: Patch): void {
  const rows = rowSchemas(sim);
  if (saved.shops.rows !== saved.shopRoster.rows || saved.shoppers.rows !== saved.shopperRoster.rows)
    damaged('its tables differ in length.');
  const shopRoster = [...readTable(savedShopEntry, saved.shopRoster, 'shopRoster')];
  const shopperRoster = [...readTable(savedShopperEntry, saved.shopperRoster, 'shopperRoster')];
  const shops = makeShops(sim, shopRoster, patch);
  const shoppers = makeShoppers(sim, shopperRoster, patch);
  readParts(sim.marketParts, null, 'the market', readPart(sim.marketParts.schema(), saved.systems, ['systems']), patch);
  const queues: { id: string; queue: readonly string[] }[] = [];
  for (const entry of readTable(rows.shop, saved.shops, 'shops')) {
    const { id } = shopRoster[queues.length];
    const shop = shops.kept.get(id);
    queues.push({ id, queue: entry.queue });
    if (!shop) {
      sim.totals.moneyOut += entry.cash;
      continue;
    }
    fillShop(sim, shop, entry, patch);
    readParts(sim.shopParts, shop, id, entry.systems, patch);
  }
  const minds = readMinds(sim, saved.minds, patch);
  let row = 0;
  for (const entry of readTable(rows.shopper, saved.shoppers, 'shoppers')) {
    const shopper = shoppers.kept.get(shopperRoster[row++].id);
    if (!shopper) {
      sim.totals.moneyOut += entry.cash;
      continue;
    }
    fillShopper(shopper, entry, saved.terms, patch);
    shopper.mind = minds[shopper.slot] ?? shopper.mind;
    if (entry.trip) restoreTrip(shopper, entry.trip, !minds[shopper.slot], patch);
    readParts(sim.shopperParts, shopper, shopper.id, entry.systems, patch);
  }
  restoreQueues(sim, queues, patch);
  restoreAgenda(sim, saved.agenda, patch);

  if (patch.isEmpty) return;
  assignKnownShops(sim, sim.shoppers.all);
  initShoppers(sim, shoppers.fresh);
  for (const shop of shops.kept.values()) for (const shelf of shop.shelves) updateCost(sim, shop, shelf);
  for (const shop of shops.fresh) openNewShop(sim, shop);
  sim.onPatched.fire();
  for (const { slot, time } of sim.agenda.entries()) if (time <= sim.now) sim.agenda.set(slot, sim.now + 1);
}

/**
 * Goes on from what `market.save()` returned, exactly as if the run had never stopped. Pass the same `travel`,
 * `conditions`, `actions`, `terms` and `systems` as before. The seed is the save's own.
 *
 * With an updated `world`:
 *
 * - A new good, shop or shopper starts as on day 1, and shelves fill at the next restocking.
 * - A dropped one is gone, with its items. What you added or removed by command stays so.
 * - A changed setting takes effect, but starting values such as `cash` do not apply again.
 * - Trips start again from home if an edit of the map, a stall or a brain affects them.
 * - A system that is turned on starts afresh, and one that is turned off loses its state.
 */
export function restoreMarket<System extends MarketSystem>(
  save: unknown,
  options: RestoreMarketOptions & { readonly systems: readonly System[] },
): MarketWith<System>;
export function restoreMarket(save: unknown, options?: RestoreMarketOptions): Market;
export function restoreMarket(save: unknown, options: RestoreMarketOptions = {}): Market {
  checkOptions(options, ['world']);
  const { systems = [] } = options;
  const saved = readPart(savedMarket, openSave(FORMAT, save), []);
  const before = savedRules(withoutSections(saved.world, [...missingSystemsOf(saved, []).keys()]));
  const missing = missingSystemsOf(saved, systems);
  const isUpdated = options.world !== undefined;
  const loaded = isUpdated
    ? loadMarketWorld(options.world, systems)
    : loadMarketWorld(withoutSections(saved.world, [...missing.keys()]), systems, before);
  const { run, market } = emptyRun(loaded, saved.seed + 0, options, isUpdated ? undefined : missing);
  const patch = new Patch(before.world as MarketWorld, loaded.rules.world as MarketWorld);
  readClockAndTotals(run.sim, saved);
  readPlugins(run, saved.plugins, patch);
  readQueues(run, saved, patch);
  refill(run.sim, saved, patch);
  if (patch.changes.some(({ what }) => what === 'system')) updateAllCosts(run.sim);
  for (const change of patch.changes) market.changes.push(change);
  finishSetup(run);
  return market;
}
