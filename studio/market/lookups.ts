// Who is who in a market on screen.
import type { Market, MarketCommand, MarketEvent, ShopDetails } from 'denizen/market';
import { hexOf } from '../art/color.js';
import type { Point } from '../canvas/camera.js';
import { isShop, isShopper, nameOf, shopsInOrder } from '../inspector/subjects/market-names.js';
import type { Session } from '../run/session.js';
import type { ViewProps } from '../run/stage.js';
import { Looks, paletteColor } from './looks.js';

export type MarketSession = Session<Market, MarketCommand, MarketEvent>;
export type MarketProps = ViewProps<Market, MarketCommand, MarketEvent>;

/** A shopper's full details cost too much to ask for in each frame. */
const homes = new WeakMap<readonly string[], Map<string, Point>>();

export function homeOf(market: Market, id: string): Point {
  const known = homes.get(market.shopperIds()) ?? new Map<string, Point>();
  const home = known.get(id) ?? market.shopper(id).home;
  homes.set(market.shopperIds(), known.set(id, home));
  return home;
}

/** Asking for one pose works out those of the whole crowd. */
const personalities = new WeakMap<readonly string[], Map<string, string>>();

function personalityOf(market: Market, id: string): string {
  const known = personalities.get(market.shopperIds()) ?? new Map<string, string>();
  const personality = known.get(id) ?? market.pose(id).personality;
  personalities.set(market.shopperIds(), known.set(id, personality));
  return personality;
}

const ALPHABET = new Intl.Collator('en-US', { numeric: true });
const rolls = new WeakMap<readonly string[], readonly string[]>();

/** The shoppers, in the order of their names. */
export function shoppersByName(market: Market): readonly string[] {
  const ids = market.shopperIds();
  if (!rolls.has(ids))
    rolls.set(
      ids,
      ids.toSorted((a, b) => ALPHABET.compare(nameOf(market, a), nameOf(market, b))),
    );
  return rolls.get(ids) as readonly string[];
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

/** Brands take their colors from further along the palette than the first shops. */
export function brandColor(market: Market, brand: string): string {
  const make = makesOf(market).find(([id]) => id === brand)?.[1];
  return hexOf(make?.color) ?? paletteColor(3 + brandsOf(market, make?.good ?? '').indexOf(brand));
}

const stallColors = new WeakMap<readonly string[], Map<string, string>>();

/** A color belongs to a stall, and passes to a newcomer. */
export function shopColor(market: Market, id: string): string {
  const shops = shopsInOrder(market);
  if (!stallColors.has(shops)) {
    const stalls = new Set<string>();
    const colors = shops.map((shop) => {
      const { x, y } = market.shop(shop).stall.at;
      return [shop, paletteColor(stalls.add(`${x} ${y}`).size - 1)] as const;
    });
    stallColors.set(shops, new Map(colors));
  }
  return stallColors.get(shops)?.get(id) ?? '#8f8a8c';
}

const looksByWorld = new WeakMap<object, Looks>();

export function looksOf(market: Market): Looks {
  let looks = looksByWorld.get(market.world);
  if (!looks) {
    looks = new Looks(market.world);
    looksByWorld.set(market.world, looks);
  }
  return looks;
}

/** Whose face a shop has: that of the resident who keeps it, or else its own. */
export function keeperOf(market: Market, shop: string): { readonly id: string; readonly personality: string } {
  const keptBy = market.world.shops[shop]?.keptBy;
  return keptBy !== undefined && isShopper(market, keptBy) ? market.pose(keptBy) : market.shop(shop);
}

/** A shop's color, or that of a shopper's personality. */
export function colorOf(market: Market, id: string): string | undefined {
  const looks = looksOf(market);
  if (isShop(market, id)) return shopColor(market, id);
  return isShopper(market, id) ? looks.outfit(personalityOf(market, id)).color : undefined;
}

/** While playing, a costly reading is taken again after this many milliseconds of the market's time. */
const FRESHNESS = 1000;

/** It changes whenever a costly reading of the whole town should be taken again. */
export function readingMoment({ sim, playing, speed }: MarketSession): number {
  return playing ? Math.floor(sim.time / (FRESHNESS * speed)) : sim.time;
}

/** A time of day as "09:05". */
export function hourName(hour: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(hour)}:${twoDigits((hour % 1) * 60)}`;
}

/** A run starts, and skips, to the instant before dawn. Shops that open at dawn are shown as open then too. */
export function isServing(market: Market, { serving, closedOn }: ShopDetails): boolean {
  if (serving || closedOn !== null) return serving;
  const { phase, progress, shut, hour } = market.clock();
  return phase === 'day' && progress === 0 && !shut && hour === null;
}
