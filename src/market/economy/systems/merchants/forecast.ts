// A keeper's picture of demand for one good. Of those who want it, a share would pay the price at all, and of those a
// share would buy here and not from a rival. Both fall smoothly as the price rises, as odds that go by a whole power of
// it, so that no engine's `pow` is involved. The keeper fits the picture to its own sales and lost sales, night by night.

import type { WhyOption } from '../../../../core/why.js';
import { ranked } from '../../../engine/why.js';
import { toUnits, wholeCents } from '../../../money.js';

/** How sharply refusals set in around the price that half would pay. */
const STEEPNESS = 10;
/** The prices that it weighs each night, as multiples of today's. Staying put is first, so it wins ties. */
const MOVES = [1, 0.99, 1.01, 0.97, 1.03, 0.92, 1.08, 0.8, 1.2, 0.6] as const;

const NEAR = 0.04;
const MOST_ROUNDS = 8;

/** All that a forecast rests on. Money is in cents. */
export interface Outlook {
  /** The price that it starts from, and the bounds on the next. */
  readonly price: number;
  readonly least: number;
  readonly most: number;
  /** What giving up one item costs it: less than the wholesale price if it wants rid of it, or if it draws custom. */
  readonly worth: number;
  /** The price at which half of its customers refuse. */
  readonly ceiling: number;
  /** The price at which it would share the trade evenly with all its rivals together; 0 if it has none. */
  readonly par: number;
  readonly rivalry: number;
  /** How many the people who know the shop get through in a day. */
  readonly demand: number;
  /** The most that those who can get to its counter in a day would want. */
  readonly reach: number;
  /** The most that it could sell in a day, from one shelf. */
  readonly room: number;
}

export function power(base: number, exponent: number): number {
  let product = 1;
  for (let bits = exponent, square = base; bits > 0; bits >>= 1, square *= square) if (bits & 1) product *= square;
  return product;
}

/** The root that undoes `power`, by bisection. */
export function root(value: number, exponent: number): number {
  let low = 0;
  let high = 2;
  while (power(high, exponent) < value) high *= 2;
  for (let i = 0; i < 24; i++) {
    const middle = (low + high) / 2;
    if (power(middle, exponent) < value) low = middle;
    else high = middle;
  }
  return high;
}

export function willingShare(price: number, ceiling: number): number {
  return 1 / (1 + power(price / ceiling, STEEPNESS));
}

export function wonShare(price: number, { par, rivalry }: Outlook): number {
  return par > 0 ? 1 / (1 + power(price / par, rivalry)) : 1;
}

export function expectedSales(price: number, outlook: Outlook): number {
  return Math.min(outlook.reach, outlook.demand * wonShare(price, outlook)) * willingShare(price, outlook.ceiling);
}

/** The share of its customers that one counter and shelf can serve. A shop that would sell out does better to charge more. */
function servedShare(price: number, outlook: Outlook): number {
  const drawn = outlook.demand * wonShare(price, outlook);
  const sales = expectedSales(price, outlook);
  return (drawn > outlook.reach ? outlook.reach / drawn : 1) * (sales > outlook.room ? outlook.room / sales : 1);
}

export function expectedProfit(price: number, outlook: Outlook): number {
  return (price - outlook.worth) * Math.min(outlook.room, expectedSales(price, outlook));
}

function candidate({ price, least, most }: Outlook, move: number): number {
  return Math.max(least, Math.min(most, wholeCents(price * move)));
}

export function bestPrice(outlook: Outlook): number {
  let best = 0;
  let most = -Infinity;
  for (let i = 0; i < MOVES.length; i++) {
    const price = candidate(outlook, MOVES[i]);
    const profit = expectedProfit(price, outlook);
    if (i > 0 && !(profit > most)) continue;
    best = price;
    most = profit;
  }
  return best;
}

/** Moves the starting price until the best one is near it, so that a price far out is put right in one night. */
export function settled(first: Outlook): { outlook: Outlook; best: number } {
  let outlook = first;
  let best = bestPrice(outlook);
  for (let round = 0; round < MOST_ROUNDS && Math.abs(best - outlook.price) > NEAR * outlook.price; round++) {
    outlook = { ...outlook, price: best };
    best = bestPrice(outlook);
  }
  return { outlook, best };
}

/** The prices that `bestPrice` weighed, each scored by its profit in a day. */
export function pricesWeighed(outlook: Outlook): WhyOption[] {
  return ranked(
    [...new Set(MOVES.map((move) => candidate(outlook, move)))].map((price) => ({
      name: String(toUnits(price)),
      score: toUnits(expectedProfit(price, outlook)) + 0,
      combine: 'product',
      terms: [
        { name: 'gain on each', value: toUnits(price - outlook.worth) },
        { name: 'wanted a day', value: outlook.demand },
        { name: 'share who would pay', value: willingShare(price, outlook.ceiling) },
        { name: 'share won from rivals', value: wonShare(price, outlook) },
        ...(servedShare(price, outlook) < 1 ? [{ name: 'share served', value: servedShare(price, outlook) }] : []),
      ],
    })),
  );
}
