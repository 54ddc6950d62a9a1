import type { Why } from '../../core/why.js';
import type { ItemDetails } from '../views.js';

export type LostSaleReason = 'soldOut' | 'tooDear' | 'noCash';

export interface ShoppingEvents {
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
  /** It wanted a good here and did not get it. */
  lostSale: { shopper: string; shop: string; good: string; reason: LostSaleReason };
  /** A keeper would not serve a foe. */
  turnedAway: { shopper: string; shop: string };
}

/** The fields that shopping adds to the events of the people layer. */
export interface ShoppingFields {
  setOut: { wants: Readonly<Record<string, number>> };
  walk: { shop: string | null };
}

export interface TradeEvents {
  /** One item changed hands. */
  sale: { shopper: string; shop: string; good: string; price: number; item: ItemDetails };
  /** A shop bought an item from a player. */
  buyback: { shopper: string; shop: string; good: string; price: number; item: ItemDetails };
  /** One shop or shopper paid another, other than for a sale. */
  paid: { from: string; to: string; amount: number; reason: string | null };
  /** One shop or shopper handed items to another. */
  given: { from: string; to: string; good: string; items: readonly ItemDetails[] };
  /** At the end of a night, its best-scoring open shop is not the one that it was. */
  preferenceChanged: { shopper: string; from: string | null; to: string | null; reason: string; why: Why };

  restocked: { shop: string; bought: Readonly<Record<string, number>>; cost: number };
  priceChanged: { shop: string; good: string; from: number; to: number };
  shopClosed: { shop: string; cause: 'bankrupt' | 'command'; cash: number };
  /** A shop was added or reopened. A newcomer names the shop whose stall it `replaces`. */
  shopOpened: { shop: string; replaces: string | null };
}
