import type { Market } from 'denizen/market';
import { hexOf } from '../../art/color.js';
import { isShop, nameOf } from '../../inspector/subjects/market-names.js';
import { paletteColor } from '../looks.js';
import { shopColor } from '../lookups.js';

type PlaceSpec = NonNullable<Market['world']['places']>[string];

export function placesIn({ world }: Market): [string, PlaceSpec][] {
  return Object.entries(world.places ?? {});
}

function specOf({ world: { places = {} } }: Market, id: string): PlaceSpec | undefined {
  return Object.hasOwn(places, id) ? places[id] : undefined;
}

/** A shop is a place too. */
export function placeName(market: Market, id: string): string {
  return specOf(market, id)?.label ?? nameOf(market, id);
}

/** Places take their colors from further along the palette than the shops. */
export function placeColor(market: Market, id: string): string {
  if (isShop(market, id)) return shopColor(market, id);
  const index = placesIn(market).findIndex(([each]) => each === id);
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
