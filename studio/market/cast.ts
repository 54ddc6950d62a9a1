// Who is who in a market on screen.
import type { Market, MarketCommand, MarketEvent, ShopperDetails } from 'denizen/market';
import { hexOf } from '../art/color.js';
import type { Session } from '../run/session.js';
import type { ViewProps } from '../run/stage.js';
import { Looks, paletteColor } from './looks.js';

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

const shopNames = new WeakMap<readonly string[], ReadonlyMap<string, string>>();

/** A city repeats its shops' names, so those are numbered. */
function namesOfShops(market: Market): ReadonlyMap<string, string> {
  const ids = shopsInOrder(market);
  if (!shopNames.has(ids)) {
    const counts = new Map<string, number>();
    const names = ids.map((id) => {
      const { label } = market.shop(id);
      const count = (counts.get(label) ?? 0) + 1;
      counts.set(label, count);
      return [id, count > 1 ? `${label} ${count}` : label] as const;
    });
    shopNames.set(ids, new Map(names));
  }
  return shopNames.get(ids) as ReadonlyMap<string, string>;
}

/** One who has left the market goes by its id. */
export function nameOf(market: Market, id: string): string {
  return isShopper(market, id) ? cardOf(market, id).label : (namesOfShops(market).get(id) ?? id);
}

export function optionsFor(market: Market, ids: readonly string[]): { value: string; name: string }[] {
  return ids.map((value) => ({ value, name: nameOf(market, value) }));
}

function makesOf(market: Market): [string, NonNullable<Market['world']['brands']>['makes'][string]][] {
  return Object.entries(market.world.brands?.makes ?? {});
}

/** The cheapest first. */
export function brandsOf(market: Market, good: string): string[] {
  const makes = makesOf(market).filter(([, make]) => make.good === good);
  return makes.sort(([, a], [, b]) => a.price - b.price).map(([id]) => id);
}

export function brandName(market: Market, brand: string): string {
  return makesOf(market).find(([id]) => id === brand)?.[1].label ?? brand;
}

/** Brands take their colors from further along the palette than the first shops. */
export function brandColor(market: Market, brand: string): string {
  const make = makesOf(market).find(([id]) => id === brand)?.[1];
  return hexOf(make?.color) ?? paletteColor(3 + brandsOf(market, make?.good ?? '').indexOf(brand));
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
