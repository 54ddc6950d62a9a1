import type { Market, Pose } from 'denizen/market';
import type { Sprite, Texture } from 'pixi.js';
import { noiseOf } from '../../art/color.js';
import { type Facing, figure, type Outfit, speck } from '../../art/people.js';
import { grown } from '../../canvas/boxes.js';
import type { Box, Point } from '../../canvas/camera.js';
import { complexionOf } from '../looks.js';
import { homeOf, looksOf } from '../lookups.js';
import type { Layers } from './layers.js';

/** Feet stand this far below the middle of a cell. */
export const FEET = 0.25;
const STRIDES = [0, 1, 0, -1];
const SIDES: readonly Facing[] = ['front', 'back', 'side'];
const STRIDE_TIME = 120;
/** Within this many cells of home, a walker fades into its doorway. */
const DOORWAY = 0.55;
/** In radians: how far somebody who is busy with something rocks. */
const BUSY_SWAY = 0.07;
const SPECK_PIXELS = 2.2;

interface Walker {
  readonly sprite: Sprite;
  /** By side, then by stride. */
  readonly frames: readonly Texture[];
  readonly home: Point;
  /** Keeps a crowd from marching in step. */
  readonly lag: number;
  lastSeen: number;
}

export const boxOfFigure = ({ x, y }: Point): Box => ({ x: x - 0.45, y: y - 1.55, width: 0.9, height: 1.55 });

/** A sprite for each shopper who is out of doors and in view. */
export class Crowd {
  private readonly layers: Layers;
  private readonly walkers = new Map<string, Walker>();
  private readonly wardrobe = new Map<string, Texture[]>();
  private frame = 0;

  constructor(layers: Layers) {
    this.layers = layers;
  }

  show(market: Market, view: Box, visitor: Pose | undefined): void {
    const { x, y, width, height } = grown(view, 2);
    this.frame++;
    for (const pose of visitor ? [...market.poses(), visitor] : market.poses()) {
      if (pose.x < x || pose.y < y || pose.x > x + width || pose.y > y + height) continue;
      const walker = this.walkers.get(pose.id) ?? this.add(market, pose);
      walker.lastSeen = this.frame;
      if (this.layers.isFar) walker.sprite.position.set(pose.x, pose.y);
      else this.pose(walker, pose, market.time);
    }
    for (const [id, { sprite, lastSeen }] of this.walkers) {
      if (lastSeen === this.frame) continue;
      sprite.destroy();
      this.walkers.delete(id);
    }
  }

  /** Where a shopper's feet are drawn, if it is. */
  feetOf(id: string): Point | undefined {
    return this.walkers.get(id)?.sprite.position;
  }

  boxes(): Box[] {
    return Array.from(this.walkers.values(), ({ sprite }) => boxOfFigure(sprite.position));
  }

  /** The shopper who is drawn nearest to a point, if any is within easy reach of a pointer. */
  at({ x, y }: Point): string | undefined {
    const height = this.layers.isFar ? 0 : 0.8;
    let nearest: { id?: string; distance: number } = { distance: Math.max(0.6, 8 / this.layers.scale) };
    for (const [id, { sprite }] of this.walkers) {
      const distance = Math.hypot(sprite.x - x, (sprite.y - height - y) * 0.7);
      if (distance < nearest.distance) nearest = { id, distance };
    }
    return nearest.id;
  }

  private pose({ sprite, frames, home, lag }: Walker, { x, y, facing, moving, doing }: Pose, time: number): void {
    const isSideways = Math.abs(facing.x) > Math.abs(facing.y) * 0.9;
    const side = isSideways ? 2 : facing.y < 0 ? 1 : 0;
    const steps = time / STRIDE_TIME + lag;
    const bounce = moving ? Math.abs(Math.cos((steps * Math.PI) / 2)) * 0.05 : 0;
    const outside = moving ? Math.min(1, Math.hypot(x - home.x, y - home.y) / DOORWAY) : 1;
    sprite.texture = frames[side * STRIDES.length + (moving ? Math.round(steps) % STRIDES.length : 0)];
    sprite.scale.x = isSideways && facing.x < 0 ? -sprite.scale.y : sprite.scale.y;
    sprite.position.set(x, y + FEET - bounce - (1 - outside) * DOORWAY);
    sprite.rotation = doing && !moving ? BUSY_SWAY * Math.sin(steps / 2) : 0;
    sprite.zIndex = y + FEET;
    sprite.alpha = outside;
  }

  private add(market: Market, { id, personality }: Pose): Walker {
    const { atlas, standing, isFar, scale } = this.layers;
    const [outfit, complexion] = [looksOf(market).outfit(personality), complexionOf(id)];
    const sprite = atlas.sprite(isFar ? speck(outfit, SPECK_PIXELS / scale) : figure(outfit, complexion, 'front', 0));
    // Specks are never sorted again, and stay in front of the stalls.
    Object.assign(sprite, { label: `shopper ${id}`, zIndex: Number.MAX_SAFE_INTEGER });
    const frames = isFar ? [] : this.framesOf(outfit, complexion);
    const walker = {
      sprite: standing.addChild(sprite),
      frames,
      home: homeOf(market, id),
      lag: noiseOf(id) * 40,
      lastSeen: 0,
    };
    this.walkers.set(id, walker);
    return walker;
  }

  private framesOf(outfit: Outfit, complexion: number): Texture[] {
    const key = `${outfit.hat} ${complexion}`;
    if (!this.wardrobe.has(key)) {
      const pictures = SIDES.flatMap((side) => STRIDES.map((stride) => figure(outfit, complexion, side, stride)));
      this.wardrobe.set(
        key,
        pictures.map((picture) => this.layers.atlas.texture(picture)),
      );
    }
    return this.wardrobe.get(key) as Texture[];
  }
}
