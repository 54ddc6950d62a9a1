import * as z from 'zod/mini';
import { byPersonality, type Good } from '../../catalog.js';
import type { Command } from '../../commands/schema.js';
import type { Payload } from '../../events.js';
import { takeOldest } from '../../lists.js';
import { toCents, toMilliseconds, toUnits } from '../../money.js';
import { name, tally } from '../../save/format.js';
import type { Shop } from '../../shop.js';
import type { Shopper } from '../../shopper.js';
import { illegal, type Simulation } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import { quote, sell } from '../../trade.js';
import { takeNotes } from '../../trip/counter.js';
import type { Visit } from '../../trip/visit.js';
import { limitFor, shortfall } from '../../wants.js';
import type { MarketWorld } from '../../world.js';

type Settings = NonNullable<MarketWorld['haggling']>;

/** The price is in cents apiece. */
interface Offer {
  readonly shopper: Shopper;
  readonly good: Good;
  readonly count: number;
  readonly price: number;
}

const saved = z.nullable(z.tuple([name, name, tally, tally]));

/** A shopper at a player's counter bids for the dearest thing that it wants. If refused, it may still pay in full. */
export class Haggling implements System {
  readonly name = 'haggling';
  readonly commands = { answer: (command: Command<'answer'>): void => this.answer(command) };
  readonly saved = { shop: codec(saved, this.write.bind(this), this.read.bind(this)) };
  private readonly sim: Simulation;
  private readonly habits: readonly Settings[];
  private readonly offers = new Map<Shop, Offer>();

  constructor(sim: Simulation, settings: Settings) {
    this.sim = sim;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
  }

  looked(shopper: Shopper, shop: Shop, { stock, prices }: Visit): void {
    if (shop.keeper !== 'player') return;
    const { sim } = this;
    const { random, trip } = shopper;
    const { chance, patience, cut } = this.habits[shopper.personality.index];
    const [good] = sim.rules.shoppingOrder
      .filter((each) => stock[each.index] > 0 && shortfall(shopper, each) > 0 && shopper.cash >= each.price)
      .sort((a, b) => prices[b.index] - prices[a.index]);
    if (!good) return;
    const asking = prices[good.index];
    const most = Math.min(asking, mostFor(shopper, good));
    if (most === asking && !random.chance(chance)) return;
    const price = Math.floor(most * (1 - (cut[0] + (cut[1] - cut[0]) * random.next()) / 100));
    if (price <= 0 || price >= asking) return;
    const count = Math.min(stock[good.index], shortfall(shopper, good), Math.floor(shopper.cash / price));
    this.offers.set(shop, { shopper, good, count, price });
    trip.until = sim.now + toMilliseconds(patience);
    const terms = { count, price: toUnits(price), asking: toUnits(asking), until: trip.until };
    sim.emit('offer', { shopper: shopper.id, shop: shop.id, good: good.id, ...terms });
  }

  leftCounter(_: Shopper, shop: Shop): void {
    this.end(shop, 'expired');
  }

  /** The shopper takes a counteroffer that is within its means and no worse than the posted price. */
  private answer({ shop: id, answer, price: countered }: Command<'answer'>): void {
    const { sim } = this;
    const shop = sim.shop(id);
    const offer = this.offers.get(shop);
    if (!offer || offer.shopper !== shop.queue[0]) illegal(`Nobody at ${shop.label} is waiting for an answer.`);
    if ((answer === 'counter') !== (countered !== undefined))
      illegal('A counteroffer has a price, and no other answer does.');
    const { shopper, good, count } = offer;
    const shelf = shop.shelves[good.index];
    const price = countered === undefined ? offer.price : toCents(countered);
    const most = Math.max(offer.price, Math.min(mostFor(shopper, good), quote(shop, shopper, shelf)));
    let sold = 0;
    for (
      ;
      answer !== 'refuse' && sold < count && shelf.items.length > 0 && price <= Math.min(most, shopper.cash);
      sold++
    ) {
      sell(shop, shopper, good, takeOldest(shelf.items), price);
    }
    const visit = shopper.opinionOf(shop)?.visit;
    if (visit) takeNotes(shopper, shop, visit);
    this.end(shop, answer === 'refuse' ? 'refused' : sold > 0 ? 'sold' : 'declined');
    shopper.trip.until = sim.now;
    sim.wake(shopper);
  }

  private end(shop: Shop, outcome: Payload<'offerEnded'>['outcome']): void {
    const offer = this.offers.get(shop);
    if (!offer) return;
    this.offers.delete(shop);
    this.sim.emit('offerEnded', { shopper: offer.shopper.id, shop: shop.id, good: offer.good.id, outcome });
  }

  private write(shop: Shop): z.output<typeof saved> {
    const offer = this.offers.get(shop);
    return offer ? [offer.shopper.id, offer.good.id, offer.count, offer.price] : null;
  }

  private read(shop: Shop, offer: z.output<typeof saved>): void {
    if (!offer) return;
    const [shopper, good] = [this.sim.shoppers.find(offer[0]), this.sim.rules.goods.find(offer[1])];
    if (shopper && good) this.offers.set(shop, { shopper, good, count: offer[2], price: offer[3] });
  }
}

function mostFor(shopper: Shopper, good: Good): number {
  return Math.min(shopper.cash, limitFor(shopper, good, shopper.items[good.index].length));
}
