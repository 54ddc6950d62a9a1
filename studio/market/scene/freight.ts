// Goods and money on the move: deliveries, wages, and carters' carts. All of it follows from the market's time and its
// latest events, so it is right after a jump in time too.
import type { Market, MarketEvent } from 'denizen/market';
import type { Sprite } from 'pixi.js';
import { INK, SHADOW } from '../../art/color.js';
import { resized } from '../../art/goods.js';
import type { Picture } from '../../art/pen.js';
import type { Point } from '../../canvas/camera.js';
import { isShop, isShopper } from '../../inspector/subjects/market-names.js';
import type { ChainLink } from '../chains/graph.js';
import { looksOf } from '../lookups.js';
import type { ZoomLevel } from './zoom-level.js';

/** How long a delivery or a wage is in the air, in milliseconds of the market's time. */
export const FLIGHT_TIME = 3000;
/** The share of that time by which the parcels of one delivery follow each other. */
const STAGGER = 0.09;
const MOST_PARCELS = 4;
/** Along a link, in cells a second. */
const LINK_SPEED = 3;
/** In cells: how far from its carter a cart rolls and is parked, and where its load sits. */
const [TRAIL, PARKED] = [1.25, 2];
const LOAD_SPOTS = [0, -0.42, 0.42];

/** A link's track swings out in front of the stalls, and has a dot every so many cells. */
const [DIP, DOT_SPACING] = [-0.9, 0.5];

type Layer = 'tracks' | 'standing' | 'freight';

const DOT: Picture = {
  key: 'dot',
  box: { x: -0.2, y: -0.2, width: 0.4, height: 0.4 },
  paint: (pen) => pen.flat.dot(0, 0, 0.11, '#8a5a2bcc'),
};

const COIN: Picture = {
  key: 'coin',
  box: { x: -0.36, y: -0.72, width: 0.72, height: 0.72 },
  paint: (pen) => {
    pen.dot(0, -0.36, 0.28, '#ffcf40');
    pen.line('M0-.48v.24', '#b9831c', 0.07);
  },
};

/** Its shafts point to the right. */
const CART: Picture = {
  key: 'cart',
  box: { x: -0.95, y: -1.05, width: 2.25, height: 1.25 },
  paint: (pen) => {
    pen.flat.oval(0, 0, 0.85, 0.14, SHADOW);
    pen.bar('M.6-.55L1.15-.62', '#9a6a45', 0.07);
    pen.shape('M-.8-.92H.8L.68-.35H-.68z', '#b9804a');
    pen.line('M-.72-.64H.72');
    pen.dot(0, -0.32, 0.33, '#7d5535');
    pen.flat.dot(0, -0.32, 0.08, INK);
  },
};

export class Freight {
  private readonly painting: ZoomLevel;
  /** Sprites are kept from frame to frame, by what they show. */
  private readonly sprites = new Map<string, { readonly kept: Sprite[]; used: number }>();

  constructor(painting: ZoomLevel) {
    this.painting = painting;
  }

  /** `links` flow all the time, in place of the night's deliveries. */
  show(market: Market, lately: readonly MarketEvent[], links: readonly ChainLink[] | undefined): void {
    for (const pool of this.sprites.values()) pool.used = 0;
    if (!this.painting.layers.isFar) {
      for (const id of Object.keys(market.world.work?.carters ?? {})) this.cart(market, id);
      for (const link of links ?? []) this.stream(market, link);
      for (const event of lately) if (!links || event.type !== 'supplied') this.transfer(market, event);
    }
    for (const { kept, used } of this.sprites.values())
      for (const [i, sprite] of kept.entries()) sprite.visible = i < used;
  }

  /** It pulls the cart on the way to a shop, and leaves it beside the queue while it is inside. */
  private cart(market: Market, id: string): void {
    const feet = isShopper(market, id) && this.painting.feetOf(market, id);
    if (!feet) return;
    const { place, facing, moving } = market.pose(id);
    if (!place || !isShop(market, place)) return;
    const side = facing.x < -0.1 ? -1 : 1;
    const at = { x: feet.x - side * (moving ? TRAIL : PARKED), y: feet.y };
    const cart = this.put(CART, at, 'standing');
    Object.assign(cart, { label: `cart ${id}`, zIndex: at.y - 0.01 });
    cart.scale.x = side * cart.scale.y;
    const cargo = Object.entries(market.shopper(id).stock)
      .filter(([good, count]) => count > (market.world.goods[good].want?.upTo ?? 0))
      .sort((a, b) => b[1] - a[1]);
    const load = [...cargo, ...cargo.filter(([, count]) => count > 10), ...cargo.filter(([, count]) => count > 25)];
    for (const [i, [good]] of load.slice(0, LOAD_SPOTS.length).entries()) {
      const picture = resized(looksOf(market).good(good).picture, 0.7);
      this.put(picture, { x: at.x + LOAD_SPOTS[i], y: at.y - 0.75 }, 'standing').zIndex = at.y - 0.02 - i / 1000;
    }
  }

  /** The more that a link carries, the closer together its parcels are. Money comes back along the same track. */
  private stream(market: Market, { from, to, count }: ChainLink): void {
    const ends = this.endsOf(market, from.shop.id, to.shop.id);
    if (!ends || count === 0 || from.shop.closedOn !== null || to.shop.closedOn !== null) return;
    const [start, end] = ends;
    const length = Math.max(1, Math.hypot(end.x - start.x, end.y - start.y));
    const parcels = Math.ceil((length * Math.min(4, Math.log2(2 + count / 4))) / 16);
    const dots = Math.ceil(length / DOT_SPACING);
    for (let i = 1; i < dots; i++) this.fly(DOT, start, end, i / dots, DIP, 'tracks');
    for (let i = 0; i < parcels; i++) {
      const share = ((LINK_SPEED * market.time) / 1000 / length + i / parcels) % 1;
      this.fly(COIN, end, start, share, DIP);
      this.fly(looksOf(market).good(from.line.good).picture, start, end, share, DIP);
    }
  }

  private transfer(market: Market, event: MarketEvent): void {
    const send = (picture: Picture, from: string, to: string, parcels: number, lift: number): void => {
      const ends = this.endsOf(market, from, to);
      const age = (market.time - event.time) / FLIGHT_TIME;
      for (let i = 0; ends && i < Math.min(MOST_PARCELS, parcels); i++)
        this.fly(picture, ...ends, (age - i * STAGGER) / (1 - MOST_PARCELS * STAGGER), lift);
    };
    if (event.type === 'paid' && event.reason === 'wage') send(COIN, event.from, event.to, 1, 0.4);
    if (event.type !== 'supplied' || event.from === null) return;
    send(looksOf(market).good(event.good).picture, event.from, event.to, Math.ceil(event.count / 8), 1);
    send(COIN, event.to, event.from, 2, -0.6);
  }

  private endsOf(market: Market, from: string, to: string): [Point, Point] | undefined {
    const [start, end] = [this.painting.feetOf(market, from), this.painting.feetOf(market, to)];
    return start && end && [start, end];
  }

  /** `share` is how far along its arc it is, and `lift` scales the height of the arc. */
  private fly(picture: Picture, from: Point, to: Point, share: number, lift: number, layer: Layer = 'freight'): void {
    if (share <= 0 || share >= 1) return;
    const height = lift * Math.min(4, 0.3 * Math.hypot(to.x - from.x, to.y - from.y));
    const x = from.x + (to.x - from.x) * share;
    const y = from.y + (to.y - from.y) * share - 4 * height * share * (1 - share);
    this.put(picture, { x, y }, layer).alpha = Math.min(1, 10 * share, 10 * (1 - share));
  }

  private put(picture: Picture, { x, y }: Point, layer: Layer): Sprite {
    const { layers } = this.painting;
    const key = `${layer} ${picture.key}`;
    const pool = this.sprites.get(key) ?? { kept: [], used: 0 };
    this.sprites.set(key, pool);
    pool.kept[pool.used] ??= layers[layer].addChild(
      Object.assign(layers.atlas.sprite(picture), { label: picture.key }),
    );
    const sprite = pool.kept[pool.used++];
    sprite.position.set(x, y);
    return sprite;
  }
}
