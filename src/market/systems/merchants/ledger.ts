// What a merchant writes down, and what it learns from that.
import * as z from 'zod/mini';
import { between, whole } from '../../../schema/fields.js';
import { name, tally } from '../../save/format.js';
import type { Shelf, Shop } from '../../shop.js';
import { type Outlook, willingShare } from './forecast.js';

/** Its first guess at the price that half would refuse, as a multiple of the base price. */
const FIRST_CEILING = 1.9;
/** The most that one day's evidence moves each estimate, as a share of it. */
const LEARNING = { ceiling: 0.08, appeal: 0.04, pace: 0.15 } as const;
/** Evidence is weighed against this many imagined customers, so that one or two prove little. */
const CAUTION = 3;
const APPEAL = [0.7, 1.4] as const;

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
  /** What last night's price was chosen from. */
  outlook: Outlook | null;
}

export interface Ledger {
  /** How much more than its rivals it can charge and still get an equal share, as a multiple. */
  appeal: number;
  /** By the good's index. */
  readonly pages: readonly Page[];
}

export function newLedger({ shelves }: Shop): Ledger {
  const page = ({ good }: Shelf): Page => ({
    ...{ asked: 0, refused: 0, sold: 0, missed: 0, pace: 0, daysUnsold: 0 },
    ceiling: FIRST_CEILING * good.price,
    outlook: null,
  });
  return { appeal: 1, pages: shelves.map(page) };
}

/** More refusals than it expected lower its idea of what people will pay, and fewer raise it. */
export function closePage(page: Page, { price, good, items }: Shelf): void {
  const expected = page.asked * (1 - willingShare(price, page.ceiling));
  const ceiling = page.ceiling * (1 + (LEARNING.ceiling * (expected - page.refused)) / (page.asked + CAUTION));
  page.ceiling = Math.max(good.price, ceiling);
  page.pace += LEARNING.pace * (page.sold + page.missed - page.pace);
  page.daysUnsold = page.sold > 0 || items.length === 0 ? 0 : page.daysUnsold + 1;
  page.asked = 0;
  page.refused = 0;
  page.sold = 0;
  page.missed = 0;
}

/** Selling more than it forecast means that people like the shop more than it thought. */
export function learnAppeal(ledger: Ledger, actual: number, expected: number): void {
  const appeal = ledger.appeal * (1 + (LEARNING.appeal * (actual - expected)) / (actual + expected + CAUTION));
  ledger.appeal = Math.max(APPEAL[0], Math.min(APPEAL[1], appeal));
}

const size = between(0, 1e18);
const positive = between(0.001, 1e18);
const savedPage = z.strictObject({
  ...{ asked: tally, refused: tally, sold: tally, missed: tally, pace: size, daysUnsold: tally, ceiling: positive },
  outlook: z.nullable(
    z.strictObject({
      ...{ price: size, least: size, most: size, worth: size, ceiling: positive, par: size, demand: size },
      rivalry: whole(1, 30),
    }),
  ),
});

export const savedLedger = z.nullable(z.tuple([between(...APPEAL), z.array(z.tuple([name, savedPage]))]));

export function writeLedger({ shelves }: Shop, ledger: Ledger | undefined): z.output<typeof savedLedger> {
  if (!ledger) return null;
  const copy = (page: Page): Page => ({ ...page, outlook: page.outlook && { ...page.outlook } });
  return [ledger.appeal, shelves.map(({ good }) => [good.id, copy(ledger.pages[good.index])])];
}

export function readLedger(shop: Shop, [appeal, pages]: NonNullable<z.output<typeof savedLedger>>): Ledger {
  const ledger = newLedger(shop);
  const saved = new Map(pages);
  ledger.appeal = appeal;
  for (const { good } of shop.shelves) Object.assign(ledger.pages[good.index], saved.get(good.id));
  return ledger;
}
