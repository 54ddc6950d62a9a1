import { Container } from 'pixi.js';
import { Atlas } from '../../art/atlas.js';
import { TintOverlay } from './tint-overlay.js';

/** Below this many screen pixels to a cell, people are specks and scenery is painted into the ground. */
export const NEAREST_FAR = 9;

/** The containers of a scene that is painted for one level of zoom. */
export class Layers {
  /** Screen pixels to a cell. */
  readonly scale: number;
  readonly isFar: boolean;
  readonly atlas: Atlas;
  readonly ground = new Container({ isRenderGroup: true });
  /** Lines on the ground, and rings at people's feet. */
  readonly trails = new Container();
  readonly marks = new Container();
  /** The ways that goods take between businesses. */
  readonly tracks = new Container();
  /** Whatever stands up, sorted from the back to the front. */
  readonly standing = new Container({ sortableChildren: true });
  /** Darkens those above, at night. */
  readonly veil = new TintOverlay();
  readonly lights = new Container({ isRenderGroup: true });
  /** Lines that pass over everything. */
  readonly links = new Container();
  /** Goods and money in the air. */
  readonly freight = new Container({ label: 'freight' });
  readonly root = new Container({
    children: [
      this.ground,
      this.tracks,
      this.trails,
      this.marks,
      this.standing,
      this.veil.sprite,
      this.lights,
      this.links,
      this.freight,
    ],
  });

  constructor(scale: number, pixelRatio: number) {
    this.scale = scale;
    this.isFar = scale < NEAREST_FAR;
    this.atlas = new Atlas(scale * pixelRatio);
  }

  destroy(): void {
    this.veil.destroy();
    this.root.destroy({ children: true });
    this.atlas.destroy();
  }
}
