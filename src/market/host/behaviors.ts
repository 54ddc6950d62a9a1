// What the host and its systems lend to brains and to a shop's score.

import { sortedEntries } from '../../core/data.js';
import type { ActionTick, Behaviors, Tick } from '../../mind/index.js';
import type { HostActionResult, Market, MarketOptions, ShopperContext } from '../api.js';
import type { Economy } from '../economy/economy.js';
import type { Shopper } from '../economy/shoppers/shopper.js';
import type { SystemShopperContext } from '../system-api.js';
import type { Plugin } from './plugin.js';

function mapValues<From, To>(
  table: Readonly<Record<string, From>> | undefined,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(sortedEntries(table ?? {}).map(([name, value]) => [name, change(value)]));
}

function contextOf({ id, random }: Shopper, market: Market): ShopperContext {
  return { id, market, random };
}

/** An action that goes on is called again after a turn, unless it asks for another time. */
function runAction({ sim }: Shopper, tick: ActionTick, act: (tick: ActionTick) => HostActionResult): HostActionResult {
  const { now, random, event, first, since } = tick;
  let wake = now + sim.rules.world.shopping.turn;
  const wakeAt = (time: number): void => {
    wake = time;
  };
  const result = act({ now, random, event, first, since, wakeAt });
  tick.wakeAt(wake);
  return result;
}

function addTerms(sim: Economy, terms: Record<string, (shopper: Shopper, shop: string) => number>): void {
  for (const [name, ask] of sortedEntries(terms)) {
    sim.terms.addForEach(name, (shopper, shop) =>
      sim.askHost(`The term "${name}"`, shopper.id, () => ask(shopper, shop.id), 'a number', Number.isFinite),
    );
  }
}

/** Adds the terms in the host's options, and returns its conditions and actions. */
export function lendOptions(
  sim: Economy,
  market: Market,
  { conditions, actions, terms }: MarketOptions,
): Behaviors<Shopper> {
  addTerms(
    sim,
    mapValues(terms, (ask) => (shopper: Shopper, shop: string) => ask(contextOf(shopper, market), shop)),
  );
  return {
    conditions: mapValues(
      conditions,
      (ask) => (shopper: Shopper, argument: unknown, tick: Tick) => ask(contextOf(shopper, market), argument, tick),
    ),
    actions: mapValues(
      actions,
      (act) => (shopper: Shopper, argument: unknown, tick: ActionTick) =>
        runAction(shopper, tick, (own) => act(contextOf(shopper, market), argument, own)),
    ),
  };
}

/** Adds a system's terms, and returns its conditions, measures and actions. */
export function lendPlugin(plugin: Plugin): Behaviors<Shopper> {
  const { sim, context } = plugin;
  const { conditions, measures, actions, terms } = plugin.system;
  const given = (shopper: Shopper): SystemShopperContext => ({
    ...contextOf(shopper, context.market),
    system: context,
  });
  const reading =
    <Args extends unknown[], Result>(ask: (shopper: SystemShopperContext, ...args: Args) => Result) =>
    (shopper: Shopper, ...args: Args): Result =>
      plugin.read(() => ask(given(shopper), ...args));
  addTerms(sim, mapValues(terms, reading));
  return {
    conditions: mapValues(conditions, reading),
    measures: mapValues(measures, reading),
    actions: mapValues(
      actions,
      (act) => (shopper: Shopper, argument: unknown, tick: ActionTick) =>
        runAction(shopper, tick, (own) => plugin.change('other', () => act(given(shopper), argument, own))),
    ),
  };
}
