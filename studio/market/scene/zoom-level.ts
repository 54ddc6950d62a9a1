import type { Market, Pose } from 'denizen/market';
import type { Point } from '../../canvas/camera.js';
import type { PixiSurface } from '../../canvas/pixi-surface.js';
import { isShop, isShopper } from '../../inspector/subjects/market-names.js';
import type { Focus } from '../focus.js';
import { homeOf } from '../lookups.js';
import { Crowd, FEET } from './crowd.js';
import type { Daylight } from './daylight.js';
import { Freight } from './freight.js';
import { addLandmarks } from './landmarks.js';
import { Layers } from './layers.js';
import { LineSprites } from './line-sprites.js';
import { Stalls } from './stalls.js';
import { Backdrop } from './terrain/backdrop.js';
import type { Land } from './terrain/land.js';

/** In cells. */
const BESIDE_THE_QUEUE = 2;

/** A player has no body in the market, so it is given one at the end of the counter. */
function visitorOf(market: Market, { shopper, shop }: NonNullable<Focus['visit']>): Pose | undefined {
  if (!isShopper(market, shopper) || !isShop(market, shop)) return undefined;
  const {
    places: [{ x, y }],
    facing,
  } = market.shop(shop).stall;
  return { ...market.pose(shopper), x: x - BESIDE_THE_QUEUE * facing.y, y: y + BESIDE_THE_QUEUE * facing.x, facing };
}

/** The scene as it is painted for one level of zoom. */
export class ZoomLevel {
  readonly layers: Layers;
  readonly stalls: Stalls;
  readonly crowd: Crowd;
  readonly links: LineSprites;
  readonly freight = new Freight(this);
  private readonly backdrop: Backdrop;
  private readonly surface: PixiSurface;

  constructor(market: Market, land: Land, surface: PixiSurface) {
    this.surface = surface;
    this.layers = new Layers(surface.camera.scale, surface.pixelRatio);
    this.backdrop = new Backdrop(land, this.layers);
    addLandmarks(market, land, this.layers);
    this.stalls = new Stalls(this.layers);
    this.crowd = new Crowd(this.layers);
    this.links = new LineSprites(this.layers);
    surface.scene.addChild(this.layers.root);
  }

  show(market: Market, { tint, lamps }: Daylight, visit: Focus['visit']): void {
    const view = this.surface.camera.view();
    this.backdrop.show(view);
    this.stalls.show(market, view);
    this.crowd.show(market, view, visit && visitorOf(market, visit));
    this.layers.veil.show(view, tint);
    Object.assign(this.layers.lights, { alpha: lamps, visible: lamps > 0 });
  }

  /** A shop stands for its keeper. A shopper who is indoors is at its door. */
  feetOf(market: Market, id: string): Point | undefined {
    const drawn = this.crowd.feetOf(id) ?? this.stalls.pitches.get(id);
    if (drawn || !isShopper(market, id)) return drawn;
    const pose = market.pose(id);
    const { x, y } = pose.activity === 'home' ? homeOf(market, id) : pose;
    return { x, y: y + FEET };
  }

  whoIsAt(point: Point | undefined): string | undefined {
    return point && (this.crowd.at(point) ?? this.stalls.at(point));
  }

  destroy(): void {
    this.backdrop.destroy();
    this.layers.destroy();
  }
}
