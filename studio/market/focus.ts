import type { Market } from 'denizen/market';
import type { Point } from '../canvas/camera.js';
import { shopsInOrder } from '../inspector/subjects/market-names.js';
import { Signal } from '../run/signal.js';
import type { ChainLink } from './chains/graph.js';
import { homeOf, type MarketSession } from './lookups.js';
import type { Spread } from './town/rumors.js';

/** With more shops than the first, only as many as the second are attended to. */
const [MOST_SHOPS, NEAREST_SHOPS] = [8, 3];
const MOST_KEEPERS = 40;
const MOST_BUSINESSES = 60;
const MOST_RESIDENTS = 240;
/** The view must move this many cells before the neighborhood is chosen again. */
const SLACK = 4;

function nearest(
  ids: readonly string[],
  most: number,
  middle: Point,
  placeOf: (id: string) => Point,
): readonly string[] {
  if (ids.length <= most) return ids;
  const distances = ids.map((id) => ({ id, distance: Math.hypot(placeOf(id).x - middle.x, placeOf(id).y - middle.y) }));
  const kept = new Set(
    distances
      .sort((a, b) => a.distance - b.distance)
      .slice(0, most)
      .map(({ id }) => id),
  );
  return ids.filter((id) => kept.has(id));
}

/** What the scene and the panels attend to together. In a city, that is the part in the middle of the view. */
export class Focus {
  readonly changed = new Signal();
  /** The rumor or deed whose spread the scene shows. */
  rumor: Spread | undefined;
  /** The opinions that the scene rings people by. */
  regard: ReadonlyMap<string, number> | undefined;
  showsTies = false;
  /** The supply links along which the scene shows goods and money. */
  links: readonly ChainLink[] | undefined;
  /** The user's customer, and the shop at which it stands. */
  visit: { readonly shopper: string; readonly shop: string } | undefined;

  private middle: Point = { x: 0, y: 0 };
  private chosen = new WeakMap<readonly string[], readonly string[]>();

  set(change: Partial<Pick<Focus, 'rumor' | 'regard' | 'showsTies' | 'links' | 'visit'>>): void {
    Object.assign(this, change);
    this.changed.emit();
  }

  lookAt(middle: Point): void {
    if (Math.hypot(middle.x - this.middle.x, middle.y - this.middle.y) < SLACK) return;
    this.middle = middle;
    this.chosen = new WeakMap();
    this.changed.emit();
  }

  shops(market: Market): readonly string[] {
    const all = shopsInOrder(market);
    return this.remember(all, () => {
      if (all.length <= MOST_SHOPS) return all;
      const standing = all.filter((id) => !market.shop(id).replaced);
      if (standing.length <= MOST_SHOPS) return standing;
      return nearest(standing, NEAREST_SHOPS, this.middle, (id) => market.shop(id).stall.places.at(-1) as Point);
    });
  }

  /** The shops whose keepers are asked what they think: all of them, short of a city. */
  keepers(market: Market): readonly string[] {
    return market.shopIds().length <= MOST_KEEPERS ? shopsInOrder(market) : this.shops(market);
  }

  /** In a city, those of the district in the middle of the view. A district's copies share the end of their ids. */
  businesses(market: Market): readonly string[] {
    return this.remember(market.shopIds(), () => {
      const all = shopsInOrder(market).filter((id) => market.shop(id).business);
      const placeOf = (id: string): Point => market.shop(id).stall.at;
      const districtOf = (id: string): string =>
        Object.hasOwn(market.world.shops, id) ? '' : id.slice(id.lastIndexOf('-'));
      const [central] = nearest(all, 1, this.middle, placeOf);
      return nearest(
        all.filter((id) => districtOf(id) === districtOf(central)),
        MOST_BUSINESSES,
        this.middle,
        placeOf,
      );
    });
  }

  residents(market: Market): readonly string[] {
    const all = market.shopperIds();
    return this.remember(all, () => nearest(all, MOST_RESIDENTS, this.middle, (id) => homeOf(market, id)));
  }

  private remember(all: readonly string[], choose: () => readonly string[]): readonly string[] {
    if (!this.chosen.has(all)) this.chosen.set(all, choose());
    return this.chosen.get(all) as readonly string[];
  }
}

const focuses = new WeakMap<MarketSession, Focus>();

export function focusOf(session: MarketSession): Focus {
  if (!focuses.has(session)) focuses.set(session, new Focus());
  return focuses.get(session) as Focus;
}
