// What a market's people and things are called on screen.
import type { Market } from 'denizen/market';
import { withNames } from './relabel.js';

type Lookup<Known> = (ids: readonly string[], market: Market) => Known;

/** A market hands out the same list of ids until someone comes or goes, so what is known is kept by that list. */
function perList<Known>(learn: Lookup<Known>): Lookup<Known> {
  const kept = new WeakMap<readonly string[], Known>();
  return (ids, market) => {
    if (!kept.has(ids)) kept.set(ids, learn(ids, market));
    return kept.get(ids) as Known;
  };
}

const shopperSet = perList((ids) => new Set(ids));

/** The second and later of each label get a number: Ada, Ada 2. */
function numbered(all: readonly { readonly id: string; readonly label: string }[]): Map<string, string> {
  const namesakes = new Map<string, number>();
  const names = new Map<string, string>();
  for (const { id, label } of all) {
    const count = (namesakes.get(label) ?? 0) + 1;
    namesakes.set(label, count);
    names.set(id, count > 1 ? `${label} ${count}` : label);
  }
  return names;
}

const shopperNames = perList((ids, market) => numbered(ids.map((id) => ({ id, label: market.shopper(id).label }))));

/** In reading order. A city repeats its shops' labels, so those are numbered. */
const shopSigns = perList((ids, market) => {
  const shops = ids.map((id) => market.shop(id));
  shops.sort(({ stall: { at: a } }, { stall: { at: b } }) => a.y - b.y || a.x - b.x);
  const names = numbered(shops);
  return { inOrder: [...names.keys()], names };
});

export const isShop = (market: Market, id: string): boolean => shopSigns(market.shopIds(), market).names.has(id);
export const isShopper = (market: Market, id: string): boolean => shopperSet(market.shopperIds(), market).has(id);

/** The shops as they stand on the map, in reading order. */
export const shopsInOrder = (market: Market): readonly string[] => shopSigns(market.shopIds(), market).inOrder;

/** One who has left the market goes by its id. */
export function nameOf(market: Market, id: string): string {
  const names = isShopper(market, id)
    ? shopperNames(market.shopperIds(), market)
    : shopSigns(market.shopIds(), market).names;
  return names.get(id) ?? id;
}

type Labeled = Readonly<Record<string, { readonly label?: string | undefined }>>;

function labelIn(table: Labeled, id: string): string | undefined {
  return Object.hasOwn(table, id) ? (table[id].label ?? id) : undefined;
}

export const goodName = ({ world }: Market, id: string): string => labelIn(world.goods, id) ?? id;
export const brandName = ({ world }: Market, id: string): string => labelIn(world.brands?.makes ?? {}, id) ?? id;

/** One of the market's own sentences, with labels for ids. An id that could mean two things is left as it is. */
export function inPlainWords(market: Market, sentence: string): string {
  const { goods, brands } = market.world;
  return withNames(sentence, (word) => {
    const someone = isShop(market, word) || isShopper(market, word) ? nameOf(market, word) : undefined;
    const meanings = [someone, labelIn(goods, word), labelIn(brands?.makes ?? {}, word)].flatMap((name) => name ?? []);
    return meanings.length === 1 ? meanings[0] : word;
  });
}
