// The settings of goods, shops and shoppers. Each system's own section is defined in its folder.

import * as z from 'zod/mini';
import { about, between, cell, nameOf, table, whole } from '../../schema/fields.js';
import { calendarSchema } from '../engine/settings.js';
import type { TownWorld } from '../people/settings.js';
import { personalityFields, populationFields, residentFields, townSections, tripFields } from '../people/settings.js';
import {
  dayCount,
  group,
  hourSpan,
  label,
  looks,
  option,
  personalityName,
  points,
  range,
  setting,
  share,
} from '../schema/fields.js';
import {
  amount,
  balance,
  count,
  FOREVER,
  goodName,
  goodOrTag,
  MOST_TAGS,
  margin,
  quality,
  shopName,
} from './fields.js';
import type { needsSchema } from './systems/needs/schema.js';

const topUp = {
  below: about('A shopper sets out when it has fewer than this.', count),
  upTo: about('Once out, it buys until it has this many.', count),
};

const want = z.strictObject({
  ...topUp,
  ifAffordable: setting('It sets out only with more cash than the base price.', z.boolean(), false),
});

const anyText = z.string().check(z.minLength(1));

const preferenceFields = {
  wants: option(
    'What it goes for, by good or tag. Each adds to or replaces the usual want of that name.',
    table(want, goodOrTag),
  ),
  tastes: option(
    'What goods are worth to it, by good or tag, as a multiple of their worth to others. At 0 it never buys them.',
    table(between(0, 100), goodOrTag),
  ),
  budget: option('The most that it spends in a day.', amount),
};

const good = z.strictObject({
  ...looks,
  tags: option(
    'The kinds of thing that it is, such as food. Needs, wants and tastes can name a tag.',
    z.array(anyText).check(z.maxLength(MOST_TAGS)),
  ),
  price: about('The base price, which is what a shop pays.', between(0.01, 1_000_000)),
  lifetime: setting(
    'The days that an item of quality 50 lasts once it is sold. The default is forever.',
    dayCount,
    FOREVER,
  ),
  shelf: setting('How many a shop has room for.', whole(1, 10_000), 10),
  reserve: setting('A shop buys it only while its cash is above this.', amount, 0),
  restocked: setting('Whether shops can buy it in. If not, only the host supplies it.', z.boolean(), true),
  start: setting('How many part-used ones each shopper starts with.', count, 0),
  judged: setting('Whether its seller is judged by how long it lasted.', z.boolean(), false),
  want: option('When shoppers go for it, and how many they buy. Without this or `wants`, they never do.', want),
  store: option(
    'What it must be kept in. Without that, what is left spoils each night, and these amounts replace those of `want`.',
    z.strictObject({ in: about('The good that keeps it, such as a fridge.', goodName), ...topUp }),
  ),
});

const personality = z.strictObject({
  ...personalityFields,
  ...preferenceFields,
  prefers: option('The standard of shop that it likes.', z.string()),
  bonus: setting('What a shop of that standard adds to its score.', points, 0),
  curiosity: option('Its own chance of going to see another shop; 1 sees them all.', share),
});

export const shopSchema = z.strictObject({
  label,
  personality: about("The keeper's personality.", personalityName),
  keeper: setting(
    'Who runs it: fixed holds its margin, merchant seeks profit, and player leaves prices and stock to the host.',
    z.enum(['fixed', 'merchant', 'player']),
    'fixed',
  ),
  at: about('The cell where the keeper stands. The counter is the next cell, and the queue runs on from it.', cell),
  facing: setting('The side that the counter is on.', z.enum(['north', 'east', 'south', 'west']), 'south'),
  quality: setting('The range of quality of what it buys in.', range(quality), [50, 50]),
  margin: setting('The percentage that it adds to what it pays.', margin, 20),
  standard: option('The kind of shop that it is known as, such as cheap.', z.string()),
  cash: setting('Its opening cash.', balance, 2000),
  rent: option('Its own nightly rent.', amount),
  open: setting('Whether it opens at all.', z.boolean(), true),
  hours: option('Its own opening hours. They may pass midnight. Needs a clock.', hourSpan),
  shut: option("Its own closed days, in place of the calendar's.", z.array(z.string())),
  keptBy: option(
    'The resident who keeps it. It serves only while that resident is there.',
    nameOf('shopper', 'shoppers'),
  ),
  sells: option('The goods or tags that it stocks; all of them if left out.', z.array(goodOrTag)),
});

const purse = {
  cash: option('Its cash at the start.', balance),
  income: option('What it earns each night.', amount),
};

export const shopperSchema = z.strictObject({
  ...residentFields,
  ...purse,
  ...preferenceFields,
  relationships: option('How it feels about each shop at the start.', table(points, shopName)),
  items: option('How many of each good it starts with, in place of the usual.', table(count, goodName)),
});

const shopping = group('How a trip goes.', {
  ...tripFields,
  order: setting('The goods or tags that a shopper spends on first. The others follow, by id.', z.array(goodOrTag), []),
  curiosity: setting('The chance of going to see another shop after each one.', share, 0.4),
  knownShops: setting('How many shops a shopper chooses among: the nearest to its home.', whole(1, 30), 8),
  queue: setting('The places in a queue, the counter included.', whole(1, 1000), 10),
  queueAgain: setting(
    'Whether a shopper that has just looked at a shop must queue again to buy there.',
    z.boolean(),
    true,
  ),
});

const items = group('What quality means.', {
  good: setting('An item of this quality or more is good.', quality, 65),
  bad: setting('An item of this quality or less is bad.', quality, 35),
  lifetime: setting('Percent of the base lifetime at quality 0 and at 100.', range(whole(0, 10_000)), [50, 150]),
  worth: option(
    'Percent of the base price that an item is worth at quality 0 and at 100. If left out, quality does not count.',
    range(whole(1, 10_000)),
  ),
  judgment: group("What a judged item's seller gets for each day by which it outlasts the base lifetime.", {
    good: setting('For a good item. It never counts against the seller.', points, 2),
    middling: setting('For a middling item.', points, 0.5),
    bad: setting('For a bad item. It never counts for the seller.', points, 1),
  }),
});

const money = group('What comes in and goes out each night.', {
  sign: option('The currency sign to show.', z.string()),
  cash: setting("A shopper's usual cash at the start.", balance, 500),
  income: setting("A shopper's usual income.", amount, 70),
  upkeep: setting('The share of its cash that a shopper spends elsewhere.', share, 0),
  rent: setting("A shop's usual rent.", amount, 0),
  bankruptAfter: setting('The nights in a row with negative cash that close a shop.', whole(1, 1_000_000), 3),
  buyback: setting('The share of its cost that a shop pays a player for a new item.', share, 0.5),
  glut: option(
    'The share of its worth that a good loses to a shop with twice its usual stock. If left out, 0.4 for merchants and 0 for others.',
    between(0, 0.95),
  ),
});

const population = group('Generated shoppers, besides the named ones.', {
  ...populationFields,
  cash: option('The range of their cash at the start.', range(balance)),
  income: option('The range of their incomes.', range(amount)),
});

/** The sections that every world has, whatever its systems. */
export const coreSections = {
  goods: setting('What is bought and sold, by name.', table(good, anyText), {}),
  wants: option('What every shopper goes for, by good or tag. Any good with the tag will do.', table(want, goodOrTag)),
  personalities: about('The kinds of shopper and keeper, by name.', table(personality)),
  shops: setting('The shops, by id.', table(shopSchema), {}),
  shoppers: setting('The named shoppers, by id.', table(shopperSchema), {}),
  population,
  calendar: calendarSchema,
  shopping,
  items,
  money,
  ...townSections,
};

/** A checked world, with the sections that the economy reads outside its systems. */
export type EconomyWorld = z.output<z.ZodMiniObject<typeof coreSections>> & {
  readonly needs: z.output<typeof needsSchema>;
  readonly places?: TownWorld['places'];
  readonly routines?: TownWorld['routines'];
};

export type PreferenceSpec = z.output<z.ZodMiniObject<typeof preferenceFields>>;
export type ShopSpec = z.output<typeof shopSchema>;
export type ShopperSpec = z.output<typeof shopperSchema>;
