import type { Market } from 'denizen/market';
import type { MarketSession } from './lookups.js';
import { keepBooks } from './town/books.js';

/** One shop at the end of one day. */
export interface ShopRecord {
  readonly cash: number;
  /** Items sold since the start. */
  readonly sales: number;
  /** The mean over the shoppers who know it. */
  readonly relationship: number | null;
  readonly isOpen: boolean;
  readonly prices: Readonly<Record<string, number>>;
  readonly brands: Readonly<Record<string, string>>;
}

export interface DayRecord {
  readonly day: number;
  readonly shops: ReadonlyMap<string, ShopRecord>;
  /** For each brand, the mean over the shoppers who have tried it. */
  readonly likings: ReadonlyMap<string, number>;
}

const MOST_RECORDS = 600;
const MOST_SHOP_RECORDS = 60_000;
/** In a city, likings are polled from this many shoppers. */
const MOST_POLLED = 240;

/** The mean of each name's values, over the tables that have it. */
function means(tables: readonly Readonly<Record<string, number>>[]): Map<string, number> {
  const totals = new Map<string, { sum: number; count: number }>();
  for (const [name, value] of tables.flatMap((table) => Object.entries(table))) {
    const { sum = 0, count = 0 } = totals.get(name) ?? {};
    totals.set(name, { sum: sum + value, count: count + 1 });
  }
  return new Map([...totals].map(([name, { sum, count }]) => [name, sum / count]));
}

function recordOf(market: Market, day: number): DayRecord {
  const relationships = means(market.summary().shoppers.map((shopper) => shopper.relationships));
  const shops = market.shopIds().map((id): [string, ShopRecord] => {
    const { cash, sales, closedOn, prices, brands } = market.shop(id);
    return [
      id,
      { cash, sales, relationship: relationships.get(id) ?? null, isOpen: closedOn === null, prices, brands },
    ];
  });
  const shoppers = market.world.brands ? market.shopperIds() : [];
  const polled = shoppers.filter((_, i) => i % Math.ceil(shoppers.length / MOST_POLLED) === 0);
  return { day, shops: new Map(shops), likings: means(polled.map((id) => market.shopper(id).brands ?? {})) };
}

/** Figures for the charts, day by day. In a long run it keeps every second day, then every fourth, and so on. */
export class MarketHistory {
  private records: DayRecord[];
  private stride = 1;

  constructor(market: Market) {
    this.records = [recordOf(market, market.day)];
  }

  upTo(day: number): DayRecord[] {
    return this.records.filter((record) => record.day <= day);
  }

  /** A day that is replayed is known already. */
  close(market: Market, day: number): void {
    if (day % this.stride !== 0 || day <= (this.records.at(-1)?.day ?? 0)) return;
    this.records.push(recordOf(market, day));
    if (this.records.length <= Math.max(16, Math.min(MOST_RECORDS, MOST_SHOP_RECORDS / market.shopIds().length)))
      return;
    this.stride *= 2;
    this.records = this.records.filter((record, i) => i === 0 || record.day % this.stride === 0);
  }

  forgetAfter(day: number): void {
    this.records = this.upTo(day);
  }
}

const ledgers = new WeakMap<MarketSession, MarketHistory>();

/** The session's ledger, which is kept from the first call on. */
export function historyOf(session: MarketSession): MarketHistory {
  const known = ledgers.get(session);
  if (known) return known;
  const ledger = new MarketHistory(session.sim);
  ledgers.set(session, ledger);
  keepBooks(session);
  session.happened.on((event) => event.type === 'dayEnded' && ledger.close(session.sim, event.day));
  session.moved.on((how) => how === 'commanded' && ledger.forgetAfter(session.sim.day));
  return ledger;
}
