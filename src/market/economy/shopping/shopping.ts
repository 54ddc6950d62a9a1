// The activity of shopping: what it lends to brains, and how it joins a resident's day.

import type { Behaviors } from '../../../mind/index.js';
import type { Hours } from '../../engine/calendar.js';
import type { EventsOf, Stamp } from '../../engine/events.js';
import { defineSystem } from '../../engine/system.js';
import type { Figure } from '../../people/bodies/figure.js';
import type { PeopleEvents } from '../../people/events.js';
import { sameCell } from '../../people/places/travel-times.js';
import { eventTypes } from '../../schema/declaration.js';
import type { Economy } from '../economy.js';
import type { ShoppingEvents } from '../events.js';
import { needsAnotherTrade } from '../shoppers/shop-choice.js';
import type { Shopper } from '../shoppers/shopper.js';
import { wantsOf } from '../shoppers/wants.js';
import { SHOPPING_ACTIONS } from './actions.js';
import { needsSomething, shoppingConditions } from './conditions.js';
import { forgetVisits } from './counter.js';
import { leaveQueue } from './queue.js';
import { standInLine } from './queue-pose.js';

/** From the first opening to the last closing among the shops that it knows. */
function shoppingHours(otherwise: Hours, { shops }: Shopper): Hours {
  let all: Hours | null = null;
  for (let i = 0; i < shops.length; i++) {
    const { closedOn, hours } = shops[i];
    if (closedOn !== null || hours === all) continue;
    all = all ? { opens: Math.min(all.opens, hours.opens), shuts: Math.max(all.shuts, hours.shuts) } : hours;
  }
  return all && all.opens < all.shuts ? all : otherwise;
}

function addShoppingFields(sim: Economy, stamp: Stamp): Stamp {
  const event = stamp as EventsOf<PeopleEvents>;
  if (event.type === 'setOut') return { ...event, wants: wantsOf(sim.shopper(event.shopper)) } as Stamp;
  if (event.type !== 'walk') return stamp;
  const { at, seconds, ...rest } = event;
  return { ...rest, shop: sim.shopper(event.shopper).trip.shop?.id ?? null, at, seconds } as Stamp;
}

function poseAtShop(shopper: Shopper, figure: Figure): void {
  const { shop, target, isQueued } = shopper.trip;
  figure.body.shop = shop?.id ?? null;
  if (isQueued && target) standInLine(shopper, target, figure);
}

export const shoppingSystem = defineSystem(
  {
    name: 'shopping',
    events: eventTypes<ShoppingEvents>({
      queued: true,
      queueFull: true,
      looked: true,
      lostSale: true,
      turnedAway: true,
    }),
  },
  {
    behaviors: (world): Behaviors<Shopper> => ({
      conditions: { ...shoppingConditions(world), needsAnotherTrade },
      actions: SHOPPING_ACTIONS,
    }),
    install(sim: Economy): void {
      sim.wantsToGoOut.add((wants, shopper) => wants || needsSomething(shopper), -1);
      sim.hasErrands.add((has, shopper) => has || needsSomething(shopper));
      sim.outingHours.add(shoppingHours);
      sim.willBeWoken.add(
        (will, shopper) => will || (shopper.trip.isQueued && shopper !== shopper.trip.target?.queue[0]),
      );
      sim.onStop.add(leaveQueue);
      sim.onHeadingHome.add(forgetVisits);
      sim.onTripEnded.add((shopper) => {
        forgetVisits(shopper);
        shopper.trip.target = null;
      });
      sim.onPose.add(poseAtShop);
      sim.leavesFixedSpot.add(
        (leaves, { shops, trip }) => leaves || shops.some((shop) => sameCell(shop.layout.counter, trip.at)),
      );
      sim.eventFields.add((event) => addShoppingFields(sim, event));
    },
  },
);
