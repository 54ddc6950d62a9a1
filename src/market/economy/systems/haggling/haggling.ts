import * as z from 'zod/mini';
import { toMilliseconds } from '../../../engine/calendar.js';
import { takeOldest } from '../../../engine/data/packed-arrays.js';
import type { Emits } from '../../../engine/events.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { toCents, toUnits } from '../../../money.js';
import { byPersonality } from '../../../people/personality.js';
import type { Checked } from '../../../schema/command.js';
import { command } from '../../../schema/command.js';
import { eventTypes } from '../../../schema/declaration.js';
import { name } from '../../../schema/fields.js';
import { illegal } from '../../../schema/refusals.js';
import { tally } from '../../../schema/saved.js';
import type { Economy } from '../../economy.js';
import { amount } from '../../fields.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { maxPriceFor, shortfall } from '../../shoppers/wants.js';
import { takeNotes } from '../../shopping/counter.js';
import type { Visit } from '../../shopping/visit.js';
import type { Shop } from '../../shops/shop.js';
import { quote, sell } from '../../shops/trade.js';
import { Thrift } from '../thrift/thrift.js';
import { hagglingSchema } from './schema.js';

type Settings = SettingsOf<typeof hagglingSchema>;

/** The price is in cents apiece. */
interface Offer {
  readonly shopper: Shopper;
  readonly good: Good;
  readonly count: number;
  readonly price: number;
}

export interface HagglingEvents {
  /** A shopper at a player's counter offers less apiece than is asked. Command `answer` before the time `until`. */
  offer: { shopper: string; shop: string; good: string; count: number; price: number; asking: number; until: number };
  offerEnded: { shopper: string; shop: string; good: string; outcome: 'sold' | 'refused' | 'declined' | 'expired' };
}

const COMMANDS = [
  command('answer', { shop: name, answer: z.enum(['accept', 'refuse', 'counter']), price: z.optional(amount) }),
] as const;

const saved = z.nullable(z.tuple([name, name, tally, tally]));

/** A shopper at a player's counter bids for the dearest thing that it wants. If refused, it may still pay in full. */
export class Haggling {
  private readonly sim: Economy & Emits<HagglingEvents>;
  private readonly habits: readonly Settings[];
  private readonly thrift: Thrift | undefined;
  private readonly offers = new Map<Shop, Offer>();

  constructor(sim: Economy & Emits<HagglingEvents>, settings: Settings) {
    this.sim = sim;
    this.thrift = sim.find(Thrift);
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    sim.onLook.add((shopper, shop, visit) => this.bid(shopper, shop, visit));
    sim.onLeaveCounter.add((_, shop) => this.end(shop, 'expired'));
    sim.handle(COMMANDS, { answer: (given) => this.answer(given) });
    sim.shopParts.add('haggling', codec(saved, this.write.bind(this), this.read.bind(this)));
  }

  private bid(shopper: Shopper, shop: Shop, { stock, prices }: Visit): void {
    if (shop.keeper !== 'player') return;
    const { sim } = this;
    const { random, trip } = shopper;
    const { chance, patience, cut } = this.habits[shopper.personality.index];
    const [good] = sim.rules.shoppingOrder
      .filter((each) => stock[each.index] > 0 && shortfall(shopper, each) > 0 && shopper.cash >= each.price)
      .sort((a, b) => prices[b.index] - prices[a.index]);
    if (!good) return;
    const asking = prices[good.index];
    const most = Math.min(asking, this.mostFor(shopper, shop, good));
    if (most === asking && !random.chance(chance)) return;
    const price = Math.floor(most * (1 - (cut[0] + (cut[1] - cut[0]) * random.next()) / 100));
    if (price <= 0 || price >= asking) return;
    const count = Math.min(stock[good.index], shortfall(shopper, good), Math.floor(shopper.cash / price));
    this.offers.set(shop, { shopper, good, count, price });
    trip.until = sim.now + toMilliseconds(patience);
    const terms = { count, price: toUnits(price), asking: toUnits(asking), until: trip.until };
    sim.emit('offer', { shopper: shopper.id, shop: shop.id, good: good.id, ...terms });
  }

  /** The shopper takes a counteroffer that is within its means and no worse than the posted price. */
  private answer({ shop: id, answer, price: countered }: Checked<typeof COMMANDS, 'answer'>): void {
    const { sim } = this;
    const shop = sim.shop(id);
    const offer = this.offers.get(shop);
    if (!offer || offer.shopper !== shop.queue[0]) illegal(`Nobody at ${shop.label} is waiting for an answer.`);
    if ((answer === 'counter') !== (countered !== undefined))
      illegal('A counteroffer has a price, and no other answer does.');
    const { shopper, good, count } = offer;
    const shelf = shop.shelves[good.index];
    const price = countered === undefined ? offer.price : toCents(countered);
    const most = Math.max(offer.price, Math.min(this.mostFor(shopper, shop, good), quote(shop, shopper, shelf)));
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

  /** It bids no more than it can bear, nor more than it knows or expects another open shop to ask. */
  private mostFor(shopper: Shopper, here: Shop, good: Good): number {
    let most = Math.min(shopper.cash, maxPriceFor(shopper, good, shopper.items[good.index].length));
    for (const opinion of shopper.opinions) {
      const { shop, visit } = opinion;
      if (shop === here || !this.sim.isServing(shop) || !shop.shelves[good.index].onSale) continue;
      if (visit?.stock[good.index]) most = Math.min(most, visit.prices[good.index]);
      else if (!visit && this.thrift)
        most = Math.min(most, Math.floor(this.thrift.expectedPrice(shopper, opinion, good)));
    }
    return most;
  }

  private end(shop: Shop, outcome: HagglingEvents['offerEnded']['outcome']): void {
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

export const hagglingSystem = defineSystem(
  {
    name: 'haggling',
    settings: hagglingSchema,
    commands: COMMANDS,
    events: eventTypes<HagglingEvents>({ offer: true, offerEnded: true }),
  },
  { install: (sim: Economy & Emits<HagglingEvents>, settings) => new Haggling(sim, settings) },
);
