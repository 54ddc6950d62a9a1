import { Container } from 'pixi.js';
import { Atlas } from '../../art/atlas.js';

/** Below this many screen pixels to a cell, people are specks and scenery is painted into the ground. */
const NEAREST_FAR = 9;

/** The containers of a scene that is painted for one level of zoom. */
export class Layers {
  /** Screen pixels to a cell. */
  readonly scale: number;
  readonly isFar: boolean;
  readonly atlas: Atlas;
  readonly ground = new Container({ isRenderGroup: true });
  /** Rings at people's feet. */
  readonly marks = new Container();
  /** Whatever stands up, sorted from the back to the front. */
  readonly standing = new Container({ sortableChildren: true });
  /** Holds the three above, and darkens at night. */
  readonly lit = new Container({ children: [this.ground, this.marks, this.standing] });
  readonly lights = new Container({ isRenderGroup: true });
  /** Lines between people. */
  readonly links = new Container();
  readonly root = new Container({ children: [this.lit, this.lights, this.links] });

  constructor(scale: number, pixelRatio: number) {
    this.scale = scale;
    this.isFar = scale < NEAREST_FAR;
    this.atlas = new Atlas(scale * pixelRatio);
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.atlas.destroy();
  }
}
