import type { Why } from '../core/why.js';
import type { Point } from '../nav/index.js';
import type { MarketCommand } from './commands/schema.js';
import type { ItemDetails, Topic } from './views.js';

/** What each type of event carries, besides its type, time and day. */
interface Payloads {
  dawn: { weekday: string; shut: boolean };
  dusk: { weekday: string };
  /** The night is over, and all that it brings has happened. */
  dayEnded: { weekday: string };
  /** A host's command was carried out. Giving it again at the same `time` replays it. */
  command: { command: MarketCommand };

  setOut: { shopper: string; wants: Readonly<Record<string, number>> };
  /** A walk begins. With `travel: 'host'`, `seconds` is null: move the body to `at`, then command `arrive`. */
  walk: {
    shopper: string;
    purpose: 'look' | 'buy' | 'meet' | 'home';
    shop: string | null;
    at: Point;
    seconds: number | null;
  };
  /** It joined a queue or moved up in it. Place 0 is at the counter. */
  queued: { shopper: string; shop: string; place: number };
  /** The queue has no room, or is longer than this shopper will stand in. */
  queueFull: { shopper: string; shop: string; leaves: boolean };
  /** It saw a shop's stock, and the prices that the keeper asks of it. */
  looked: {
    shopper: string;
    shop: string;
    stock: Readonly<Record<string, number>>;
    prices: Readonly<Record<string, number>>;
  };
  /** One item changed hands. */
  sale: { shopper: string; shop: string; good: string; price: number; item: ItemDetails };
  /** A shop bought an item from a player. */
  buyback: { shopper: string; shop: string; good: string; price: number; item: ItemDetails };
  /** It wanted a good here and did not get it. */
  lostSale: { shopper: string; shop: string; good: string; reason: 'soldOut' | 'tooDear' | 'noCash' };
  cameHome: { shopper: string };

  /** An item was used for a need. */
  used: { shopper: string; need: string; good: string; worked: boolean; item: ItemDetails };
  /** A need could not be met, for lack of this good. */
  wentWithout: { shopper: string; need: string; good: string; meal: boolean };
  /** An item passed its lifetime, or spoiled for lack of a store. */
  itemLost: { shopper: string; good: string; cause: 'wornOut' | 'spoiled'; item: ItemDetails };
  /** At the end of a night, its best-scoring open shop is not the one that it was. */
  preferenceChanged: { shopper: string; from: string | null; to: string | null; reason: string; why: Why };

  restocked: { shop: string; bought: Readonly<Record<string, number>>; cost: number };
  priceChanged: { shop: string; good: string; from: number; to: number };
  shopClosed: { shop: string; cause: 'bankrupt' | 'command'; cash: number };
  /** A shop was added or reopened. A newcomer names the shop whose stall it `replaces`. */
  shopOpened: { shop: string; replaces: string | null };

  /** Two people met. A speaker may be a shop, which stands for its keeper. */
  talk: {
    speaker: string;
    listener: string;
    kind: 'chat' | 'gossip' | 'criticize' | 'bother' | 'report' | 'smear';
    /** The belief that was passed on, if any. */
    rumor: number | null;
    topic: Topic | null;
  };
  tieChanged: { shopper: string; other: string; tie: 'friend' | 'grudge' | 'none' };
  /** A shopper's own experience showed that a keeper had lied. */
  lieFound: { shopper: string; liar: string; rumor: number };
  /** A keeper would not serve a foe. */
  turnedAway: { shopper: string; shop: string };
  brandChanged: { shop: string; good: string; from: string; to: string };
  /** A shopper at a player's counter offers less apiece than is asked. Command `answer` before the time `until`. */
  offer: { shopper: string; shop: string; good: string; count: number; price: number; asking: number; until: number };
  offerEnded: { shopper: string; shop: string; good: string; outcome: 'sold' | 'refused' | 'declined' | 'expired' };
  /** A shortage or a festival began or ended. */
  occasion: { kind: 'shortage' | 'festival'; good: string | null; active: boolean };
}

interface Stamp<Type> {
  readonly type: Type;
  /** Whole milliseconds since the start. */
  readonly time: number;
  /** The day under way, from 1. */
  readonly day: number;
  /** What was said, if the world's `speech` has a line for this. The `speaker` says it, else the `shopper`. */
  readonly line?: string;
}

/** Something that happened in a market, as plain data. Later releases may add types. */
export type MarketEvent = { [Type in keyof Payloads]: Stamp<Type> & Readonly<Payloads[Type]> }[keyof Payloads];

export type EventType = keyof Payloads;
export type Payload<Type extends EventType> = Payloads[Type];

export const EVENT_TYPES = Object.keys({
  dawn: 0,
  dusk: 0,
  dayEnded: 0,
  command: 0,
  setOut: 0,
  walk: 0,
  queued: 0,
  queueFull: 0,
  looked: 0,
  sale: 0,
  buyback: 0,
  lostSale: 0,
  cameHome: 0,
  used: 0,
  wentWithout: 0,
  itemLost: 0,
  preferenceChanged: 0,
  restocked: 0,
  priceChanged: 0,
  shopClosed: 0,
  shopOpened: 0,
  talk: 0,
  tieChanged: 0,
  lieFound: 0,
  turnedAway: 0,
  brandChanged: 0,
  offer: 0,
  offerEnded: 0,
  occasion: 0,
} satisfies Record<EventType, 0>) as EventType[];
