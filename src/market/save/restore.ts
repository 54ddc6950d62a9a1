import { getOwn } from '../../core/data.js';
import { DenizenError } from '../../core/errors.js';
import { openSave } from '../../core/save.js';
import type { Market, RestoreMarketOptions } from '../api.js';
import { RunningMarket } from '../market.js';
import { acquaint, launchShop, settleIn } from '../roster.js';
import type { Rules } from '../rules.js';
import { Runner } from '../runner.js';
import { checkOptions, emptyRun, rulesOf } from '../setup.js';
import type { Simulation } from '../simulation.js';
import type { Codec, System } from '../system.js';
import { updateCost } from '../trade.js';
import { damaged, FORMAT, readPart, type SavedMarket, savedMarket, savedShop, savedShopper } from './format.js';
import { fillShop, fillShopper, makeShoppers, makeShops } from './members.js';
import { Patch } from './patch.js';
import { readMinds, restoreAgenda, restoreQueues, restoreTrip } from './trips.js';

function savedRules(world: unknown): Rules {
  try {
    return rulesOf(world);
  } catch (error) {
    if (!(error instanceof DenizenError) || error.code === 'newer-version') throw error;
    return damaged(`its world is unsound.\n${error.message}`, error);
  }
}

/** A system that a patch has just switched on has no part in the save, and starts afresh. */
function loadSystems<Owner>(
  { systems }: Simulation,
  owner: Owner,
  { id = 'the market', systems: parts }: { id?: string; systems: Record<string, unknown> },
  codecOf: (system: System) => Codec<Owner> | undefined,
  patch: Patch,
): void {
  for (const system of systems) {
    const [codec, part] = [codecOf(system), getOwn(parts, system.name)];
    if (codec && part === undefined) patch.excuse(`${id} has nothing saved for ${system.name}.`);
    else codec?.load(owner, readPart(codec.schema, part, [id, system.name]));
  }
}

function refill(sim: Simulation, saved: SavedMarket, patch: Patch): void {
  const savedShops = saved.shops.map((shop, i) => readPart(savedShop, shop, ['shops', i]));
  const savedShoppers = saved.shoppers.map((shopper, i) => readPart(savedShopper, shopper, ['shoppers', i]));
  const shops = makeShops(sim, savedShops, patch);
  const shoppers = makeShoppers(sim, savedShoppers, patch);
  loadSystems(sim, null, saved, (system) => system.saved?.market, patch);
  for (const entry of savedShops) {
    const shop = shops.kept.get(entry.id);
    if (!shop) {
      sim.totals.moneyOut += entry.cash;
      continue;
    }
    fillShop(sim, shop, entry, patch);
    loadSystems(sim, shop, entry, (system) => system.saved?.shop, patch);
  }
  const minds = readMinds(sim, saved.minds, patch);
  for (const entry of savedShoppers) {
    const shopper = shoppers.kept.get(entry.id);
    if (!shopper) {
      sim.totals.moneyOut += entry.cash;
      continue;
    }
    fillShopper(shopper, entry, saved.terms, patch);
    shopper.mind = minds.get(shopper) ?? shopper.mind;
    if (entry.trip) restoreTrip(shopper, entry.trip, !minds.has(shopper), patch);
    loadSystems(sim, shopper, entry, (system) => system.saved?.shopper, patch);
  }
  restoreQueues(sim, savedShops, patch);
  restoreAgenda(sim, saved.agenda, patch);
  sim.rehook();
  if (patch.isEmpty) return;
  settleIn(sim, shoppers.fresh);
  acquaint(sim, sim.shoppers.all);
  for (const shop of shops.kept.values()) for (const shelf of shop.shelves) updateCost(sim, shop, shelf);
  for (const shop of shops.fresh) launchShop(sim, shop);
  for (const { slot, time } of sim.agenda.entries()) if (time <= sim.now) sim.agenda.set(slot, sim.now + 1);
}

/**
 * Goes on from what `market.save()` returned, exactly as if the run had never stopped. Pass the same `travel`,
 * `conditions`, `actions` and `terms` as before. The seed is the save's own.
 */
export function restoreMarket(save: unknown, options: RestoreMarketOptions = {}): Market {
  checkOptions(options, ['world']);
  const saved = readPart(savedMarket, openSave(FORMAT, save), []);
  const before = savedRules(saved.world);
  const rules = options.world === undefined ? before : rulesOf(options.world);
  const sim = emptyRun(rules, saved.seed + 0, options);
  const { now, carry, phase, phaseBegan, today } = saved;
  if (phaseBegan > now) damaged('its time runs backward.');
  Object.assign(sim, { now, carry, phase, phaseBegan, today });
  Object.assign(sim.totals, saved.totals);
  sim.trading = phase === 'day' && !rules.timetable.isShut(today);
  const runner = new Runner(sim);
  for (const command of saved.queued) runner.queued.push(command);
  const market = new RunningMarket(sim, runner);
  const patch = new Patch(before.world, rules.world);
  refill(sim, saved, patch);
  for (const change of patch.changes) market.changes.push(change);
  return market;
}
