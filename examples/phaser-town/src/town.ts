import { type Crowd, connectMarket, createCrowd } from 'denizen/crowd';
import { type GameMap, readMap, resolveWorld } from 'denizen/formats';
import { createMarket, type Market } from 'denizen/market';

export interface Town {
  readonly map: GameMap;
  readonly market: Market;
  /** Everybody's body. Advancing it advances the market too. */
  readonly crowd: Crowd;
}

/** The world file says who lives here and what they trade, and the Tiled map says where. */
export async function loadTown(seed: number | undefined): Promise<Town> {
  const map = await readMap('town.tmj', { moves: 'eight' });
  const places = (kind: string) => map.objects.filter((object) => object.class === kind);
  const cells = (kind: string) => places(kind).map(({ at }) => [at.x, at.y]);
  const stalls = places('shop').map(({ name, at }) => [`shops.${name}.at`, [at.x, at.y]]);
  const set = { homes: cells('home'), squares: cells('square'), ...Object.fromEntries(stalls) };
  const world = await resolveWorld('town.yaml', { set });
  const market = createMarket(world, { seed, travel: 'host' });
  const crowd = createCrowd(map.grid, { seed: market.seed });
  connectMarket(crowd, market, () => ({ speed: market.world.shopping.speed }));
  return { map, market, crowd };
}
