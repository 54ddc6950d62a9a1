// Restores what everyone was in the middle of. A trip that a patch has made impossible starts again from home.
import { getOwn } from '../../core/data.js';
import type { MindState } from '../../mind/index.js';
import { nextOnCalendar } from '../day.js';
import type { Shop } from '../shop.js';
import type { Shopper } from '../shopper.js';
import { CALENDAR, type Simulation } from '../simulation.js';
import { visitTo } from '../trip/counter.js';
import { isAwaited } from '../trip/think.js';
import { NEVER } from '../trip/trip.js';
import { damaged, type SavedMarket, type SavedShop, type SavedTrip } from './format.js';
import { differ, type Patch } from './patch.js';

/** Each shopper's place in its brain, unless that place is gone. */
export function readMinds(sim: Simulation, minds: SavedMarket['minds'], patch: Patch): Map<Shopper, MindState> {
  const places = new Map<Shopper, MindState>();
  for (const { brain: name, shoppers, states } of minds) {
    const brain = sim.brains.get(name)?.mind;
    const restored = brain?.restoreAll(states) ?? [];
    if (restored.length !== shoppers.length) patch.excuse(`the brain "${name}" does not match its shoppers.`);
    for (const [i, { state, changes }] of restored.entries()) {
      const shopper = sim.shoppers.find(shoppers[i]);
      if (shopper && shopper.brain === brain && changes.length === 0) places.set(shopper, state);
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
  trip.thinking = saved.thinking && !player && !borrowed && (saved.activity === 'home' || saved.purpose !== 'home');
}

export function restoreTrip(shopper: Shopper, saved: SavedTrip, mindLost: boolean, patch: Patch): void {
  const { sim, trip, id } = shopper;
  const { geography, goods } = sim.rules;
  const { at, to, target: targetId, hostWalk, visits, ...plain } = saved;
  const isBusy = saved.thinking || (saved.activity !== 'home' && saved.activity !== 'away');
  if (isBusy && (sim.phase !== 'day' || saved.activity === 'away')) damaged(`"${id}" cannot be up and about now.`);
  const opinionOf = (shop: string | null): Shopper['trip']['target'] =>
    shopper.opinions.find((opinion) => opinion.shop.id === shop) ?? null;
  const target = opinionOf(targetId);
  const stranded = patch.groundMoved || !geography.contains(...at) || !geography.contains(...to);
  const aimless = targetId !== null && (!target || hasMoved(target.shop, patch));
  if (shopper.player && !isBusy && saved.activity === 'away') return;
  if (shopper.player || stranded || aimless || (mindLost && saved.thinking)) {
    startAgain(shopper, saved, patch);
    return;
  }
  Object.assign(trip, plain, { at: geography.spot(...at), to: geography.spot(...to), target });
  if (trip.isOut) sim.outdoors++;
  const onHostWalk = trip.activity === 'walking' && trip.until === NEVER && hostWalk;
  if (onHostWalk && sim.travel === 'host') sim.awaitedBodies.add(shopper);
  else if (onHostWalk) trip.until = sim.now + 1;
  for (const [shop, fruitless, lines] of visits) {
    const opinion = opinionOf(shop);
    if (!opinion) continue;
    const visit = visitTo(shopper, opinion);
    visit.writeOff();
    visit.fruitless = fruitless;
    for (const [good, stock, price, brand, planned] of lines) {
      const g = goods.find(good)?.index;
      if (g === undefined) continue;
      [visit.stock[g], visit.prices[g], visit.brands[g], visit.plan[g]] = [stock, price, brand, planned];
      visit.planned += planned;
    }
  }
}

export function restoreQueues(sim: Simulation, shops: readonly SavedShop[], patch: Patch): void {
  const placed = new Set<Shopper>();
  for (const { id, queue } of shops) {
    const shop = sim.shops.find(id);
    for (const name of queue) {
      const shopper = sim.shoppers.find(name);
      if (!shop || !shopper?.trip.isQueued || shopper.trip.target?.shop !== shop || placed.has(shopper)) {
        patch.excuse(`"${name}" is in the queue at "${id}", but is not queueing there.`);
        continue;
      }
      if (shopper.trip.activity === 'counter' && shop.queue.length > 0) damaged(`two are at the counter of "${id}".`);
      if (shop.queue.push(shopper) > shop.pitch.stall.places.length) damaged(`the queue at "${id}" is too long.`);
      placed.add(shopper);
    }
  }
  const stray = sim.shoppers.all.find((shopper) => shopper.trip.isQueued && !placed.has(shopper));
  if (stray) damaged(`"${stray.id}" is queueing, but is in no queue.`);
}

/** Whoever is busy, with no alarm and nobody to wake it, thinks again in a millisecond. */
export function restoreAgenda(sim: Simulation, alarms: SavedMarket['agenda'], patch: Patch): void {
  const { agenda, now } = sim;
  const isBusy = ({ trip }: Shopper): boolean => trip.thinking || trip.isOut;
  const wereReset = new Set(patch.changes.filter(({ what }) => what === 'trip').map(({ id }) => id));
  for (const [id, time] of alarms) {
    if (time <= now) damaged('an alarm is overdue.');
    const shopper = id === null ? undefined : sim.shoppers.find(id);
    if (id === null) agenda.set(CALENDAR, nextOnCalendar(sim));
    else if (!shopper || !isBusy(shopper)) patch.excuse(`there is an alarm for "${id}", who has nothing to do.`);
    else if (!wereReset.has(id)) agenda.set(shopper.slot, time);
  }
  if (agenda.timeOf(CALENDAR) === Infinity) damaged('the calendar has no alarm.');
  for (const shopper of sim.shoppers.all) {
    if (isBusy(shopper) && agenda.timeOf(shopper.slot) === Infinity && !isAwaited(shopper))
      agenda.set(shopper.slot, now + 1);
  }
}
