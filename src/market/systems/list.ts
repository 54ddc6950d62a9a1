import { sortedEntries } from '../../core/data.js';
import type { MarketOptions } from '../api.js';
import type { Simulation } from '../simulation.js';
import type { System } from '../system.js';
import { Needs } from './needs/needs.js';
import { Restocking } from './restocking/restocking.js';

function hostTerms(sim: Simulation, { terms = {} }: MarketOptions): System {
  return {
    name: 'host',
    terms: sortedEntries(terms).map(([name, ask]) => ({
      name,
      value: (shopper, { shop }) =>
        sim.askHost(
          `The term "${name}"`,
          shopper.id,
          () => ask(sim.contextOf(shopper), shop.id),
          'a number',
          Number.isFinite,
        ),
    })),
  };
}

/** The systems that a world switches on. Each hook runs through them in this order. */
export function systemsOf(sim: Simulation, options: MarketOptions): System[] {
  return [new Needs(sim), new Restocking(sim), hostTerms(sim, options)];
}
