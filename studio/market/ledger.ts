import type { Market } from 'denizen/market';
import type { MarketSession } from './cast.js';

/** One shop at the end of one day. */
export interface ShopRecord {
  readonly cash: number;
  /** Items sold since the start. */
  readonly sales: number;
  /** The mean over the shoppers who know it. */
  readonly relationship: number | null;
  readonly isOpen: boolean;
  readonly prices: Readonly<Record<string, number>>;
}

export interface DayRecord {
  readonly day: number;
  readonly shops: ReadonlyMap<string, ShopRecord>;
  /** Items of each brand sold since the ledger was opened. */
  readonly brands: ReadonlyMap<string, number>;
}

const MOST_RECORDS = 600;
const MOST_SHOP_RECORDS = 60_000;

function shopRecords(market: Market): Map<string, ShopRecord> {
  const feelings = new Map(market.shopIds().map((id) => [id, { sum: 0, count: 0 }]));
  for (const { relationships } of market.summary().shoppers) {
    for (const [shop, value] of Object.entries(relationships)) {
      const total = feelings.get(shop);
      if (total) Object.assign(total, { sum: total.sum + value, count: total.count + 1 });
    }
  }
  return new Map(
    [...feelings].map(([id, { sum, count }]) => {
      const { cash, sales, closedOn, prices } = market.shop(id);
      return [id, { cash, sales, relationship: count ? sum / count : null, isOpen: closedOn === null, prices }];
    }),
  );
}

/** Figures for the charts, day by day. In a long run it keeps every second day, then every fourth, and so on. */
export class Ledger {
  private records: DayRecord[];
  private stride = 1;

  constructor(market: Market) {
    this.records = [{ day: market.day, shops: shopRecords(market), brands: new Map() }];
  }

  upTo(day: number): DayRecord[] {
    return this.records.filter((record) => record.day <= day);
  }

  /** A day that is replayed is known already. */
  close(market: Market, day: number): void {
    if (day % this.stride !== 0 || day <= (this.records.at(-1)?.day ?? 0)) return;
    const shops = shopRecords(market);
    this.records.push({ day, shops, brands: new Map() });
    if (this.records.length <= Math.max(16, Math.min(MOST_RECORDS, MOST_SHOP_RECORDS / shops.size))) return;
    this.stride *= 2;
    this.records = this.records.filter((record, i) => i === 0 || record.day % this.stride === 0);
  }

  forgetAfter(day: number): void {
    this.records = this.upTo(day);
  }
}

const ledgers = new WeakMap<MarketSession, Ledger>();

/** The session's ledger, which is kept from the first call on. */
export function ledgerOf(session: MarketSession): Ledger {
  const known = ledgers.get(session);
  if (known) return known;
  const ledger = new Ledger(session.sim);
  ledgers.set(session, ledger);
  session.happened.on((event) => event.type === 'dayEnded' && ledger.close(session.sim, event.day));
  session.moved.on((how) => how === 'commanded' && ledger.forgetAfter(session.sim.day));
  return ledger;
}
