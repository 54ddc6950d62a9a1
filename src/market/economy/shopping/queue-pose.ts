import type { Figure } from '../../people/bodies/figure.js';
import type { Shopper } from '../shoppers/shopper.js';
import type { Shop } from '../shops/shop.js';
import { distanceFromCounter, distanceOfPlace, standingPoint } from './queue.js';

/** Puts a queued shopper's body in its place in the line. */
export function standInLine(shopper: Shopper, shop: Shop, figure: Figure): void {
  const { body } = figure;
  const { trip, sim } = shopper;
  const place = shop.queue.indexOf(shopper);
  const cells = distanceFromCounter(shopper, shop, place);
  const toGo = distanceOfPlace(shopper, shop, place) - cells;
  // One who goes round again passes beside the others.
  const { x, y } = standingPoint(shopper, shop, place, Math.max(0, Math.min(shop.layout.berth, toGo, cells)));
  const out = shop.layout.outwardAt(Math.min(cells, shop.layout.length));
  const way = toGo > 1e-6 ? 1 : -1;
  body.x = x;
  body.y = y;
  body.moving = Math.abs(place * shop.layout.spacing - cells) > 1e-6;
  figure.face(way * out.x, way * out.y);
  figure.give = Math.min(1, Math.abs(toGo), trip.rejoined ? (sim.now - trip.since) / sim.rules.travelTimes.pace : 1);
  figure.steer(
    body.facing.x,
    body.facing.y,
    Math.min(figure.give, (sim.now - trip.since) / sim.rules.travelTimes.pace),
  );
}
