// Written by `npm run types`. To change it, change the schemas or the events, and run that again.

import type { Why } from '../../core/why.js';
import type { Point } from '../../nav/grid/types.js';
import type { LostSaleReason } from '../economy/events.js';
import type { RequestDetails } from '../economy/systems/requests/views.js';
import type { EventsOf } from '../engine/events.js';
import type { DeedSummary } from '../social/reputation/views.js';
import type { ItemDetails, Topic } from '../views.js';
import type { MarketCommand } from './commands.js';

/** Something that happened in a market, as plain data. Later releases may add types. */
export type MarketEvent = EventsOf<MarketEventFields>;

/** What each type of event holds, besides its `type`, `time`, `day` and `line`. */
interface MarketEventFields {
  brandChanged: { shop: string; good: string; from: string; to: string };
  /** A shop bought an item from a player. */
  buyback: { shopper: string; shop: string; good: string; price: number; item: ItemDetails };
  cameHome: { shopper: string };
  /** A host's command was carried out. Giving it again at the same `time` replays it. */
  command: { command: MarketCommand };
  dawn: { weekday: string; shut: boolean };
  /** The night is over, and all that it brings has happened. */
  dayEnded: { weekday: string };
  /** Somebody did something. If there are no witnesses, nobody will ever know. */
  deed: { deed: DeedSummary; at: Point | null; witnesses: readonly string[] };
  /** A shopper or a keeper saw a deed, or heard of it `from` somebody. `opinion` is what it now thinks of the doer. */
  deedLearned: { shopper: string; deed: DeedSummary; from: string | null; opinion: number };
  /** It has left the market. `mourners` will mourn it once they know, which is by the next dawn at the latest. */
  died: { shopper: string; label: string; mourners: readonly string[] };
  dusk: { weekday: string };
  /** One shop or shopper handed items to another. */
  given: { from: string; to: string; good: string; items: readonly ItemDetails[] };
  /** A season, a mishap or another of the world's `happenings` began or ended. */
  happening: { happening: string; label: string; active: boolean };
  /** An item passed its lifetime, or spoiled for lack of a store. */
  itemLost: { shopper: string; good: string; cause: 'wornOut' | 'spoiled'; item: ItemDetails };
  /** Somebody was hired or quit. */
  jobChanged: { shopper: string; from: string | null; to: string | null };
  /** A shopper's own experience showed that somebody had lied. */
  lieFound: { shopper: string; liar: string; rumor: number };
  /** It saw a shop's stock, and the prices that the keeper asks of it. */
  looked: {
    shopper: string;
    shop: string;
    stock: Readonly<Record<string, number>>;
    prices: Readonly<Record<string, number>>;
  };
  /** It wanted a good here and did not get it. */
  lostSale: { shopper: string; shop: string; good: string; reason: LostSaleReason };
  /** A shopper has learned that somebody whom it was fond of is dead. */
  mourned: { shopper: string; dead: string; label: string; days: number };
  /** Somebody got a personal need, or is rid of it. */
  needChanged: { shopper: string; need: string; active: boolean };
  /** A shortage or a festival began or ended. */
  occasion: { kind: 'shortage' | 'festival'; good: string | null; active: boolean };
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
  /** One shop or shopper paid another, other than for a sale. */
  paid: { from: string; to: string; amount: number; reason: string | null };
  placeLeft: { shopper: string; place: string };
  /** It has arrived at a place, or has begun something else there. */
  placeReached: { shopper: string; place: string; doing: string | null };
  /** At the end of a night, its best-scoring open shop is not the one that it was. */
  preferenceChanged: { shopper: string; from: string | null; to: string | null; reason: string; why: Why };
  priceChanged: { shop: string; good: string; from: number; to: number };
  /** A business finished a night's batches of one recipe. */
  produced: {
    shop: string;
    recipe: string;
    used: Readonly<Record<string, number>>;
    made: Readonly<Record<string, number>>;
  };
  /** The queue has no room, or is longer than this shopper will stand in. */
  queueFull: { shopper: string; shop: string; leaves: boolean };
  /** It joined a queue or moved up in it. Place 0 is at the counter. */
  queued: { shopper: string; shop: string; place: number };
  requestFulfilled: { shopper: string; by: string; request: RequestDetails; line: string };
  requestMade: { shopper: string; request: RequestDetails; line: string };
  /** The resident has met the need in another way, or has left. */
  requestWithdrawn: { shopper: string; request: RequestDetails };
  restocked: { shop: string; bought: Readonly<Record<string, number>>; cost: number };
  /** One item changed hands. */
  sale: { shopper: string; shop: string; good: string; price: number; item: ItemDetails };
  setOut: { shopper: string; wants: Readonly<Record<string, number>> };
  shopClosed: { shop: string; cause: 'bankrupt' | 'command'; cash: number };
  /** A shop was added or reopened. A newcomer names the shop whose stall it `replaces`. */
  shopOpened: { shop: string; replaces: string | null };
  /** A business bought from another shop or from a carter. With no `from`, it bought from the wholesaler. */
  supplied: { from: string | null; to: string; good: string; count: number; cost: number };
  /** Two people met. A speaker may be a shop, which stands for its keeper. */
  talk: {
    speaker: string;
    listener: string;
    kind: 'chat' | 'gossip' | 'criticize' | 'bother' | 'report' | 'smear';
    /** The belief that was passed on, if any. */
    rumor: number | null;
    topic: Topic | null;
    /** The deed that was passed on, if the belief was of one. `topic` is then null. */
    deed?: DeedSummary;
    /** With `deeds`, in small talk: the speaker thinks notably well or ill of the listener. */
    greeting?: 'warm' | 'cold';
    /** With `deeds`, in small talk: whom the speaker is mourning. */
    mourns?: { readonly id: string; readonly label: string };
    /** In a world with places, where the talk happened. */
    place?: string | null;
  };
  tieChanged: { shopper: string; other: string; tie: 'friend' | 'grudge' | 'none' };
  /** A keeper would not serve a foe. */
  turnedAway: { shopper: string; shop: string };
  /** An item was used for a need. */
  used: { shopper: string; need: string; good: string; worked: boolean; item: ItemDetails };
  wageUnpaid: { shopper: string; shop: string; amount: number };
  /** A walk begins. With `travel: 'host'`, `seconds` is null: move the body to `at`, then command `arrive`. */
  walk: {
    shopper: string;
    purpose: 'look' | 'buy' | 'meet' | 'home';
    at: Point;
    seconds: number | null;
    shop: string | null;
    /** In a world with places, the place that the walk leads to. */
    place?: string | null;
  };
  /** A need could not be met, for lack of this good. */
  wentWithout: { shopper: string; need: string; good: string; meal: boolean };
}
