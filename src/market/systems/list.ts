import { sortedEntries } from '../../core/data.js';
import type { MarketOptions } from '../api.js';
import type { Simulation } from '../simulation.js';
import type { System } from '../system.js';
import { Attitudes } from './attitudes/attitudes.js';
import { Brands } from './brands/brands.js';
import { Fading } from './fading/fading.js';
import { Goals } from './goals/goals.js';
import { Gossip } from './gossip/gossip.js';
import { Haggling } from './haggling/haggling.js';
import { Merchants } from './merchants/merchants.js';
import { Needs } from './needs/needs.js';
import { Newcomers } from './newcomers/newcomers.js';
import { Occasions } from './occasions/occasions.js';
import { Restocking } from './restocking/restocking.js';
import { Society } from './society/society.js';
import { Ties } from './society/ties.js';
import { Speech } from './speech/speech.js';
import { Thrift } from './thrift/thrift.js';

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
  const { world } = sim.rules;
  const brands = world.brands ? new Brands(sim, world.brands) : null;
  const ties = world.society ? new Ties(world.society) : null;
  const gossip = world.gossip ? new Gossip(sim, world.gossip, ties) : null;
  const society = world.society && ties ? new Society(sim, world.society, ties, gossip) : null;
  const systems: (System | null | undefined)[] = [
    new Needs(sim),
    world.fading && new Fading(world.fading),
    brands,
    world.thrift && new Thrift(sim, world.thrift),
    gossip,
    society,
    world.goals && new Goals(sim, world.goals, society),
    world.attitudes && new Attitudes(sim, world.attitudes),
    world.haggling && new Haggling(sim, world.haggling),
    new Occasions(sim),
    new Restocking(sim),
    new Merchants(sim, brands),
    world.newcomers && new Newcomers(sim, world.newcomers),
    world.speech && new Speech(sim, world.speech),
    hostTerms(sim, options),
  ];
  return systems.filter((system) => system !== null && system !== undefined);
}
