// The form of a market's save. What a city has many of is stored in tables, by column. Everything is named by id.

import * as z from 'zod/mini';
import type { SaveFormat } from '../../core/save.js';
import { between, cell, id, whole } from '../../schema/fields.js';
import type { Economy } from '../economy/economy.js';
import { quality } from '../economy/fields.js';
import { shopperSchema, shopSchema } from '../economy/settings.js';
import { hostData, name } from '../schema/fields.js';
import { cents, figure, HUGE, nameOrNull, stream, tally } from '../schema/saved.js';
import { tableSchema } from './columns/table.js';
import { fromVersion1 } from './migrations.js';

export const FORMAT: SaveFormat<'market'> = { kind: 'market', migrations: [fromVersion1] };

const timeOrNever = whole(-1, HUGE);
/** Each system's own part, under its name. */
const systems = z.record(name, z.unknown());

/** Quality, lifetime, age, cents paid, seller and brand; and the host's id, worth, price and data, if it has any. */
const item = z.tuple([
  quality,
  tally,
  tally,
  tally,
  nameOrNull,
  nameOrNull,
  z.optional(z.tuple([nameOrNull, z.nullable(whole(1, HUGE)), z.nullable(tally), z.nullable(hostData)])),
]);

/** Who is in the market. Only one that came by command, or as a newcomer, has its spec saved. */
export const savedShopEntry = z.strictObject({ id, spec: z.optional(shopSchema) });
export const savedShopperEntry = z.strictObject({ id, spec: z.optional(shopperSchema) });
/** The same, for writing: a spec is kept whole. */
export const anyEntry = z.strictObject({ id, spec: z.optional(z.unknown()) });

/** Minds are saved and restored so many at a time, so that a city's are never all copied at once. */
export const MINDS_AT_ONCE = 256;

/** One shopper's place in its brain, which the brain checks. */
export const savedMindState = z.array(z.unknown());

const savedShop = z.strictObject({
  random: stream,
  keeper: z.enum(['fixed', 'merchant', 'player']),
  cash: cents,
  openingCash: cents,
  closedOn: z.nullable(tally),
  replaced: z.boolean(),
  nightsInDebt: tally,
  sales: tally,
  revenue: tally,
  /** Good, cost, margin, price and items. */
  shelves: z.array(z.tuple([name, whole(1, HUGE), between(-100, HUGE), tally, z.array(item)])),
  queue: z.array(name),
  systems,
});

const trip = z.strictObject({
  activity: z.enum(['home', 'walking', 'waiting', 'queueing', 'counter', 'lingering', 'away']),
  at: cell,
  to: cell,
  purpose: z.enum(['look', 'buy', 'meet', 'home']),
  target: nameOrNull,
  since: tally,
  until: timeOrNever,
  movedUp: timeOrNever,
  cameBack: timeOrNever,
  rejoined: z.boolean(),
  thwarted: z.boolean(),
  thinking: z.boolean(),
  detained: z.boolean(),
  unfinished: z.boolean(),
  /** The host is to report its arrival. */
  hostWalk: z.boolean(),
  /** Shop and whether it was fruitless; then good, stock, price, brand, planned count, and the charge if that differs. */
  visits: z.array(
    z.tuple([name, z.boolean(), z.array(z.tuple([name, tally, tally, nameOrNull, tally, z.optional(tally)]))]),
  ),
});

const savedShopper = z.strictObject({
  random: stream,
  cash: cents,
  spent: z.optional(tally),
  items: z.array(z.tuple([name, z.array(item)])),
  relationships: z.array(z.tuple([name, figure])),
  favorite: nameOrNull,
  /** In mid-night: shop, change, verdict and good. */
  feelings: z.optional(z.array(z.tuple([name, figure, name, nameOrNull]))),
  /** Day, errand, inputs, and the wants that it was short of. */
  choice: z.nullable(z.tuple([whole(1, HUGE), z.enum(['look', 'buy']), z.array(z.number()), z.array(name)])),
  /** Left out for one that is at home with its day's business done. */
  trip: z.optional(trip),
  systems,
});

const names = z.array(name);

/** A system that uses the public interface. Only a game's own has `lends`. A `missing` one has nothing else. */
const savedPlugin = z.strictObject({
  state: z.optional(z.unknown()),
  random: z.optional(stream),
  lends: z.optional(z.strictObject({ conditions: names, actions: names, measures: names, commands: names })),
  missing: z.optional(z.boolean()),
});

/** Each roster lists its members in the same order as the table of their state. */
export const savedMarket = z.strictObject({
  world: z.unknown(),
  seed: z.int(),
  now: tally,
  carry: between(-0.01, 1),
  phase: z.enum(['early', 'day', 'night']),
  phaseBegan: tally,
  today: whole(1, HUGE),
  totals: z.strictObject({ trips: tally, sales: tally, missedMeals: tally, moneyIn: cents, moneyOut: cents }),
  /** The names of the score terms that choices were recorded with. */
  terms: z.array(name),
  shopRoster: tableSchema,
  shopperRoster: tableSchema,
  shops: tableSchema,
  shoppers: tableSchema,
  /** Each shopper's place in its brain. */
  minds: z.array(
    z.strictObject({ brain: name, shoppers: z.array(name), header: z.record(name, z.unknown()), states: tableSchema }),
  ),
  /** Alarms in the order that they will ring: the kind of owner, its id, and the time. */
  agenda: z.array(z.tuple([name, name, tally])),
  queued: z.array(z.unknown()),
  queuedBySystems: z.array(z.unknown()),
  systems,
  plugins: z.record(name, savedPlugin),
});

/** The rows of the tables, with the parts that this run's systems save. */
export function rowSchemas({ shopParts, shopperParts }: Economy): {
  shop: z.ZodMiniType<SavedShop>;
  shopper: z.ZodMiniType<SavedShopper>;
} {
  return {
    shop: z.extend(savedShop, { systems: shopParts.schema() }),
    shopper: z.extend(savedShopper, { systems: shopperParts.schema() }),
  };
}

export type SavedItem = z.output<typeof item>;
export type SavedTrip = z.output<typeof trip>;
export type SavedShop = z.output<typeof savedShop>;
export type SavedShopper = z.output<typeof savedShopper>;
export type SavedMarket = z.output<typeof savedMarket>;

type PlainTripFields = Omit<SavedTrip, 'at' | 'to' | 'target' | 'hostWalk' | 'visits'>;

/** The fields that a trip and its saved form have in common. They are named, so that no other can slip into a save. */
export function plainFieldsOf(from: PlainTripFields): PlainTripFields {
  const { activity, purpose, since, until, movedUp, cameBack, rejoined, thwarted, thinking, detained, unfinished } =
    from;
  return { activity, purpose, since, until, movedUp, cameBack, rejoined, thwarted, thinking, detained, unfinished };
}
