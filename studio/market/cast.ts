// Who is who in a market on screen.
import type { Market, MarketCommand, MarketEvent, ShopDetails, ShopperDetails } from 'denizen/market';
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

/** One who has left the market goes by its id. */
export function nameOf(market: Market, id: string): string {
  return isShopper(market, id) ? cardOf(market, id).label : (directoryOf(market).signs.get(id)?.name ?? id);
}

/** The market's own sentences use ids, where the studio shows names. */
export function withNames(market: Market, sentence: string): string {
  return sentence.replace(/[^\s,.:;']+/g, (word) => nameOf(market, word));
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

interface Directory {
  readonly inOrder: readonly string[];
  readonly signs: ReadonlyMap<string, { readonly name: string; readonly color: string }>;
}

const directories = new WeakMap<readonly string[], Directory>();

/** A city repeats its shops' names, so those are numbered. A color belongs to a stall, and passes to a newcomer. */
function directoryOf(market: Market): Directory {
  const ids = market.shopIds();
  const known = directories.get(ids);
  if (known) return known;
  const shops = ids
    .map((id) => market.shop(id))
    .sort(({ stall: { at: a } }, { stall: { at: b } }) => a.y - b.y || a.x - b.x);
  const [namesakes, stalls] = [new Map<string, number>(), new Set<string>()];
  const signs = new Map(
    shops.map(({ id, label, stall: { at } }) => {
      const count = (namesakes.get(label) ?? 0) + 1;
      namesakes.set(label, count);
      stalls.add(`${at.x} ${at.y}`);
      return [id, { name: count > 1 ? `${label} ${count}` : label, color: paletteColor(stalls.size - 1) }];
    }),
  );
  const directory = { inOrder: [...signs.keys()], signs };
  directories.set(ids, directory);
  return directory;
}

/** The shops as they stand on the map, in reading order. */
export const shopsInOrder = (market: Market): readonly string[] => directoryOf(market).inOrder;

export const shopColor = (market: Market, id: string): string => directoryOf(market).signs.get(id)?.color ?? '#8f8a8c';

const looksByWorld = new WeakMap<object, Looks>();

export function looksOf(market: Market): Looks {
  let looks = looksByWorld.get(market.world);
  if (!looks) {
    looks = new Looks(market.world);
    looksByWorld.set(market.world, looks);
  }
  return looks;
}

/** A shop's color, or that of a shopper's personality. */
export function colorOf(market: Market, id: string): string | undefined {
  const looks = looksOf(market);
  if (isShop(market, id)) return shopColor(market, id);
  return isShopper(market, id) ? looks.outfit(market.pose(id).personality).color : undefined;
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
