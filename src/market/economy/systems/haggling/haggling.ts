import * as z from 'zod/mini';
import { toMilliseconds } from '../../../engine/calendar.js';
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
import { figure, tally } from '../../../schema/saved.js';
import type { ItemDetails } from '../../../views.js';
import type { Economy } from '../../economy.js';
import { amount } from '../../fields.js';
import type { Good } from '../../goods/goods.js';
import type { Item } from '../../goods/item.js';
import { itemDetails, relativeWorth } from '../../goods/item.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { shortfall } from '../../shoppers/wants.js';
import { chooseItem, goodToAskFor, limitFor } from '../../shopping/choosing.js';
import { takeNotes } from '../../shopping/counter.js';
import type { Visit } from '../../shopping/visit.js';
import type { Shop } from '../../shops/shop.js';
import { quoteItem, sell } from '../../shops/trade.js';
import { Thrift } from '../thrift/thrift.js';
import { hagglingSchema } from './schema.js';

type Settings = SettingsOf<typeof hagglingSchema>;

/** The price is in cents apiece. */
interface Offer {
  readonly shopper: Shopper;
  readonly good: Good;
  readonly count: number;
  readonly price: number;
  /** The offer is for items of this worth, as a multiple of the base price, and with this price of their own. */
  readonly worth: number;
  readonly tag: number | null;
}

export interface HagglingEvents {
  /** A shopper at a player's counter offers less apiece than is asked. Command `answer` before the time `until`. */
  offer: {
    shopper: string;
    shop: string;
    good: string;
    count: number;
    price: number;
    asking: number;
    until: number;
    /** The item, if it has an id, a worth or a price of its own. */
    item?: ItemDetails;
  };
  offerEnded: { shopper: string; shop: string; good: string; outcome: 'sold' | 'refused' | 'declined' | 'expired' };
}

const COMMANDS = [
  /** Answers a shopper's offer at a player's shop. Needs `haggling`. */
  command('answer', { shop: name, answer: z.enum(['accept', 'refuse', 'counter']), price: z.optional(amount) }),
] as const;

/** Shopper, good, count, price, worth and tag. */
const saved = z.nullable(z.tuple([name, name, tally, tally, z.optional(figure), z.optional(z.nullable(tally))]));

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

  private bid(shopper: Shopper, shop: Shop, visit: Visit): void {
    if (shop.keeper !== 'player') return;
    const { sim } = this;
    const { random, trip, spendable } = shopper;
    const { chance, patience, cut } = this.habits[shopper.personality.index];
    const [dearest] = shopper.preferences.wants
      .flatMap((want) => {
        const wanted = shortfall(shopper, want);
        const good = wanted > 0 ? goodToAskFor(shopper, want, shop, visit, wanted) : null;
        if (!good || visit.stock[good.index] === 0) return [];
        const shelf = shop.shelves[good.index];
        const item = chooseItem(shopper, shop, shelf);
        return spendable >= good.price * relativeWorth(item, good, sim.rules.items) ? [{ good, item, wanted }] : [];
      })
      .sort((a, b) => visit.charges[b.good.index] - visit.charges[a.good.index]);
    if (!dearest) return;
    const { good, item, wanted } = dearest;
    const asking = visit.charges[good.index];
    const most = Math.min(asking, this.mostFor(shopper, shop, good, item));
    if (most === asking && !random.chance(chance)) return;
    const price = Math.floor(most * (1 - (cut[0] + (cut[1] - cut[0]) * random.next()) / 100));
    if (price <= 0 || price >= asking) return;
    const kind = { good, worth: relativeWorth(item, good, sim.rules.items), tag: item.own.price };
    const count = Math.min(this.itemsLike(shop, kind).length, wanted, Math.floor(spendable / price));
    this.offers.set(shop, { shopper, count, price, ...kind });
    trip.until = sim.now + toMilliseconds(patience);
    const terms = { count, price: toUnits(price), asking: toUnits(asking), until: trip.until };
    const isSingular = item.own.hostId !== null || item.own.price !== null || kind.worth !== 1;
    const which = isSingular && { item: itemDetails(item, good, asking) };
    sim.emit('offer', { shopper: shopper.id, shop: shop.id, good: good.id, ...terms, ...which });
  }

  private itemsLike({ shelves }: Shop, { good, worth, tag }: Pick<Offer, 'good' | 'worth' | 'tag'>): Item[] {
    const { items } = this.sim.rules;
    return shelves[good.index].items
      .toArray()
      .filter((item) => item.own.price === tag && relativeWorth(item, good, items) === worth);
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
    const items = this.itemsLike(shop, offer).slice(0, count);
    const [item] = items;
    const shelf = shop.shelves[good.index];
    const price = countered === undefined ? offer.price : toCents(countered);
    let sold = 0;
    if (item && answer !== 'refuse') {
      const most = Math.min(this.mostFor(shopper, shop, good, item), quoteItem(shop, shopper, shelf, item));
      for (const each of items) {
        if (price > Math.min(Math.max(offer.price, most), shopper.spendable)) break;
        shelf.items.take(each);
        sell(shop, shopper, good, each, price);
        sold++;
      }
    }
    const visit = shopper.trip.visitAt(shop);
    if (visit) takeNotes(shopper, shop, visit);
    this.end(shop, answer === 'refuse' ? 'refused' : sold > 0 ? 'sold' : 'declined');
    shopper.trip.until = sim.now;
    sim.wake(shopper);
  }

  /** It bids no more than it can bear, nor more than it knows or expects another shop to ask, today or tomorrow. */
  private mostFor(shopper: Shopper, here: Shop, good: Good, item: Item): number {
    let most = limitFor(shopper, good);
    for (const shop of shopper.shops) {
      const visit = shopper.trip.visitAt(shop);
      if (shop === here || shop.closedOn !== null || !shop.shelves[good.index].onSale) continue;
      if (visit?.stock[good.index]) most = Math.min(most, visit.prices[good.index]);
      else if (this.thrift) most = Math.min(most, Math.floor(this.thrift.expectedPrice(shopper, shop, good)));
    }
    return Math.min(shopper.spendable, Math.floor(most * relativeWorth(item, good, this.sim.rules.items)));
  }

  private end(shop: Shop, outcome: HagglingEvents['offerEnded']['outcome']): void {
    const offer = this.offers.get(shop);
    if (!offer) return;
    this.offers.delete(shop);
    this.sim.emit('offerEnded', { shopper: offer.shopper.id, shop: shop.id, good: offer.good.id, outcome });
  }

  private write(shop: Shop): z.output<typeof saved> {
    const offer = this.offers.get(shop);
    if (!offer) return null;
    const { shopper, good, count, price, worth, tag } = offer;
    return [shopper.id, good.id, count, price, worth, tag];
  }

  private read(shop: Shop, offer: z.output<typeof saved>): void {
    if (!offer) return;
    const [shopper, good] = [this.sim.shoppers.find(offer[0]), this.sim.rules.goods.find(offer[1])];
    if (!shopper || !good) return;
    const [, , count, price, worth = 1, tag = null] = offer;
    this.offers.set(shop, { shopper, good, count, price, worth, tag });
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
