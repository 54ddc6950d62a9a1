// Who is who in a market on screen.
import type { Market, MarketCommand, MarketEvent, ShopperDetails } from 'denizen/market';
import type { Session } from '../run/session.js';
import type { ViewProps } from '../run/stage.js';
import { Looks } from './looks.js';

export type MarketSession = Session<Market, MarketCommand, MarketEvent>;
export type MarketProps = ViewProps<Market, MarketCommand, MarketEvent>;

const sets = new WeakMap<readonly string[], ReadonlySet<string>>();

function includes(ids: readonly string[], id: string): boolean {
  if (!sets.has(ids)) sets.set(ids, new Set(ids));
  return Boolean(sets.get(ids)?.has(id));
}

export const isShop = (market: Market, id: string): boolean => includes(market.shopIds(), id);
export const isShopper = (market: Market, id: string): boolean => includes(market.shopperIds(), id);

/** What never changes about a shopper. Its full details cost too much to ask for in each frame. */
const cards = new WeakMap<readonly string[], Map<string, Pick<ShopperDetails, 'label' | 'home'>>>();

function cardOf(market: Market, id: string): Pick<ShopperDetails, 'label' | 'home'> {
  const known = cards.get(market.shopperIds()) ?? new Map();
  cards.set(market.shopperIds(), known);
  if (!known.has(id)) {
    const { label, home } = market.shopper(id);
    known.set(id, { label, home });
  }
  return known.get(id);
}

export const homeOf = (market: Market, id: string): ShopperDetails['home'] => cardOf(market, id).home;

/** One who has left the market goes by its id. */
export function nameOf(market: Market, id: string): string {
  if (isShop(market, id)) return market.shop(id).label;
  return isShopper(market, id) ? cardOf(market, id).label : id;
}

const orders = new WeakMap<readonly string[], readonly string[]>();

/** The shops as they stand on the map, in reading order. */
export function shopsInOrder(market: Market): readonly string[] {
  const ids = market.shopIds();
  if (!orders.has(ids)) {
    const stalls = ids.map((id) => ({ id, ...market.shop(id).stall.at }));
    orders.set(
      ids,
      stalls.sort((a, b) => a.y - b.y || a.x - b.x).map(({ id }) => id),
    );
  }
  return orders.get(ids) as readonly string[];
}

const looksByWorld = new WeakMap<object, Looks>();

export function looksOf(market: Market): Looks {
  let looks = looksByWorld.get(market.world);
  if (!looks) {
    looks = new Looks(market.world, shopsInOrder(market));
    looksByWorld.set(market.world, looks);
  }
  return looks;
}

/** A shop's color, or that of a shopper's personality. */
export function colorOf(market: Market, id: string): string | undefined {
  const looks = looksOf(market);
  if (isShop(market, id)) return looks.shopColor(id);
  return isShopper(market, id) ? looks.outfit(market.pose(id).personality).color : undefined;
}

/** A time of day as "09:05". */
export function hourName(hour: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(hour)}:${twoDigits((hour % 1) * 60)}`;
}
