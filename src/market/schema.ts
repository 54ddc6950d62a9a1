// The settings of a market world. Each system's own section is defined in its folder.
import * as z from 'zod/mini';
import { LIMITS } from '../core/limits.js';
import { about, between, cell, nameOf, table, whole, worldHeader } from '../schema/fields.js';
import { mapSchema } from '../schema/map.js';
import { mindSchema, statesSchema } from '../schema/mind.js';
import {
  amount,
  balance,
  count,
  dayCount,
  duration,
  goodName,
  group,
  hour,
  label,
  looks,
  MOST_SECONDS,
  margin,
  option,
  personalityName,
  points,
  quality,
  range,
  setting,
  share,
  shopName,
} from './fields.js';
import { attitudesSchema } from './systems/attitudes/schema.js';
import { brandsSchema } from './systems/brands/schema.js';
import { fadingSchema } from './systems/fading/schema.js';
import { goalsSchema } from './systems/goals/schema.js';
import { gossipSchema } from './systems/gossip/schema.js';
import { hagglingSchema } from './systems/haggling/schema.js';
import { merchantsSchema } from './systems/merchants/schema.js';
import { needsSchema } from './systems/needs/schema.js';
import { newcomersSchema } from './systems/newcomers/schema.js';
import { restockingSchema } from './systems/restocking/schema.js';
import { societySchema } from './systems/society/schema.js';
import { speechSchema } from './systems/speech/schema.js';
import { thriftSchema } from './systems/thrift/schema.js';

/** The brain of every shopper that names no other. */
export const USUAL_BRAIN = 'shopper';

const topUp = {
  below: about('A shopper sets out when it has fewer than this.', count),
  upTo: about('Once out, it buys until it has this many.', count),
};

const good = z.strictObject({
  ...looks,
  price: about('The base price, which is what a shop pays.', between(0.01, 1_000_000)),
  lifetime: about('The days that an item of quality 50 lasts once it is sold.', dayCount),
  shelf: setting('How many a shop has room for.', whole(1, 10_000), 10),
  reserve: setting('A shop buys it only while its cash is above this.', amount, 0),
  restocked: setting('Whether shops can buy it in. If not, only the host supplies it.', z.boolean(), true),
  start: setting('How many part-used ones each shopper starts with.', count, 0),
  judged: setting('Whether its seller is judged by how long it lasted.', z.boolean(), false),
  want: option(
    'When shoppers go for it, and how many they buy. Without this they never do.',
    z.strictObject({
      ...topUp,
      ifAffordable: setting('It sets out only with more cash than the base price.', z.boolean(), false),
    }),
  ),
  store: option(
    'What it must be kept in. Without that, what is left spoils each night, and these amounts replace those of `want`.',
    z.strictObject({ in: about('The good that keeps it, such as a fridge.', goodName), ...topUp }),
  ),
});

const brain = option('Its own brain, from `brains`.', nameOf('brain', 'brains', { builtIn: [USUAL_BRAIN] }));

const brainSchema = z.strictObject({
  states: option('States that replace or add to those of the built-in trip, by name.', statesSchema),
  mind: option('A whole mind, to run each morning in place of the built-in trip.', mindSchema),
});

const personality = z.strictObject({
  ...looks,
  prefers: option('The standard of shop that it likes.', z.string()),
  bonus: setting('What a shop of that standard adds to its score.', points, 0),
  affinity: setting('How much it takes to other personalities.', table(points, personalityName), {}),
  curiosity: option('Its own chance of going to see another shop; 1 sees them all.', share),
  brain,
  goesOut: option('The hours between which it likes to set out. Needs a clock.', range(hour)),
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
  hours: option('Its own opening hours. Needs a clock.', range(hour)),
  sells: option('The goods that it stocks; all of them if left out.', z.array(goodName)),
});

const purse = {
  cash: option('Its cash at the start.', balance),
  income: option('What it earns each night.', amount),
};

export const shopperSchema = z.strictObject({
  label,
  personality: about('Its personality.', personalityName),
  ...purse,
  brain,
  home: option('The cell of its door. If left out, it is given one of `homes`.', cell),
  relationships: option('How it feels about each shop at the start.', table(points, shopName)),
  items: option('How many of each good it starts with, in place of the usual.', table(count, goodName)),
  player: option('The host plays it: it has no needs, and acts only by command.', z.boolean()),
});

const clock = z.strictObject({
  dawn: setting('The hour at which the day begins.', hour, 6),
  dusk: setting('The hour that the clock shows when the least length of the day has passed.', hour, 21),
  hours: option('When shops open and shut.', range(hour)),
  closing: option('The hour at which everyone who is still out is sent home.', hour),
});

const calendar = group('The week, and the length of day and night.', {
  week: setting('The names of the days, from day 1.', z.array(z.string()).check(z.minLength(1)), [
    'Monday',
    'Tuesday',
    'Wednesday',
    'Thursday',
    'Friday',
    'Saturday',
    'Sunday',
  ]),
  shut: setting('The days on which no shop opens.', z.array(z.string()), []),
  day: setting('The least seconds in a day. It goes on until the last shopper is home.', duration, 30),
  night: setting('The seconds in a night.', duration, 4),
  longestDay: setting('The seconds after which a day ends whoever is still out.', duration, 86_400),
  clock: option('Hours of the day, for opening times and habits.', clock),
});

const shopping = group('How a trip goes.', {
  order: setting('The goods that a shopper spends on first. The others follow, by id.', z.array(goodName), []),
  curiosity: setting('The chance of going to see another shop after each one.', share, 0.4),
  affinity: setting('The affinity between personalities that name none.', points, 0.75),
  knownShops: setting('How many shops a shopper chooses among: the nearest to its home.', whole(1, 30), 8),
  setOut: setting('Shoppers leave home within this many seconds of opening time.', between(0, MOST_SECONDS), 10),
  speed: setting('Cells walked in a second, on terrain that costs 1.', between(0.01, 1000), 3),
  queue: setting('The places in a queue, the counter included.', whole(1, 1000), 10),
  queueAgain: setting(
    'Whether a shopper that has just looked at a shop must queue again to buy there.',
    z.boolean(),
    true,
  ),
  turn: setting('The seconds that a turn at the counter takes.', duration, 4),
});

const items = group('What quality means.', {
  good: setting('An item of this quality or more is good.', quality, 65),
  bad: setting('An item of this quality or less is bad.', quality, 35),
  lifetime: setting('Percent of the base lifetime at quality 0 and at 100.', range(whole(0, 10_000)), [50, 150]),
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
});

const population = group('Generated shoppers, besides the named ones.', {
  size: setting('How many.', whole(0, LIMITS.shoppers * 1000), 0),
  mix: option('The weight of each personality; all alike if left out.', table(between(0, 1000), personalityName)),
  cash: option('The range of their cash at the start.', range(balance)),
  income: option('The range of their incomes.', range(amount)),
  names: option('Labels to give them, in turn.', z.array(z.string())),
  district: option('Makes a city: the map, with its shops and homes, is repeated for each this many.', whole(1)),
});

/** Each is on when a world has its section. */
export const OPTIONAL_SYSTEMS = {
  thrift: thriftSchema,
  fading: fadingSchema,
  brands: brandsSchema,
  society: societySchema,
  gossip: gossipSchema,
  goals: goalsSchema,
  attitudes: attitudesSchema,
  haggling: hagglingSchema,
  newcomers: newcomersSchema,
  speech: speechSchema,
};

export const marketSchema = z.strictObject({
  ...worldHeader('market'),
  goods: about('What is bought and sold, by name.', table(good)),
  needs: needsSchema,
  personalities: about('The kinds of shopper and keeper, by name.', table(personality)),
  shops: setting('The shops, by id.', table(shopSchema), {}),
  shoppers: setting('The named shoppers, by id.', table(shopperSchema), {}),
  population,
  calendar,
  shopping,
  items,
  money,
  restocking: restockingSchema,
  merchants: merchantsSchema,
  ...OPTIONAL_SYSTEMS,
  brains: setting('Brains by name. The one named shopper is the usual one.', table(brainSchema), {}),
  map: about('The ground that shoppers walk on.', mapSchema({})),
  homes: setting('The doors that shoppers live behind. Several may share one.', z.array(cell).check(z.minLength(1)), [
    [0, 0],
  ]),
  squares: setting('The cells around which people gather.', z.array(cell), []),
});

export type ShopSpec = z.output<typeof shopSchema>;
export type ShopperSpec = z.output<typeof shopperSchema>;
