import { seedOrFresh } from '../core/random.js';
import type { AnyWorld } from '../schema/fields.js';
import type { Market, MarketOptions } from './api.js';
import { nextOnCalendar } from './day.js';
import { RunningMarket } from './market.js';
import { admitShopper, establishShop, launchShop, residentsOf, settleIn } from './roster.js';
import { checkOptions, emptyRun, rulesOf } from './setup.js';
import { CALENDAR } from './simulation.js';
import type { MarketWorldInput } from './world.js';

/** Starts a market at the dawn of day 1, with its shops stocked. The world is checked, and never edited. */
export function createMarket(world: MarketWorldInput | AnyWorld, options: MarketOptions = {}): Market {
  checkOptions(options);
  const rules = rulesOf(world);
  const sim = emptyRun(rules, seedOrFresh(options.seed), options);
  const market = new RunningMarket(sim);
  for (const [id, spec] of rules.shops) establishShop(sim, id, spec, false);
  sim.rehook();
  for (const resident of residentsOf(rules, sim.seed)) admitShopper(sim, resident, false);
  settleIn(sim, sim.shoppers.all);
  for (const shop of sim.shops.all) launchShop(sim, shop);
  sim.agenda.set(CALENDAR, nextOnCalendar(sim));
  if (sim.failures.length > 0) throw sim.failures[0];
  return market;
}
