// What people have just thought, said, bought or failed to find. It comes from the latest events alone, so it is
// right after a jump in time too.
import type { MarketEvent } from 'denizen/market';

export interface Remark {
  readonly who: string;
  readonly time: number;
  /** Said aloud. */
  line?: string;
  readonly wanted: Map<string, number>;
  readonly bought: Map<string, number>;
  paid: number;
  /** Each good that it went without, and why. */
  readonly missed: Map<string, string>;
  heading?: { readonly shop: string; readonly isToBuy: boolean };
  /** A word for anything else. */
  note?: string;
}

const MISSES = { soldOut: 'none', tooDear: 'too dear', noCash: 'no cash' };

function record(remark: Remark, event: MarketEvent): void {
  remark.line ??= event.line;
  if (event.type === 'setOut') for (const [good, count] of Object.entries(event.wants)) remark.wanted.set(good, count);
  if (event.type === 'walk' && event.shop !== null)
    remark.heading = { shop: event.shop, isToBuy: event.purpose === 'buy' };
  if (event.type === 'lostSale') remark.missed.set(event.good, MISSES[event.reason]);
  if (event.type === 'queueFull') remark.note = 'Such a queue';
  if (event.type === 'turnedAway') remark.note = 'Turned away';
  if (event.type === 'offer') remark.note = `${event.price}?`;
  if (event.type === 'sale') {
    remark.bought.set(event.good, (remark.bought.get(event.good) ?? 0) + 1);
    remark.paid += event.price;
  }
}

const SHOWN = new Set(['lostSale', 'queueFull', 'turnedAway', 'offer', 'sale']);

function isShown(event: MarketEvent): boolean {
  if (event.line !== undefined || SHOWN.has(event.type)) return true;
  return event.type === 'setOut' ? Object.keys(event.wants).length > 0 : event.type === 'walk' && event.shop !== null;
}

function remarker(event: MarketEvent): string | undefined {
  return 'speaker' in event
    ? event.speaker
    : 'shopper' in event
      ? event.shopper
      : 'shop' in event
        ? event.shop
        : undefined;
}

/** The events later than a time, oldest first. */
export function eventsSince(events: readonly MarketEvent[], time: number): MarketEvent[] {
  return events.slice(events.findLastIndex((event) => event.time <= time) + 1);
}

/** Each person's latest remark, oldest first. What happens to one person in one instant is one remark. */
export function remarksIn(events: readonly MarketEvent[]): Remark[] {
  const remarks = new Map<string, Remark>();
  for (const event of events.filter(isShown)) {
    const who = remarker(event);
    if (who === undefined) continue;
    if (remarks.get(who)?.time !== event.time) {
      remarks.delete(who);
      remarks.set(who, { who, time: event.time, wanted: new Map(), bought: new Map(), paid: 0, missed: new Map() });
    }
    record(remarks.get(who) as Remark, event);
  }
  return [...remarks.values()];
}
