// What a merchant writes down, and what it learns from that.

import * as z from 'zod/mini';
import { between, whole } from '../../../../schema/fields.js';
import { name } from '../../../schema/fields.js';
import { tally } from '../../../schema/saved.js';
import type { Shelf, Shop } from '../../shops/shop.js';
import type { Outlook } from './forecast.js';
import { expectedSales, willingShare } from './forecast.js';

/** Its first guess at the price that half would refuse, as a multiple of the base price. */
const FIRST_CEILING = 1.9;
/** The most that one day's evidence moves each estimate, as a share of it. */
const LEARNING = { ceiling: 0.08, appeal: 0.03, pace: 0.15 } as const;
/** Evidence is weighed against this many imagined customers, so that one or two prove little. */
const CAUTION = 3;
const APPEAL = [0.7, 2] as const;

/** One good's page. The counts are today's. */
export interface Page {
  asked: number;
  refused: number;
  sold: number;
  missed: number;
  /** A running mean of what it sold or could have sold in a trading day. */
  pace: number;
  daysUnsold: number;
  ceiling: number;
  /** How much more than its rivals it can charge and still get an equal share, as a multiple. */
  appeal: number;
  /** What last night's price was chosen from. */
  outlook: Outlook | null;
}

/** By the good's index. */
export type Ledger = readonly Page[];

export function newLedger({ shelves }: Shop): Ledger {
  return shelves.map(({ good }) => ({
    asked: 0,
    refused: 0,
    sold: 0,
    missed: 0,
    pace: 0,
    daysUnsold: 0,
    ceiling: FIRST_CEILING * good.price,
    appeal: 1,
    outlook: null,
  }));
}

/**
 * More refusals than it expected lower its idea of what people will pay, and fewer raise it. More sales than it
 * forecast mean that people like the shop more than it thought.
 */
export function closePage(page: Page, { price, good, items }: Shelf): void {
  const expected = page.asked * (1 - willingShare(price, page.ceiling));
  const ceiling = page.ceiling * (1 + (LEARNING.ceiling * (expected - page.refused)) / (page.asked + CAUTION));
  page.ceiling = Math.max(good.price, ceiling);
  const trade = page.sold + page.missed;
  if (page.outlook && page.outlook.par > 0) {
    const forecast = expectedSales(price, page.outlook);
    const appeal = page.appeal * (1 + (LEARNING.appeal * (trade - forecast)) / (2 * forecast + CAUTION));
    page.appeal = Math.max(APPEAL[0], Math.min(APPEAL[1], appeal));
  }
  page.pace += LEARNING.pace * (trade - page.pace);
  page.daysUnsold = page.sold > 0 || items.length === 0 ? 0 : page.daysUnsold + 1;
  page.asked = 0;
  page.refused = 0;
  page.sold = 0;
  page.missed = 0;
}

const size = between(0, 1e18);
const positive = between(0.001, 1e18);
const savedPage = z.strictObject({
  asked: tally,
  refused: tally,
  sold: tally,
  missed: tally,
  pace: size,
  daysUnsold: tally,
  ceiling: positive,
  appeal: between(...APPEAL),
  outlook: z.nullable(
    z.strictObject({
      price: size,
      least: size,
      most: size,
      worth: size,
      ceiling: positive,
      par: size,
      demand: size,
      room: positive,
      rivalry: whole(1, 30),
    }),
  ),
});

export const savedLedger = z.nullable(z.array(z.tuple([name, savedPage])));

export function writeLedger({ shelves }: Shop, ledger: Ledger | undefined): z.output<typeof savedLedger> {
  const copy = (page: Page): Page => ({ ...page, outlook: page.outlook && { ...page.outlook } });
  return ledger ? shelves.map(({ good }) => [good.id, copy(ledger[good.index])]) : null;
}

export function readLedger(shop: Shop, pages: NonNullable<z.output<typeof savedLedger>>): Ledger {
  const saved = new Map(pages);
  return newLedger(shop).map((page, good) => Object.assign(page, saved.get(shop.shelves[good].good.id)));
}
