// What passes between businesses and households in a day. A market keeps no past, so it is added up from events.
import type { Market, MarketEvent } from 'denizen/market';
import { isShop } from '../../inspector/subjects/market-names.js';
import type { MarketSession } from '../lookups.js';

export interface Amount {
  count: number;
  money: number;
}

type Tally = Map<string, Amount>;

/** What an amount counts. Carted goods count from the shop at which they were loaded. */
export type FlowKey =
  | readonly ['goods', from: string, to: string, good: string]
  | readonly ['carted', from: string, to: string, good: string]
  | readonly ['made' | 'sold', shop: string, good: string]
  | readonly ['money', shop: string, reason: string];

interface Entry extends Amount {
  readonly time: number;
  readonly key: FlowKey;
}

const MOST_DAYS = 60;

/** The daily means over the latest days. */
export class Flows {
  readonly days: number;
  private readonly tallies: readonly Tally[];

  constructor(tallies: readonly Tally[]) {
    this.tallies = tallies;
    this.days = tallies.length;
  }

  of(...key: FlowKey): Amount {
    const [name, mean] = [JSON.stringify(key), { count: 0, money: 0 }];
    for (const tally of this.tallies) {
      mean.count += (tally.get(name)?.count ?? 0) / this.days;
      mean.money += (tally.get(name)?.money ?? 0) / this.days;
    }
    return mean;
  }
}

export class FlowLog {
  private readonly days = new Map<number, Tally>();
  /** The day under way, if it has been seen since its dawn. */
  private open: { readonly day: number; entries: Entry[] } | undefined;
  /** For each carter and good, the shop at which it last loaded some. */
  private readonly sources = new Map<string, string>();
  private market: Market;

  constructor(market: Market) {
    this.market = market;
  }

  /** Over the last week, so that a day of rest does not show as a stoppage. */
  lastWeek({ day, world }: Market): Flows {
    return new Flows(world.calendar.week.flatMap((_, back) => this.days.get(day - back) ?? []));
  }

  /** A day that is replayed is known already. */
  note(market: Market, event: MarketEvent): void {
    if (this.days.has(event.day)) return;
    if (event.type === 'dawn') this.open = { day: event.day, entries: [] };
    const { open } = this;
    if (open?.day !== event.day) return;
    // A step back in time brings another market, which goes over some of the day again.
    if (market !== this.market) open.entries = open.entries.filter(({ time }) => time < event.time);
    this.market = market;
    for (const [key, count, money] of this.entriesFor(market, event))
      open.entries.push({ time: event.time, key, count, money });
    if (event.type === 'dayEnded') this.close(open.day, open.entries);
  }

  forgetAfter({ day, time }: Market): void {
    for (const known of this.days.keys()) if (known > day) this.days.delete(known);
    if (this.open) this.open.entries = this.open.entries.filter((entry) => entry.time <= time);
  }

  private entriesFor(market: Market, event: MarketEvent): [FlowKey, count: number, money: number][] {
    switch (event.type) {
      case 'produced':
        return Object.entries(event.made).map(([good, count]) => [['made', event.shop, good], count, 0]);
      case 'supplied': {
        const { from, to, good, count, cost } = event;
        const source = this.sources.get(JSON.stringify([from, good]));
        if (from === null) return [];
        if (source !== undefined) return [[['carted', source, to, good], count, cost]];
        return [
          [['goods', from, to, good], count, cost],
          [['sold', from, good], count, cost],
        ];
      }
      case 'sale': {
        const { shopper, shop, good, price } = event;
        if (!Object.hasOwn(market.world.work?.carters ?? {}, shopper))
          return [
            [['sold', shop, good], 1, price],
            [['money', shop, 'sale'], 1, price],
          ];
        this.sources.set(JSON.stringify([shopper, good]), shop);
        return [[['sold', shop, good], 1, price]];
      }
      case 'paid':
        return [[['money', isShop(market, event.from) ? event.from : event.to, event.reason ?? ''], 1, event.amount]];
      default:
        return [];
    }
  }

  private close(day: number, entries: readonly Entry[]): void {
    const tally: Tally = new Map();
    for (const { key, count, money } of entries) {
      const name = JSON.stringify(key);
      const sum = tally.get(name);
      tally.set(name, { count: count + (sum?.count ?? 0), money: money + (sum?.money ?? 0) });
    }
    this.days.set(day, tally);
    this.open = undefined;
    for (const known of this.days.keys()) if (Math.abs(known - day) > MOST_DAYS) this.days.delete(known);
  }
}

const logs = new WeakMap<MarketSession, FlowLog>();

/** The session's log, which is kept from the first call on. */
export function flowLogOf(session: MarketSession): FlowLog {
  const known = logs.get(session);
  if (known) return known;
  const log = new FlowLog(session.sim);
  logs.set(session, log);
  session.happened.on((event) => log.note(session.sim, event));
  session.moved.on((how) => how === 'commanded' && log.forgetAfter(session.sim));
  return log;
}
