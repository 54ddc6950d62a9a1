import * as z from 'zod/mini';
import type { Point } from '../../nav/index.js';
import { between, cell, id, type Written, whole } from '../../schema/fields.js';
import { amount, balance, count, dayCount, margin, points, quality } from '../fields.js';
import { shopperSchema, shopSchema } from '../schema.js';

const name = z.string();
const days = whole(1, 1_000_000);

/** What is left out is as for a new item of quality 50. `id` is the host's own, and follows the item everywhere. */
const newItem = z.strictObject({
  id: z.optional(name),
  quality: z.optional(quality),
  lifetime: z.optional(dayCount),
  age: z.optional(dayCount),
  brand: z.optional(name),
});

/** Picks items by the host's ids, or else the oldest `count` of them. */
const whichItems = { good: name, count: z.optional(count), ids: z.optional(z.array(name)) };

/** Code has points and files have cells, and a command may come from either. It is echoed with the cell. */
const place = z.union(
  [cell, z.pipe(z.object({ x: between(-0.5, 1e9), y: between(-0.5, 1e9) }), z.transform(cellAt))],
  'must be a point, written as { x, y } or [x, y].',
);

function cellAt({ x, y }: Point): [number, number] {
  return [Math.round(x) + 0, Math.round(y) + 0];
}

function command<const Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const commandSchema = z.discriminatedUnion('type', [
  command('addShopper', { id, ...shopperSchema.shape, home: z.optional(place) }),
  command('removeShopper', { shopper: name }),
  command('addShop', { id, ...shopSchema.shape, at: place }),
  command('removeShop', { shop: name }),
  command('setCash', { owner: name, cash: balance }),
  command('setItems', { owner: name, good: name, count }),
  command('putItems', { owner: name, good: name, items: z.array(newItem) }),
  command('takeItems', { owner: name, ...whichItems }),
  command('setRelationship', { shopper: name, shop: name, value: points }),
  command('setOpen', { shop: name, open: z.boolean() }),
  command('setPrice', { shop: name, good: name, price: amount }),
  command('setMargin', { shop: name, margin }),
  command('setKeeper', { shop: name, keeper: z.enum(['fixed', 'merchant', 'player']) }),
  command('order', { shop: name, good: name, count }),
  command('endDay', {}),
  command('borrow', { shopper: name }),
  command('giveBack', { shopper: name, at: z.optional(place) }),
  command('arrive', { shopper: name }),
  command('look', { shopper: name, shop: name }),
  command('buy', { shopper: name, shop: name, ...whichItems }),
  command('sell', { shopper: name, shop: name, ...whichItems, items: z.optional(z.array(newItem)) }),
  command('talk', { shopper: name, to: name }),
  command('startRumor', {
    shopper: name,
    to: name,
    shop: z.optional(name),
    good: z.optional(name),
    brand: z.optional(name),
    value: between(-1, 1),
  }),
  command('answer', { shop: name, answer: z.enum(['accept', 'refuse', 'counter']), price: z.optional(amount) }),
  command('setBrand', { shop: name, brand: name }),
  command('shortage', { good: name, days, supply: z.optional(between(0, 1)), cost: z.optional(between(1, 100)) }),
  command('festival', { days, demand: z.optional(between(1, 10)) }),
]);

/** Something that the host does to a market, as plain data. An `owner` is the id of a shop or of a shopper. */
export type MarketCommand = Written<z.input<typeof commandSchema>>;

/** A command of one type, checked and with its defaults filled in. */
export type Command<Type extends MarketCommand['type']> = Extract<z.output<typeof commandSchema>, { type: Type }>;
