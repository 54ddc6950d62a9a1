// A market keeps no list of rumors. It is pieced together from what each shopper believes.
import type { BeliefDetails, Market } from 'denizen/market';
import { brandName, nameOf } from '../../inspector/subjects/market-names.js';
import { looksOf } from '../lookups.js';

/** How far something has got: for each who knows of it, who passed it on, and how firmly it is believed. */
export interface Spread {
  readonly beliefs: ReadonlyMap<string, { readonly tellers: readonly string[]; readonly strength?: number }>;
}

export interface Rumor extends Spread {
  readonly id: number;
  /** One believer's version. */
  readonly belief: BeliefDetails;
  /** By believer. */
  readonly beliefs: ReadonlyMap<string, BeliefDetails>;
}

/** Someone whom a rumor reached, and those whom they told. */
export interface Teller {
  readonly id: string;
  readonly told: Teller[];
}

/** The rumors that have been passed on among some shoppers, the most widely believed first. */
export function rumorsAmong(market: Market, shoppers: readonly string[]): Rumor[] {
  const rumors = new Map<number, Rumor & { beliefs: Map<string, BeliefDetails> }>();
  for (const shopper of shoppers) {
    for (const belief of market.shopper(shopper).beliefs ?? []) {
      if (!rumors.has(belief.rumor)) rumors.set(belief.rumor, { id: belief.rumor, belief, beliefs: new Map() });
      rumors.get(belief.rumor)?.beliefs.set(shopper, belief);
    }
  }
  return [...rumors.values()]
    .filter(({ beliefs }) => [...beliefs.values()].some(({ tellers }) => tellers.length > 0))
    .sort((a, b) => b.beliefs.size - a.beliefs.size || b.id - a.id);
}

/** Rumors that make the same point go together, in the order given. Those that `first` began stand alone, at the top. */
export function byPoint(rumors: readonly Rumor[], first: string | undefined): Rumor[][] {
  const isOwn = ({ beliefs }: Rumor): boolean =>
    [...beliefs.values()].some(({ tellers }) => tellers.length > 0 && tellers[0] === first);
  const groups = new Map<string, Rumor[]>();
  for (const rumor of rumors.filter((each) => !isOwn(each))) {
    const { about, shop, good, brand, value } = rumor.belief;
    const point = JSON.stringify([about, shop, good, brand, value < 0]);
    groups.set(point, [...(groups.get(point) ?? []), rumor]);
  }
  return [...rumors.filter(isOwn).map((rumor) => [rumor]), ...groups.values()];
}

/** Who told whom, from the first teller down. It includes those who have since forgotten. */
export function spreadOf({ beliefs }: Spread): Teller[] {
  const firstTellers: Teller[] = [];
  for (const [believer, { tellers }] of beliefs) {
    let level = firstTellers;
    for (const id of [...tellers, believer]) {
      if (!level.some((teller) => teller.id === id)) level.push({ id, told: [] });
      level = (level.find((teller) => teller.id === id) as Teller).told;
    }
  }
  return firstTellers;
}

export function claimOf(market: Market, { about, shop, good, brand, price, value }: BeliefDetails): string {
  const looks = looksOf(market);
  const [seller, wares] = [nameOf(market, shop ?? ''), good === null ? 'goods' : looks.good(good).name];
  if (about === 'brand')
    return `${brandName(market, brand ?? '')} is ${value < 0 ? 'a poor' : 'a fine'} brand of ${wares}`;
  if (about === 'shop') return `${seller} sells ${value < 0 ? 'poor' : 'fine'} goods`;
  return `${seller} asks ${value < 0 ? 'all of' : 'only'} ${looks.money(price ?? 0)} for ${wares}`;
}
