// The player's own profit. A shop's `profit` counts from the first day, and values its stock at list price, so it
// would begin with the last keeper's, and rise when the player bought a cheap brand.
import type { MarketCommand, ShopDetails } from 'denizen/market';
import type { Intervention } from '../../run/timeline.js';
import { notify } from '../../ui/notices.js';
import { countIn } from '../looks.js';
import type { MarketSession } from '../lookups.js';

/** A shop just after the player took it over or ordered for it. */
const entries = new WeakMap<Intervention<MarketCommand>, ShopDetails>();
/** The shops that the player had from the start. */
const openings = new WeakMap<MarketSession, readonly ShopDetails[]>();

export function keepBooks(session: MarketSession): void {
  const shops = session.sim.shopIds().map((id) => session.sim.shop(id));
  openings.set(
    session,
    shops.filter(({ keeper }) => keeper === 'player'),
  );
  session.carriedOut.on((intervention) => {
    const { command } = intervention;
    if (command.type === 'setKeeper' || command.type === 'order')
      entries.set(intervention, session.sim.shop(command.shop));
  });
  session.happened.on((event) => {
    const shop = event.type === 'shopClosed' && event.cause === 'bankrupt' ? session.sim.shop(event.shop) : undefined;
    if (shop?.keeper === 'player') notify(`Your shop, ${shop.label}, has gone bankrupt.`, 'bad');
  });
}

function entriesUpToNow({ timeline }: MarketSession): { command: MarketCommand; shop: ShopDetails }[] {
  return timeline.interventions.flatMap((each) => {
    const shop = each.to <= timeline.now && entries.get(each);
    return shop ? { command: each.command, shop } : [];
  });
}

export function playersShops(session: MarketSession): string[] {
  const known = [...(openings.get(session) ?? []), ...entriesUpToNow(session).map(({ shop }) => shop)];
  return [...new Set(known.map(({ id }) => id))].filter((id) => session.sim.shop(id).keeper === 'player');
}

/** Since the player took the shop over. Stock is worth the average that was paid for it. */
export function playersProfit(session: MarketSession, now: ShopDetails): number {
  const own = entriesUpToNow(session).filter(({ shop }) => shop.id === now.id);
  const takeover = own.findLastIndex(({ command }) => command.type === 'setKeeper');
  const first = own[takeover]?.shop ?? openings.get(session)?.find(({ id }) => id === now.id) ?? now;
  const paid = new Map(Object.entries(first.costs));
  const worth = ({ cash, stock }: ShopDetails): number =>
    [...paid].reduce((sum, [good, cost]) => sum + cost * countIn(stock, good), cash);
  const before = worth(first);
  for (const { command, shop } of own.slice(takeover + 1)) {
    if (command.type !== 'order') continue;
    const { good, count } = command;
    const [held, average] = [countIn(shop.stock, good), paid.get(good) ?? 0];
    if (held > 0) paid.set(good, average + ((countIn(shop.costs, good) - average) * count) / held);
  }
  return Math.round(100 * (worth(now) - before)) / 100 + 0;
}
