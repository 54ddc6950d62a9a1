import { marketFormat } from '../formats/kinds.js';
import {
  createMarket,
  type Market,
  type MarketTotals,
  type MarketWorld,
  restoreMarket,
  type ShopSummary,
} from '../market/index.js';
import { columnsFor, type WorldKind } from './kind.js';

type ShopOutcome = Pick<ShopSummary, 'id' | 'profit' | 'cash' | 'sales' | 'closedOn'>;

/** The totals that a sweep reports, with their headings. The last three exist only in a world with `work`. */
export const SWEPT_TOTALS = {
  trips: 'Trips',
  sales: 'Items sold',
  missedMeals: 'Missed meals',
  produced: 'Items made',
  wages: 'Wages paid',
  jobChanges: 'Job changes',
} as const;

type SweptTotals = Pick<MarketTotals, keyof typeof SWEPT_TOTALS>;

/** Those of them that a run has, in that order. */
export function sweptTotalsIn(totals: SweptTotals): [keyof SweptTotals, number][] {
  const names = Object.keys(SWEPT_TOTALS) as (keyof SweptTotals)[];
  return names.flatMap((name): [keyof SweptTotals, number][] =>
    totals[name] === undefined ? [] : [[name, totals[name]]],
  );
}

export interface MarketOutcome extends SweptTotals {
  readonly kind: 'market';
  /** The one shop with the most profit, or null for a tie. */
  readonly winner: string | null;
  /** Those that the world begins with. A newcomer differs from run to run, and shows only as a winner. */
  readonly shops: readonly ShopOutcome[];
}

function outcome(market: Market, days: number): MarketOutcome {
  const founders = new Set(market.shopIds());
  market.advanceDays(days);
  const { shops: all, totals } = market.summary();
  const [best, second] = all.filter(({ closedOn }) => closedOn !== 0).sort((a, b) => b.profit - a.profit);
  const winner = best && best.profit !== second?.profit ? best.id : null;
  const shops = all
    .filter(({ id }) => founders.has(id))
    .map(({ id, profit, cash, sales, closedOn }) => ({ id, profit, cash, sales, closedOn }));
  return { kind: 'market', winner, shops, ...(Object.fromEntries(sweptTotalsIn(totals)) as SweptTotals) };
}

export const marketKind: WorldKind<MarketWorld, Market, MarketOutcome> = {
  ...marketFormat,
  unit: 'day',
  endsEarly: false,
  hostOptions: ['systems', 'conditions', 'actions', 'terms'],
  create: createMarket,
  restore: restoreMarket,
  advance(market): boolean {
    market.advanceDays(1);
    return true;
  },
  needsStandIn: () => false,
  outcome,
  columns: (result) => [
    ...sweptTotalsIn(result),
    ...result.shops.flatMap(({ id, ...figures }) => columnsFor(id, figures)),
  ],
};
