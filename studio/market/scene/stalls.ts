import type { Market, ShopDetails, Stall } from 'denizen/market';
import { Container } from 'pixi.js';
import { resized } from '../../art/goods.js';
import type { Picture } from '../../art/pen.js';
import { figure } from '../../art/people.js';
import { baysFor, KEEPER_FEET, STALL_BOX, type StallState, stallBack, stallFront, tally } from '../../art/stall.js';
import { overlap } from '../../canvas/boxes.js';
import type { Box, Point } from '../../canvas/camera.js';
import { complexionOf, countIn, type Looks } from '../looks.js';
import { isServing, keeperOf, looksOf, shopColor } from '../lookups.js';
import type { Layers } from './layers.js';
import { layOutShelf } from './shelf-layout.js';

/** Where a stall is drawn: the middle of its front edge, and its size, which is 1 unless neighbors crowd it. */
export interface StallLayout extends Point {
  readonly size: number;
}

interface Part extends Point {
  readonly picture: Picture;
  /** The good, if it is an item. */
  readonly label?: string;
}

/** The counter's front is this far from the keeper's cell, so that a customer's head does not hide the keeper. */
const SETBACK = 0.15;

/** Every stall is seen from its front. One that faces elsewhere is set back, to keep off its own queue. */
function pitchOf({ at, facing }: Stall, others: readonly Stall[]): StallLayout {
  const roomFor = (other: Stall): number =>
    Math.max(Math.abs(other.at.x - at.x) / STALL_BOX.width, Math.abs(other.at.y - at.y) / STALL_BOX.height) || 1;
  const size = Math.max(
    0.3,
    others.reduce((least, other) => Math.min(least, roomFor(other)), 1),
  );
  return { x: at.x - facing.x * (3 * size - 0.5), y: at.y + (facing.y < 0 ? 4.6 * size - 0.6 : SETBACK), size };
}

export function stallLayoutsOf(market: Market): Map<string, StallLayout> {
  const ids = market.shopIds();
  const stalls = ids.map((id) => market.shop(id).stall);
  return new Map(ids.map((id, i) => [id, pitchOf(stalls[i], stalls)]));
}

export function boxOfStall({ x, y, size }: StallLayout): Box {
  return { x: x - 3.2 * size, y: y - 4.7 * size, width: 6.4 * size, height: 4.7 * size };
}

function stateOf(market: Market, shop: ShopDetails): StallState {
  return shop.closedOn !== null ? 'boarded' : isServing(market, shop) ? 'open' : 'shuttered';
}

function waresOf(shop: ShopDetails, looks: Looks): { goods: number; parts: Part[] } {
  const goods = looks.goods.filter(({ id }) => Object.hasOwn(shop.prices, id) || countIn(shop.stock, id) > 0);
  const bays = baysFor(goods.length);
  const parts = goods.flatMap(({ id, shelf, picture }, i): Part[] => {
    const [bay, count] = [bays[i], countIn(shop.stock, id)];
    if (count === 0) return [];
    const shelving = layOutShelf(count, shelf, bay);
    if (shelving)
      return shelving.spots.map((spot) => ({ ...spot, picture: resized(picture, shelving.size), label: id })).reverse();
    const [size, floor] = [Math.min(0.8, bay.height), bay.y + bay.height];
    return [
      { picture: resized(picture, size), x: bay.x + size / 2, y: floor },
      { picture: tally(count, bay.width - size, size), x: bay.x + (bay.width + size) / 2, y: floor },
    ];
  });
  return { goods: goods.length, parts };
}

/** From the back to the front, about the stall's origin. */
export function partsOf(market: Market, shop: ShopDetails): Part[] {
  const looks = looksOf(market);
  const [state, color, wares] = [stateOf(market, shop), shopColor(market, shop.id), waresOf(shop, looks)];
  const { id, personality } = keeperOf(market, shop.id);
  const keeper = resized(figure(looks.outfit(personality), complexionOf(id), 'front', 0), 1.15);
  return [
    { picture: stallBack(wares.goods, color), x: 0, y: 0 },
    ...wares.parts,
    ...(state === 'open' ? [{ picture: keeper, x: 0, y: KEEPER_FEET }] : []),
    { picture: stallFront(shop.label, color, state), x: 0, y: 0, label: `front ${state}` },
  ];
}

/** The stalls that are in view. Each is made again whenever its shop's stock or state changes. */
export class Stalls {
  pitches = new Map<string, StallLayout>();
  private readonly layers: Layers;
  private readonly shown = new Map<string, { readonly look: string; readonly view: Container }>();
  private ids: readonly string[] = [];

  constructor(layers: Layers) {
    this.layers = layers;
  }

  show(market: Market, view: Box): void {
    if (this.ids !== market.shopIds()) {
      this.ids = market.shopIds();
      this.pitches = stallLayoutsOf(market);
    }
    const shops = this.ids.filter((id) => this.covers(id, view)).map((id) => market.shop(id));
    const standing = new Set(shops.filter(({ replaced }) => !replaced).map(({ id }) => id));
    for (const id of this.shown.keys()) if (!standing.has(id)) this.drop(id);
    for (const shop of shops) {
      const stock = this.layers.isFar ? {} : shop.stock;
      const look = JSON.stringify([
        stateOf(market, shop),
        stock,
        this.pitches.get(shop.id),
        shop.label,
        shopColor(market, shop.id),
      ]);
      if (!standing.has(shop.id) || this.shown.get(shop.id)?.look === look) continue;
      this.drop(shop.id);
      this.shown.set(shop.id, { look, view: this.build(market, { ...shop, stock }) });
    }
  }

  /** The shop whose stall is drawn at a point. */
  at({ x, y }: Point): string | undefined {
    return [...this.shown.keys()].find((id) => this.covers(id, { x, y, width: 0, height: 0 }));
  }

  private covers(id: string, box: Box): boolean {
    return overlap(boxOfStall(this.pitches.get(id) as StallLayout), box);
  }

  private drop(id: string): void {
    this.shown.get(id)?.view.destroy({ children: true });
    this.shown.delete(id);
  }

  private build(market: Market, shop: ShopDetails): Container {
    const { atlas, standing } = this.layers;
    const { x, y, size } = this.pitches.get(shop.id) as StallLayout;
    // Nobody queues before a stall that faces elsewhere, and it should show over the wall that it stands against.
    const inFront = shop.stall.facing.y > 0 ? 0 : 1.5;
    const view = new Container({ label: `stall ${shop.id}`, x, y, zIndex: y + inFront, scale: size });
    for (const part of partsOf(market, shop))
      view.addChild(atlas.sprite(part.picture, part.x, part.y)).label = part.label ?? '';
    view.sortableChildren = false;
    return standing.addChild(view);
  }
}
