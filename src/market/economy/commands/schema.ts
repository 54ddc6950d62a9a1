import * as z from 'zod/mini';
import { between, id } from '../../../schema/fields.js';
import type { Handlers } from '../../engine/engine.js';
import type { Checked } from '../../schema/command.js';
import { command, place } from '../../schema/command.js';
import { dayCount, hostData, name, points } from '../../schema/fields.js';
import { amount, balance, count, MOST_MONEY, margin, quality } from '../fields.js';
import { shopperSchema, shopSchema } from '../settings.js';

/** What is left out is as for a new item of quality 50. `id` is the host's own, and follows the item everywhere. */
const newItem = z.strictObject({
  id: z.optional(name),
  quality: z.optional(quality),
  lifetime: z.optional(dayCount),
  age: z.optional(dayCount),
  brand: z.optional(name),
  worth: z.optional(between(0.01, MOST_MONEY)),
  price: z.optional(amount),
  data: z.optional(hostData),
});

/** Picks items by the host's ids, or else the oldest `count` of them. */
const whichItems = { good: name, count: z.optional(count), ids: z.optional(z.array(name)) };

/** An `owner` is the id of a shop or of a shopper. */
export const TRADE_COMMANDS = [
  /** Adds a shopper, which first goes out at the next dawn. */
  command('addShopper', { id, ...shopperSchema.shape, home: z.optional(place) }),

  /** Adds a shop, which stocks up and opens. */
  command('addShop', { id, ...shopSchema.shape, at: place }),
  /** Takes a shop out of the market. */
  command('removeShop', { shop: name }),
  /** Sets the cash of a shop or a shopper. */
  command('setCash', { owner: name, cash: balance }),
  /** Sets how many of a good an owner has, by removing the oldest or adding average ones. */
  command('setItems', { owner: name, good: name, count }),
  /** Gives an owner new items, which may have the game's own ids and data. */
  command('putItems', { owner: name, good: name, items: z.array(newItem) }),
  /** Removes items from an owner: those in `ids`, or the oldest `count`. */
  command('takeItems', { owner: name, ...whichItems }),
  /** Moves money from one shop or shopper to another. */
  command('pay', { from: name, to: name, amount, reason: z.optional(name) }),
  /** Moves items from one shop or shopper to another: those in `ids`, or the oldest `count`. */
  command('give', { from: name, to: name, ...whichItems }),
  /** Sets a shopper's relationship with a shop. */
  command('setRelationship', { shopper: name, shop: name, value: points }),
  /** Opens or closes a shop. Those in its queue go elsewhere. */
  command('setOpen', { shop: name, open: z.boolean() }),
  /** Sets a shop's price for a good, or for the items in `ids`. */
  command('setPrice', { shop: name, good: name, price: amount, ids: z.optional(z.array(name)) }),
  /** Sets a shop's margin. */
  command('setMargin', { shop: name, margin }),
  /** Chooses who runs a shop. */
  command('setKeeper', { shop: name, keeper: z.enum(['fixed', 'merchant', 'player']) }),
  /** Shows a shopper a shop's stock and prices, in a `looked` event. */
  command('look', { shopper: name, shop: name }),
  /** A player buys items from a shop. */
  command('buy', { shopper: name, shop: name, ...whichItems }),
  /** A player sells items to a shop: ones that it holds, or `items` from the game's own inventory. */
  command('sell', { shopper: name, shop: name, ...whichItems, items: z.optional(z.array(newItem)) }),
] as const;

/** A command of one type, checked and with its defaults filled in. */
export type TradeCommand<Type extends string> = Checked<typeof TRADE_COMMANDS, Type>;

export type TradeHandlers<Type extends z.output<(typeof TRADE_COMMANDS)[number]>['type']> = Pick<
  Handlers<typeof TRADE_COMMANDS>,
  Type
>;
