import * as z from 'zod/mini';
import { between, id } from '../../../schema/fields.js';
import type { Handlers } from '../../engine/engine.js';
import type { Checked } from '../../schema/command.js';
import { command, place } from '../../schema/command.js';
import { dayCount, hostData, name, points } from '../../schema/fields.js';
import { amount, balance, count, MOST_ITEM_DATA, MOST_MONEY, margin, quality } from '../fields.js';
import { shopperSchema, shopSchema } from '../settings.js';

const itemData = hostData.check(
  z.refine(
    (data) => JSON.stringify(data).length <= MOST_ITEM_DATA,
    `must be at most ${MOST_ITEM_DATA} characters as JSON.`,
  ),
);

/** What is left out is as for a new item of quality 50. `id` is the host's own, and follows the item everywhere. */
const newItem = z.strictObject({
  id: z.optional(name),
  quality: z.optional(quality),
  lifetime: z.optional(dayCount),
  age: z.optional(dayCount),
  brand: z.optional(name),
  worth: z.optional(between(0.01, MOST_MONEY)),
  price: z.optional(amount),
  data: z.optional(itemData),
});

/** Picks items by the host's ids, or else the oldest `count` of them. */
const whichItems = { good: name, count: z.optional(count), ids: z.optional(z.array(name)) };

/** An `owner` is the id of a shop or of a shopper. */
export const TRADE_COMMANDS = [
  command('addShopper', { id, ...shopperSchema.shape, home: z.optional(place) }),

  command('addShop', { id, ...shopSchema.shape, at: place }),
  command('removeShop', { shop: name }),
  command('setCash', { owner: name, cash: balance }),
  command('setItems', { owner: name, good: name, count }),
  command('putItems', { owner: name, good: name, items: z.array(newItem) }),
  command('takeItems', { owner: name, ...whichItems }),
  command('pay', { from: name, to: name, amount, reason: z.optional(name) }),
  command('give', { from: name, to: name, ...whichItems }),
  command('setRelationship', { shopper: name, shop: name, value: points }),
  command('setOpen', { shop: name, open: z.boolean() }),
  command('setPrice', { shop: name, good: name, price: amount, ids: z.optional(z.array(name)) }),
  command('setMargin', { shop: name, margin }),
  command('setKeeper', { shop: name, keeper: z.enum(['fixed', 'merchant', 'player']) }),
  command('look', { shopper: name, shop: name }),
  command('buy', { shopper: name, shop: name, ...whichItems }),
  command('sell', { shopper: name, shop: name, ...whichItems, items: z.optional(z.array(newItem)) }),
] as const;

/** A command of one type, checked and with its defaults filled in. */
export type TradeCommand<Type extends string> = Checked<typeof TRADE_COMMANDS, Type>;

export type TradeHandlers<Type extends z.output<(typeof TRADE_COMMANDS)[number]>['type']> = Pick<
  Handlers<typeof TRADE_COMMANDS>,
  Type
>;
