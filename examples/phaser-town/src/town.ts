import { type GameMap, readMap, resolveWorld } from 'denizen/formats';
import { createMarket, type Market } from 'denizen/market';

export interface Town {
  readonly map: GameMap;
  readonly market: Market;
}

/** The world file says who lives here and what they trade, and the Tiled map says where. */
export async function loadTown(seed: number | undefined): Promise<Town> {
  const map = await readMap('town.tmj', { moves: 'eight' });
  const places = (kind: string) => map.objects.filter((object) => object.class === kind);
  const cells = (kind: string) => places(kind).map(({ at }) => [at.x, at.y]);
  const stalls = places('shop').map(({ name, at }) => [`shops.${name}.at`, [at.x, at.y]]);
  const set = { homes: cells('home'), squares: cells('square'), ...Object.fromEntries(stalls) };
  const world = await resolveWorld('town.yaml', { set });
  return { map, market: createMarket(world, { seed }) };
}
