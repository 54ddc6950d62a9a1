import { seedOrFresh } from '../core/random.js';
import type { AnyWorld } from '../schema/plain-types.js';
import type { Market, MarketOptions } from './api.js';
import { createShop, initShoppers, openNewShop, shopIntroducer } from './economy/shoppers/spawn.js';
import { nextOnCalendar } from './engine/day.js';
import type { MarketWorldInput } from './generated/world-input.js';
import { checkOptions } from './host/options.js';
import { initialResidents, spawnResident } from './people/spawn.js';
import { emptyRun, finishSetup, loadMarketWorld } from './setup.js';
import type { MarketSystem, MarketWith } from './system-api.js';

/** Starts a market at the dawn of day 1, with its shops stocked. The world is checked, and never edited. */
export function createMarket<System extends MarketSystem>(
  world: (MarketWorldInput & Readonly<Record<string, unknown>>) | AnyWorld,
  options: MarketOptions & { readonly systems: readonly System[] },
): MarketWith<System>;
export function createMarket(world: MarketWorldInput | AnyWorld, options?: MarketOptions): Market;
export function createMarket(world: MarketWorldInput | AnyWorld, options: MarketOptions = {}): Market {
  checkOptions(options);
  const { run, market } = emptyRun(loadMarketWorld(world, options.systems), seedOrFresh(options.seed), options);
  const { sim } = run;
  const { rules } = sim;
  for (const [id, spec] of rules.shops) createShop(sim, id, spec, false);
  const introduce = shopIntroducer(sim);
  for (const resident of initialResidents(rules, sim.seed)) introduce(spawnResident(sim, resident, false));
  initShoppers(sim, sim.shoppers.all);
  for (const shop of sim.shops.all) openNewShop(sim, shop);
  sim.agenda.set(sim.calendarSlot, nextOnCalendar(sim));
  finishSetup(run);
  return market;
}
