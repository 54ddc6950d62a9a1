// What a merchant writes down, and what it learns from that. All of it is said or done at its own counter.

import * as z from 'zod/mini';
import { between, whole } from '../../../../schema/fields.js';
import { name, share } from '../../../schema/fields.js';
import { tally } from '../../../schema/saved.js';
import type { LostSaleReason } from '../../events.js';
import type { Shelf, Shop } from '../../shops/shop.js';
import type { Outlook } from './forecast.js';
import { expectedSales, willingShare, wonShare } from './forecast.js';
import type { Watch } from './rivals.js';

/** Its first guess at the price that half would refuse, as a multiple of the base price. */
const FIRST_CEILING = 1.9;
/** The most that one day's evidence moves each estimate, as a share of it. */
const LEARNING = { ceiling: 0.08, appeal: 0.02, contested: 0.1, pace: 0.15, crowding: 0.3 } as const;
/** Evidence is weighed against this many imagined customers, so that one or two prove little. */
const CAUTION = 3;
/** The share by which `appeal` and `contested` drift back to 1 in a day. */
const FORGETTING = 0.005;
const CONTESTED = [0.2, 1] as const;
const APPEAL = [0.7, 2] as const;
/** Somebody who is short of cash counts for this share of a customer, since it asks again each day while it saves. */
const PENNILESS = 0.15;
/** A price that fewer than this share would pay says too little about how many want the good. */
const FEW = 0.05;
/** A pace of fewer than this many a day is none. */
const TRICKLE = 0.001;

/** One good's page. The first four count today's customers and items. */
export interface Page {
  asked: number;
  refused: number;
  sold: number;
  missed: number;
  /** A running mean of what it sold or could have sold in a trading day. */
  pace: number;
  /** The same, had nobody refused the price. */
  interest: number;
  daysUnsold: number;
  ceiling: number;
  /** How much more than its rivals it can charge and still get an equal share, as a multiple. */
  appeal: number;
  /** The share of the trade that a low enough price would win. The rest is loyal to rivals. */
  contested: number;
  /** How many it has chosen to have in stock. Any more are a glut. */
  usual: number;
  /** The multiple by which a glut or a shortage has moved the price of a good that no household buys. */
  swing: number;
  /** What last night's price was chosen from. */
  outlook: Outlook | null;
}

export interface Ledger {
  /** By the good's index. */
  readonly pages: readonly Page[];
  /** Today's customers, and those of them who had a full queue behind them. */
  served: number;
  rushed: number;
  /** The share who had, which rises at once and falls slowly. At 1, a lower price could bring no more people to the counter. */
  crowding: number;
  watches: readonly Watch[];
}

export function newLedger({ shelves }: Shop): Ledger {
  const pages = shelves.map(({ good, items }) => ({
    asked: 0,
    refused: 0,
    sold: 0,
    missed: 0,
    pace: 0,
    interest: 0,
    daysUnsold: 0,
    ceiling: FIRST_CEILING * good.price,
    appeal: 1,
    contested: 1,
    usual: Math.min(items.length, good.shelf),
    swing: 1,
    outlook: null,
  }));
  return { pages, served: 0, rushed: 0, crowding: 0, watches: [] };
}

/** A customer has asked for so many, and perhaps said why it will not have them. */
export function noteRequest(page: Page, count: number, objection: LostSaleReason | null): void {
  const weight = objection === 'noCash' ? PENNILESS : 1;
  page.asked += weight;
  if (objection === 'soldOut') page.missed += count;
  else if (objection) page.refused += weight;
}

/** Nothing has happened to this good lately, so a night has nothing to work out. Most of a loot shop is like this. */
export function isAtRest({ asked, sold, missed, pace, swing, usual, outlook }: Page, { items }: Shelf): boolean {
  return asked + sold + missed + pace === 0 && swing === 1 && items.length <= usual && outlook === null;
}

export function closeDay(ledger: Ledger): void {
  const today = ledger.rushed / (ledger.served || 1);
  ledger.crowding = Math.max(today, ledger.crowding + LEARNING.crowding * (today - ledger.crowding));
  ledger.served = 0;
  ledger.rushed = 0;
}

/**
 * Sales that beat the forecast mean that people like the shop more than it thought, or that more of them can be won at
 * all. The nearer it believed itself to having won them all, the more it puts the surprise down to the second.
 */
function learnStanding(page: Page, outlook: Outlook, price: number, trade: number): void {
  const forecast = expectedSales(price, outlook);
  const surprise = (trade - forecast) / (trade + forecast + CAUTION);
  const won = wonShare(price, outlook);
  const moved = (value: number, rate: number, [least, most]: readonly [number, number]): number =>
    Math.max(least, Math.min(most, value * (1 + rate * surprise) + FORGETTING * (1 - value)));
  page.appeal = moved(page.appeal, LEARNING.appeal * (1 - won), APPEAL);
  page.contested = moved(page.contested, LEARNING.contested * won, CONTESTED);
}

/**
 * More refusals than it expected lower its idea of what people will pay, and fewer raise it. While goods are
 * scarce people go wherever there are any, which says nothing of its standing.
 */
export function closePage(page: Page, { price, good, items }: Shelf, isScarce: boolean): void {
  const willing = willingShare(price, page.ceiling);
  const surprise = (page.asked * (1 - willing) - page.refused) / (page.asked + CAUTION);
  page.ceiling = Math.max(good.price, page.ceiling * (1 + LEARNING.ceiling * surprise));
  const trade = page.sold + page.missed;
  if (page.outlook && page.outlook.par > 0 && !isScarce) learnStanding(page, page.outlook, price, trade);
  page.pace += LEARNING.pace * (trade - page.pace);
  if (page.pace < TRICKLE) page.pace = 0;
  page.interest += LEARNING.crowding * (trade / Math.max(FEW, willing) - page.interest);
  page.daysUnsold = page.sold > 0 || items.length === 0 ? 0 : page.daysUnsold + 1;
  page.asked = 0;
  page.refused = 0;
  page.sold = 0;
  page.missed = 0;
}

const size = between(0, 1e18);
const positive = between(0.001, 1e18);
const savedOutlook = z.strictObject({
  price: size,
  least: size,
  most: size,
  worth: size,
  ceiling: positive,
  par: size,
  demand: size,
  reach: z._default(size, 1e18),
  room: positive,
  rivalry: whole(1, 30),
});
const savedPages = z.array(
  z.tuple([
    name,
    z.strictObject({
      asked: size,
      refused: size,
      sold: tally,
      missed: tally,
      pace: size,
      interest: z._default(size, 0),
      daysUnsold: tally,
      ceiling: positive,
      appeal: between(...APPEAL),
      contested: z._default(between(...CONTESTED), 1),
      usual: z.optional(tally),
      swing: z._default(positive, 1),
      outlook: z.nullable(savedOutlook),
    }),
  ]),
);
const savedBooks = z.strictObject({
  pages: savedPages,
  served: tally,
  rushed: tally,
  crowding: share,
  watches: z.array(z.tuple([name, tally, tally])),
});

/** A page from a save of version 1 lacks the fields that have defaults. */
export const savedLedger = z.nullable(savedBooks);

type SavedLedger = z.output<typeof savedLedger>;

function writeOutlook(outlook: Outlook): z.output<typeof savedOutlook> {
  const { price, least, most, worth, ceiling, par, demand, reach, room, rivalry } = outlook;
  return { price, least, most, worth, ceiling, par, demand, reach, room, rivalry };
}

export function writeLedger({ shelves }: Shop, ledger: Ledger | undefined): SavedLedger {
  if (!ledger) return null;
  const { served, rushed, crowding, watches } = ledger;
  const pages = shelves.map(({ good }): z.output<typeof savedPages>[number] => {
    const {
      asked,
      refused,
      sold,
      missed,
      pace,
      interest,
      daysUnsold,
      ceiling,
      appeal,
      contested,
      usual,
      swing,
      outlook,
    } = ledger.pages[good.index];
    const page = { asked, refused, sold, missed, pace, interest, daysUnsold, ceiling, appeal, contested, usual, swing };
    return [good.id, { ...page, outlook: outlook && writeOutlook(outlook) }];
  });
  return { pages, served, rushed, crowding, watches: watches.map((each) => [each.shop, each.posted, each.nightsHeld]) };
}

export function readLedger(shop: Shop, saved: NonNullable<SavedLedger>): Ledger {
  const ledger = newLedger(shop);
  const pages = new Map(saved.pages);
  for (const { good } of shop.shelves) Object.assign(ledger.pages[good.index], pages.get(good.id));
  const { served, rushed, crowding } = saved;
  const watches = saved.watches.map(([id, posted, nightsHeld]) => ({ shop: id, posted, nightsHeld }));
  return { pages: ledger.pages, served, rushed, crowding, watches };
}
