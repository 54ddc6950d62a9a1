import type { Market } from 'denizen/market';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isShop, nameOf, shopsInOrder } from '../inspector/subjects/market-names.js';
import { useChanges } from '../run/signal.js';
import { useVirtualList } from '../ui/virtual-list.js';
import { placeName } from './lives/places.js';
import { isServing, looksOf, type MarketProps, shoppersByName } from './lookups.js';
import { Face } from './pictures.js';

const ROW_HEIGHT = 32;
/** A longer list gets a search box. */
const MOST_UNSEARCHED = 24;

function doing(market: Market, id: string): string {
  if (isShop(market, id)) {
    const shop = market.shop(id);
    const [{ closedOn, queue, cash }, serving] = [shop, isServing(market, shop)];
    const state = closedOn !== null ? 'closed' : !serving ? 'shut' : queue.length ? `${queue.length} waiting` : 'open';
    return `${state} · ${looksOf(market).money(cash)}`;
  }
  const { activity, shop, moving, place, doing } = market.pose(id);
  const where = place ? placeName(market, place) : shop === null ? undefined : nameOf(market, shop);
  const phrases = {
    home: 'at home',
    walking: where ? `walking to ${where}` : 'walking',
    waiting: `waiting near ${where}`,
    queueing: `in the queue at ${where}`,
    counter: moving ? `stepping up to ${where}` : `served at ${where}`,
    lingering: place ? `${doing ?? ''} at ${where}`.trim() : 'out for company',
    away: 'away',
  };
  return phrases[activity];
}

/** Everyone who can be inspected: the keepers, then the shoppers. */
export function Roster({ session }: MarketProps): JSX.Element {
  useChanges(session);
  const { sim: market } = session;
  const [sought, setSought] = useState<readonly string[] | undefined>(undefined);
  const everyone = useMemo(
    () => [...shopsInOrder(market), ...shoppersByName(market)],
    [market.shopIds(), market.shopperIds()],
  );
  const seek = (text: string): void => {
    const matches = (id: string): boolean => `${id} ${nameOf(market, id)}`.toLowerCase().includes(text.toLowerCase());
    setSought(text ? everyone.filter(matches) : undefined);
  };
  const { shown, above, below, onScroll } = useVirtualList(
    sought?.filter((id) => session.stage.has(market, id)) ?? everyone,
    ROW_HEIGHT,
  );
  return (
    <div class="roster">
      <header class="stack">
        {market.world.description && <p class="dim">{market.world.description}</p>}
        <p class="invitation">Click anyone to see what they think, and why.</p>
        {everyone.length > MOST_UNSEARCHED && (
          <input
            type="search"
            aria-label="Find someone"
            placeholder="Find someone"
            onInput={({ currentTarget }) => seek(currentTarget.value)}
          />
        )}
      </header>
      <div onScroll={onScroll}>
        <ul style={{ padding: `${above}px 4px ${below}px` }}>
          {shown.map((id) => (
            <li key={id}>
              <button type="button" class="pick" onClick={() => session.select(id)}>
                <Face market={market} id={id} />
                <span class="grow clip">
                  {nameOf(market, id)} {isShop(market, id) && <span class="dim">keeper</span>}
                </span>
                <span class="dim clip">{doing(market, id)}</span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
