// The form of a market's save. What a city has many of is written as tuples. Everything is named by id.
import * as z from 'zod/mini';
import { DenizenError, formatProblem, type Problem } from '../../core/errors.js';
import type { SaveFormat } from '../../core/save.js';
import { tryCheck } from '../../schema/check.js';
import { between, cell, id, whole } from '../../schema/fields.js';
import { commandSchema } from '../commands/schema.js';
import { quality } from '../fields.js';
import { shopperSchema, shopSchema } from '../schema.js';

export const FORMAT: SaveFormat<'market'> = { kind: 'market', migrations: [] };

/** Far beyond any real run, and far enough below 2^53 that adding to it stays exact. */
const HUGE = 4e15;

export const tally = whole(0, HUGE);
export const cents = whole(-HUGE, HUGE);
export const figure = between(-HUGE, HUGE);
export const name = z.string();
export const nameOrNull = z.nullable(name);
const timeOrNever = whole(-1, HUGE);
export const stream = z.tuple([z.int32(), z.int32()]);
/** Each system's own part, under its name. */
const systems = z.record(name, z.unknown());

/** Quality, lifetime, age, cents paid, seller, brand and the host's id. */
const item = z.tuple([quality, tally, tally, tally, nameOrNull, nameOrNull, nameOrNull]);

export const savedShop = z.strictObject({
  id,
  spec: z.optional(shopSchema),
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
  /** Shop and whether it was fruitless; then good, stock, price, brand and planned count. */
  visits: z.array(z.tuple([name, z.boolean(), z.array(z.tuple([name, tally, tally, nameOrNull, tally]))])),
});

export const savedShopper = z.strictObject({
  id,
  spec: z.optional(shopperSchema),
  random: stream,
  cash: cents,
  items: z.array(z.tuple([name, z.array(item)])),
  relationships: z.array(z.tuple([name, figure])),
  favorite: nameOrNull,
  /** Day, errand, inputs, and the goods that it lacked. */
  choice: z.nullable(z.tuple([whole(1, HUGE), z.enum(['look', 'buy']), z.array(z.number()), z.array(name)])),
  /** Left out for one that is at home with its day's business done. */
  trip: z.optional(trip),
  systems,
});

/** Shops and shoppers are checked one at a time, so that a city is never copied whole. */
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
  shops: z.array(z.unknown()),
  shoppers: z.array(z.unknown()),
  /** Each shopper's place in its brain. */
  minds: z.array(z.strictObject({ brain: name, shoppers: z.array(name), states: z.unknown() })),
  /** Alarms in the order that they will ring. Null is the calendar. */
  agenda: z.array(z.tuple([nameOrNull, tally])),
  queued: z.array(commandSchema),
  systems,
});

export type SavedItem = z.output<typeof item>;
export type SavedTrip = z.output<typeof trip>;
export type SavedShop = z.output<typeof savedShop>;
export type SavedShopper = z.output<typeof savedShopper>;
export type SavedMarket = z.output<typeof savedMarket>;

export function damaged(fault: string, cause?: unknown): never {
  throw new DenizenError('bad-save', `This save is damaged: ${fault}`, { cause });
}

export function readPart<Schema extends z.ZodMiniType>(
  schema: Schema,
  data: unknown,
  path: Problem['path'],
): z.output<Schema> {
  const { value, problems } = tryCheck(schema, data);
  if (problems.length === 0) return value as z.output<Schema>;
  return damaged(formatProblem({ ...problems[0], path: [...path, ...problems[0].path] }));
}
