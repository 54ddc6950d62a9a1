// Restores what everyone was in the middle of. A trip that a patch has made impossible starts again from home.

import { getOwn } from '../../core/data.js';
import type { MindState } from '../../mind/index.js';
import type { Economy } from '../economy/economy.js';
import type { Shopper } from '../economy/shoppers/shopper.js';
import { visitTo } from '../economy/shopping/counter.js';
import type { Shop } from '../economy/shops/shop.js';
import { nextOnCalendar } from '../engine/day.js';
import { isAwaited } from '../people/brain/think.js';
import { NEVER } from '../people/travel/trip.js';
import { arrivalOf } from '../people/travel/walk.js';
import { damaged } from '../schema/saved.js';
import { readTable } from './columns/table.js';
import type { SavedMarket, SavedTrip } from './format.js';
import { MINDS_AT_ONCE, plainFieldsOf, savedMindState } from './format.js';
import type { Patch } from './patch.js';
import { differ } from './patch.js';

/** By slot: each shopper's place in its brain, unless that place is gone. */
export function readMinds(sim: Economy, minds: SavedMarket['minds'], patch: Patch): (MindState | undefined)[] {
  const places = Array.from(sim.bySlot, (): MindState | undefined => undefined);
  for (const { brain: name, shoppers, header, states } of minds) {
    const brain = sim.brains.get(name)?.mind;
    if ((brain ? states.rows : 0) !== shoppers.length) patch.excuse(`the brain "${name}" does not match its shoppers.`);
    if (!brain) continue;
    const rows = readTable(savedMindState, states, 'minds');
    for (let first = 0; first === 0 || first < states.rows; first += MINDS_AT_ONCE) {
      const agents = Array.from({ length: Math.min(MINDS_AT_ONCE, states.rows - first) }, () => rows.next().value);
      for (const [i, { state, changes }] of brain.restoreAll({ ...header, agents }).entries()) {
        const shopper = sim.shoppers.find(shoppers[first + i]);
        if (shopper && shopper.brain === brain && changes.length === 0) places[shopper.slot] = state;
      }
    }
  }
  return places;
}

function hasMoved(shop: Shop, { oldShops }: Patch): boolean {
  const old = shop.added ? shop.spec : oldShops.get(shop.id);
  return differ([old?.at, old?.facing], [shop.spec.at, shop.spec.facing]);
}

function startAgain(shopper: Shopper, saved: SavedTrip, patch: Patch): void {
  const { trip, player } = shopper;
  patch.excuse(`the trip of "${shopper.id}" cannot go on.`);
  patch.note('reset', 'trip', shopper.id);
  shopper.mind = shopper.brain.start();
  const borrowed = saved.activity === 'away' && !getOwn(patch.before.shoppers, shopper.id)?.player;
  if (borrowed) trip.activity = 'away';
  trip.thinking =
    shopper.sim.phase === 'day' &&
    saved.thinking &&
    !player &&
    !borrowed &&
    (saved.activity === 'home' || saved.purpose !== 'home');
}

export function restoreTrip(shopper: Shopper, saved: SavedTrip, mindLost: boolean, patch: Patch): void {
  const { sim, trip, id } = shopper;
  const { travelTimes, goods } = sim.rules;
  const { at, to, target: targetId, hostWalk, visits } = saved;
  const isBusy = saved.thinking || (saved.activity !== 'home' && saved.activity !== 'away');
  const canBeOut = sim.phase === 'day' || patch.before.places || patch.before.routines;
  if (isBusy && (!canBeOut || saved.activity === 'away')) damaged(`"${id}" cannot be up and about now.`);
  const target = shopper.shopNamed(targetId);
  const stranded = patch.groundMoved || !travelTimes.contains(...at) || !travelTimes.contains(...to);
  const aimless = targetId !== null && (!target || hasMoved(target, patch));
  if (shopper.player && !isBusy && saved.activity === 'away') return;
  const isLockedOut = isBusy && sim.phase !== 'day' && !sim.rules.world.places && !sim.rules.world.routines;
  if (shopper.player || stranded || aimless || isLockedOut || (mindLost && saved.thinking)) {
    startAgain(shopper, saved, patch);
    return;
  }
  Object.assign(trip, plainFieldsOf(saved), { at: travelTimes.spot(...at), to: travelTimes.spot(...to), target });
  if (trip.isOut) sim.outdoors++;
  // A patch may have moved its home.
  else if (trip.activity === 'home') Object.assign(trip, { at: shopper.home, to: shopper.home });
  const onHostWalk = trip.activity === 'walking' && trip.until === NEVER && hostWalk;
  if (onHostWalk && sim.travel === 'host') sim.owedCommands.set(id, arrivalOf(shopper));
  else if (onHostWalk) trip.until = sim.now + 1;
  for (const [name, fruitless, lines] of visits) {
    const shop = shopper.shopNamed(name);
    if (!shop) continue;
    const visit = visitTo(shopper, shop);
    visit.writeOff();
    visit.fruitless = fruitless;
    for (const [good, stock, price, brand, planned, charge = price] of lines) {
      const g = goods.find(good)?.index;
      if (g === undefined || !shopper.preferences.wantFor[g]) continue;
      visit.charges[g] = charge;
      [visit.stock[g], visit.prices[g], visit.brands[g], visit.plan[g]] = [stock, price, brand, planned];
      visit.planned += planned;
    }
  }
}

export function restoreQueues(
  sim: Economy,
  shops: readonly { id: string; queue: readonly string[] }[],
  patch: Patch,
): void {
  const placed = new Set<Shopper>();
  for (const { id, queue } of shops) {
    const shop = sim.shops.find(id);
    for (const name of queue) {
      const shopper = sim.shoppers.find(name);
      if (!shop || !shopper?.trip.isQueued || shopper.trip.target !== shop || placed.has(shopper)) {
        patch.excuse(`"${name}" is in the queue at "${id}", but is not queueing there.`);
        continue;
      }
      if (shopper.trip.activity === 'counter' && shop.queue.length > 0) damaged(`two are at the counter of "${id}".`);
      if (shop.queue.push(shopper) > shop.layout.room) damaged(`the queue at "${id}" is too long.`);
      placed.add(shopper);
    }
  }
  const stray = sim.shoppers.all.find((shopper) => shopper.trip.isQueued && !placed.has(shopper));
  if (stray) damaged(`"${stray.id}" is queueing, but is in no queue.`);
}

/** Whoever is busy, with no alarm and nobody to wake it, thinks again in a millisecond. */
export function restoreAgenda(sim: Economy, alarms: SavedMarket['agenda'], patch: Patch): void {
  const { agenda, now } = sim;
  const isBusy = ({ trip }: Shopper): boolean => trip.thinking || trip.isOut;
  const wereReset = new Set(patch.changes.filter(({ what }) => what === 'trip').map(({ id }) => id));
  for (const [kind, id, time] of alarms) {
    if (time <= now) damaged('an alarm is overdue.');
    if (kind === sim.residentAlarm.name) {
      const shopper = sim.shoppers.find(id);
      if (!shopper || !isBusy(shopper)) patch.excuse(`there is an alarm for "${id}", who has nothing to do.`);
      else if (!wereReset.has(id)) agenda.set(shopper.slot, time);
      continue;
    }
    const slot = sim.alarms.slotOf(kind, id);
    if (slot >= 0) agenda.set(slot, slot === sim.calendarSlot ? nextOnCalendar(sim) : time);
    else patch.note('dropped', 'alarm', `${kind}.${id}`);
  }
  if (agenda.timeOf(sim.calendarSlot) === Infinity) damaged('the calendar has no alarm.');
  for (const shopper of sim.shoppers.all) {
    if (isBusy(shopper) && agenda.timeOf(shopper.slot) === Infinity && !isAwaited(shopper))
      agenda.set(shopper.slot, now + 1);
  }
}
