// Commands that add, remove and move shoppers and shops.
import { sortedEntries } from '../../core/data.js';
import { DenizenError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import type { Point } from '../../nav/index.js';
import { dawn, dusk } from '../day.js';
import { closeShop } from '../night.js';
import { counterOf } from '../places/stall.js';
import * as roster from '../roster.js';
import type { ShopperSpec, ShopSpec } from '../schema.js';
import type { Shopper } from '../shopper.js';
import { illegal, type Simulation, unknown } from '../simulation.js';
import { footingFault } from '../soundness.js';
import type { Handlers } from '../system.js';
import { sendHome, startThinking } from '../trip/think.js';
import type { Command } from './schema.js';

function checkFree(sim: Simulation, id: string): void {
  if (sim.shops.find(id) ?? sim.shoppers.find(id)) illegal(`There is already a shop or shopper named "${id}".`);
}

function checkPlace({ rules: { geography, homes } }: Simulation, subject: string, at: Point): void {
  const fault = footingFault(geography, at, subject);
  if (fault) illegal(fault);
  const spot = geography.spot(at.x, at.y);
  if (geography.timeBetween(spot, homes[0]) + geography.timeBetween(homes[0], spot) < Infinity) return;
  illegal(`${subject} at [${at.x}, ${at.y}], with no way to and from the rest of the market.`);
}

function checkPersonality({ rules: { personalities } }: Simulation, id: string): void {
  if (!personalities.find(id)) unknown('personality', id, personalities.ids);
}

/** Throws unless a shop of this spec could stand in this market. */
export function checkShopSpec(sim: Simulation, spec: ShopSpec): void {
  checkPersonality(sim, spec.personality);
  for (const good of spec.sells ?? []) sim.good(good);
  if (spec.hours && !sim.rules.world.calendar.clock) illegal('A shop can have hours only in a world with a clock.');
  checkPlace(sim, 'That puts its counter', counterOf(spec));
}

export function checkShopperSpec(sim: Simulation, spec: ShopperSpec): void {
  checkPersonality(sim, spec.personality);
  if (spec.brain !== undefined && !sim.brains.has(spec.brain)) unknown('brain', spec.brain, sim.brains.keys());
  if (spec.home) checkPlace(sim, 'That home is', { x: spec.home[0], y: spec.home[1] });
}

/** It first goes out at the next dawn. */
function addShopper(sim: Simulation, { type: _, id, ...given }: Command<'addShopper'>): void {
  checkFree(sim, id);
  checkShopperSpec(sim, given);
  for (const [shop] of sortedEntries(given.relationships ?? {})) sim.shop(shop);
  for (const [good] of sortedEntries(given.items ?? {})) sim.good(good);
  const count = sim.shoppers.all.length;
  if (count >= LIMITS.shoppers)
    throw new DenizenError('over-limit', `A market holds at most ${LIMITS.shoppers} shoppers.`);
  const home = roster.homeOf(sim.rules, given, count);
  const spec: ShopperSpec = { ...given, home: [home.x, home.y] };
  roster.settleIn(sim, [roster.admitShopper(sim, { id, spec, home }, true)]);
}

function addShop(sim: Simulation, { type: _, id, ...spec }: Command<'addShop'>): void {
  checkFree(sim, id);
  checkShopSpec(sim, spec);
  const shop = roster.establishShop(sim, id, spec, true);
  if (spec.open) sim.emit('shopOpened', { shop: id, replaces: null });
  sim.rehook();
  roster.acquaint(sim, sim.shoppers.all);
  roster.launchShop(sim, shop);
}

function removeShop(sim: Simulation, { shop: id }: Command<'removeShop'>): void {
  const shop = sim.shop(id);
  if (shop.closedOn === null) closeShop(sim, shop, 'command');
  shop.replaced = true;
  roster.acquaint(sim, sim.shoppers.all);
  roster.demolishShop(sim, shop);
}

function setOpen(sim: Simulation, { shop: id, open }: Command<'setOpen'>): void {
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
  if (neverOpened) for (const system of sim.hooks.launch) system.launch(shop);
}

function borrow(shopper: Shopper): void {
  const { trip } = shopper;
  if (trip.activity === 'away') illegal(`${shopper.id} is already in the host's hands.`);
  const unfinished = trip.thinking && !(trip.isOut && trip.purpose === 'home');
  roster.takeAway(shopper);
  trip.unfinished = unfinished;
}

/** By day it carries on from where it is put down. By night it is simply home. */
function giveBack(sim: Simulation, { shopper: id, at }: Command<'giveBack'>): void {
  const shopper = sim.shopper(id);
  const { trip, home } = shopper;
  if (trip.activity !== 'away' || shopper.player) illegal(`${id} has not been borrowed.`);
  const spot = at ? sim.rules.geography.spot(...at) : trip.at;
  if (at) checkPlace(sim, 'That place is', spot);
  const { unfinished } = trip;
  trip.reset(home);
  trip.unfinished = false;
  if (sim.phase !== 'day') return;
  if (spot.x !== home.x || spot.y !== home.y) {
    trip.activity = 'walking';
    trip.at = spot;
    trip.to = spot;
    sim.outdoors++;
  }
  if (unfinished) startThinking(shopper);
  else sendHome(shopper);
}

function arrive(shopper: Shopper): void {
  const { sim, trip } = shopper;
  if (!sim.awaitedBodies.delete(shopper)) illegal(`${shopper.id} is not on a walk that the host is to report.`);
  trip.until = sim.now;
  sim.wake(shopper);
}

export function peopleCommands(sim: Simulation): Handlers {
  return {
    addShopper: (command) => addShopper(sim, command),
    removeShopper: ({ shopper }) => roster.removeShopper(sim, sim.shopper(shopper)),
    addShop: (command) => addShop(sim, command),
    removeShop: (command) => removeShop(sim, command),
    setOpen: (command) => setOpen(sim, command),
    borrow: ({ shopper }) => borrow(sim.shopper(shopper)),
    giveBack: (command) => giveBack(sim, command),
    arrive: ({ shopper }) => arrive(sim.shopper(shopper)),
    endDay: () => {
      if (sim.phase === 'early') dawn(sim);
      if (sim.phase === 'day') dusk(sim);
    },
  };
}
