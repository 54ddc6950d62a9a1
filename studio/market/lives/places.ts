import type { Market } from 'denizen/market';
import { hexOf } from '../../art/color.js';
import { isShop, nameOf } from '../../inspector/subjects/market-names.js';
import { paletteColor } from '../looks.js';
import { shopColor } from '../lookups.js';

type PlaceSpec = NonNullable<Market['world']['places']>[string];

function placesIn({ world }: Market): [string, PlaceSpec][] {
  return Object.entries(world.places ?? {});
}

type Site = NonNullable<ReturnType<Market['layout']>['places']>[number];

const sites = new WeakMap<object, Map<string, Site>>();

/** By id, with every district's copy of each place. */
export function sitesIn(market: Market): ReadonlyMap<string, Site> {
  if (!sites.has(market.world))
    sites.set(market.world, new Map(market.layout().places?.map((site) => [site.id, site])));
  return sites.get(market.world) as Map<string, Site>;
}

export function specOf(market: Market, id: string): PlaceSpec | undefined {
  const site = sitesIn(market).get(id);
  return site && market.world.places?.[site.copyOf];
}

/** A shop is a place too. */
export function placeName(market: Market, id: string): string {
  return specOf(market, id)?.label ?? sitesIn(market).get(id)?.copyOf ?? nameOf(market, id);
}

/** Places take their colors from further along the palette than the shops. */
export function placeColor(market: Market, id: string): string {
  if (isShop(market, id)) return shopColor(market, id);
  const index = placesIn(market).findIndex(([each]) => each === sitesIn(market).get(id)?.copyOf);
  return hexOf(specOf(market, id)?.color) ?? paletteColor(Object.keys(market.world.shops).length + Math.max(0, index));
}

/** For each place with anybody at it, what they are doing: "4 grinding, 1 resting". */
export function doingsAt(market: Market, residents: readonly string[]): Map<string, string> {
  const counts = new Map<string, Map<string, number>>();
  for (const id of residents) {
    const { place, doing, activity } = market.pose(id);
    if (!place || activity !== 'lingering') continue;
    const [here, word] = [
      counts.get(place) ?? new Map<string, number>(),
      doing ?? (specOf(market, place)?.indoors ? 'inside' : 'here'),
    ];
    counts.set(place, here.set(word, (here.get(word) ?? 0) + 1));
  }
  const phrase = (here: Map<string, number>): string =>
    [...here]
      .sort((a, b) => b[1] - a[1])
      .map(([word, count]) => `${count} ${word}`)
      .join(', ');
  return new Map(Array.from(counts, ([place, here]) => [place, phrase(here)]));
}
