// The actions of a shopping trip. Each action copes with being run at any point, since a world may rearrange them.

import type { ActionTick, Behaviors, Status } from '../../../mind/index.js';
import { keepOn, walkTo } from '../../people/brain/actions.js';
import { sameCell } from '../../people/places/travel-times.js';
import { NEVER } from '../../people/travel/trip.js';
import { standStill } from '../../people/travel/walk.js';
import { chooseShop } from '../shoppers/shop-choice.js';
import type { Shopper } from '../shoppers/shopper.js';
import type { Shop } from '../shops/shop.js';
import { buyPlanned, lookOver, writeOff } from './counter.js';
import { planPurchases } from './plan.js';
import { beginTurn, joinQueue, leaveQueue } from './queue.js';

function giveUp(shopper: Shopper, target: Shop): Status {
  standStill(shopper);
  writeOff(shopper, target);
  return 'failure';
}

function isAt({ trip }: Shopper, shop: Shop): boolean {
  return sameCell(trip.at, trip.to) && (sameCell(trip.at, shop.layout.entry) || sameCell(trip.at, shop.layout.counter));
}

/** Chooses the best shop for an errand and walks to its queue. If that one is lost on the way, it chooses again. */
function goToShop(shopper: Shopper, errand: 'look' | 'buy', tick: ActionTick): Status {
  const { trip } = shopper;
  for (let setsOff = tick.first || !trip.target; ; setsOff = true) {
    if (setsOff) {
      const chosen = chooseShop(shopper, errand);
      if (!chosen) return 'failure';
      if (chosen !== trip.target) leaveQueue(shopper);
      trip.target = chosen;
      trip.purpose = errand;
      if (trip.isOut && isAt(shopper, chosen)) return 'success';
    }
    const target = trip.target as Shop;
    const status = walkTo(shopper, target.layout.entry, errand, setsOff, tick);
    if (status !== 'failure') return status;
    giveUp(shopper, target);
  }
}

/** Succeeds at the head of the queue. If it fails with the shop still on the list, the queue was full. */
function waitInQueue(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  const { target: shop } = trip;
  if (!shop) return 'failure';
  if (!trip.isQueued) {
    if (!sim.isServing(shop) || !isAt(shopper, shop)) return giveUp(shopper, shop);
    const leaves = sim.balks.apply(false, shopper, shop);
    // A full queue is rare. It needs no code of its own, which V8 would have to compile in mid-run.
    const isFull = leaves || shop.queue.length >= shop.layout.room;
    if (sim.wants('queueFull') && isFull) sim.emit('queueFull', { shopper: shopper.id, shop: shop.id, leaves });
    if (leaves) return giveUp(shopper, shop);
    if (isFull) return 'failure';
    joinQueue(shopper, shop);
  }
  if (shop.closedOn !== null) return giveUp(shopper, shop);
  return shopper === shop.queue[0] ? 'success' : keepOn(shopper, tick);
}

/** Succeeds when a turn's time has passed at the counter. */
function takeTurn(shopper: Shopper, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  const { target } = trip;
  if (!target || shopper !== target.queue[0]) return 'failure';
  if (target.closedOn !== null) return giveUp(shopper, target);
  if (trip.activity !== 'counter' || trip.until === NEVER) beginTurn(shopper, target);
  return trip.isDue(sim.now) ? 'success' : keepOn(shopper, tick);
}

/** Where it need not queue again, it keeps the counter, and can buy in the same turn. */
function look(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const { trip, sim } = shopper;
  const status = takeTurn(shopper, tick);
  if (status !== 'success') return status;
  if (!trip.detained) lookOver(shopper, trip.target as Shop);
  trip.detained = !trip.isDue(sim.now);
  if (trip.detained) return keepOn(shopper, tick);
  if (sim.rules.queueAgain) leaveQueue(shopper);
  return 'success';
}

function buy(shopper: Shopper, _: unknown, tick: ActionTick): Status {
  const status = takeTurn(shopper, tick);
  if (status !== 'success') return status;
  buyPlanned(shopper, shopper.trip.target as Shop);
  leaveQueue(shopper);
  return 'success';
}

export const SHOPPING_ACTIONS = {
  goToUnseenShop: { run: (shopper, _, tick) => goToShop(shopper, 'look', tick), interrupt: standStill },
  goToPlannedShop: { run: (shopper, _, tick) => goToShop(shopper, 'buy', tick), interrupt: standStill },
  waitInQueue: { run: waitInQueue, interrupt: standStill },
  look: { run: look, interrupt: standStill },
  buy: { run: buy, interrupt: standStill },
  planPurchases,
} satisfies Behaviors<Shopper>['actions'];
