import * as z from 'zod/mini';
import { about, between, nameOf, table, whole } from '../../../../schema/fields.js';
import type { SettingsOf } from '../../../engine/system.js';
import { label, name, option, range, section, setting, share, weight } from '../../../schema/fields.js';
import { amount, goodName, shopName } from '../../fields.js';

export const MOST_RECIPES = 1000;

const resident = nameOf('shopper', 'shoppers');
const amounts = table(whole(1, 10_000), goodName);

const recipe = z.strictObject({
  label,
  uses: setting('The goods that one batch uses up.', amounts, {}),
  makes: about('The goods that one batch makes.', amounts),
  hours: about('The hours of work in one batch.', between(0, 10_000)),
});

const business = z.strictObject({
  recipes: setting('What it makes, by name. Earlier ones get the hours of work first.', z.array(name), []),
  staff: setting('Who works there at the start.', z.array(resident), []),
  positions: option('How many it employs; as many as `staff` if left out.', whole(0, 10_000)),
  wage: option('What it pays for an hour, in place of the usual.', amount),
  at: setting(
    'Places where its staff earn their wage, besides the shop itself.',
    z.array(nameOf('place', 'places')),
    [],
  ),
  routine: option(
    'The routine that it gives to somebody that it hires. Without one, it hires nobody new.',
    nameOf('routine', 'routines'),
  ),
  owners: setting(
    'Who shares its profits, and lends it wages when it is short. With none, its staff share them.',
    z.array(resident),
    [],
  ),
  landlord: option('Who gets its rent. Without one, the rent leaves the market.', resident),
  services: setting('Its weight in sharing out what people spend on `services`.', weight, 0),
  cover: option('Its own days of demand to keep in stock.', between(0.1, 1000)),
});

const carter = z.strictObject({
  capacity: setting('How many items its cart holds.', whole(1, 10_000), 30),
  gain: setting('The least percentage that it must expect to gain on an item.', between(0, 1000), 10),
});

export const workSchema = section('Shops make goods, buy from each other and pay wages. Needs `routines`.', {
  recipes: setting('Ways to turn goods and hours into goods, by name.', table(recipe), {}),
  businesses: setting('The shops that employ, make or resell, by id.', table(business, shopName), {}),
  carters: setting(
    'Shoppers who trade between the shops that their routines visit, by id.',
    table(carter, resident),
    {},
  ),
  wage: setting('The usual pay for an hour.', amount, 1),
  quitAfter: setting('The working days in a row without full pay after which somebody quits.', whole(1, 1_000_000), 4),
  idle: option('The routine of somebody who has quit.', nameOf('routine', 'routines')),
  reach: option(
    'The most cells, in a straight line, from which a business buys. Any distance if left out.',
    between(0, 1_000_000),
  ),
  cover: setting('The days of demand that a business keeps in stock.', between(0.1, 1000), 3),
  scarcity: setting(
    'What a good is worth to a business with a glut and with none, as multiples of its usual worth.',
    range(between(0.01, 100)),
    [0.7, 1.8],
  ),
  reserve: setting(
    'The days of wages and rent that a business keeps in hand. It may also go that far into debt for inputs.',
    between(0, 1000),
    10,
  ),
  payout: setting('The share of the rest that it pays out each night.', share, 0.1),
  services: setting(
    'The share of its cash that a shopper spends each night with the businesses that have `services`.',
    share,
    0,
  ),
});

export type WorkSettings = SettingsOf<typeof workSchema>;
export type BusinessSpec = z.output<typeof business>;

export interface WorkEvents {
  /** A business finished a night's batches of one recipe. */
  produced: {
    shop: string;
    recipe: string;
    used: Readonly<Record<string, number>>;
    made: Readonly<Record<string, number>>;
  };
  /** A business bought from another shop or from a carter. With no `from`, it bought from the wholesaler. */
  supplied: { from: string | null; to: string; good: string; count: number; cost: number };
  /** Somebody was hired or quit. */
  jobChanged: { shopper: string; from: string | null; to: string | null };
  wageUnpaid: { shopper: string; shop: string; amount: number };
}
