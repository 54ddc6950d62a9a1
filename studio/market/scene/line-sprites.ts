import type { Container, Sprite } from 'pixi.js';
import type { Picture } from '../../art/pen.js';
import type { Point } from '../../canvas/camera.js';
import type { Layers } from './layers.js';

/** The pictures are white, and are tinted. */
function ring(radius: number, squash: number, weight: number): Picture {
  const reach = radius + 2 * weight;
  return {
    key: 'ring',
    box: { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach },
    paint: (pen) => {
      const shape = new Path2D();
      shape.ellipse(0, 0, radius, radius * squash, 0, 0, 2 * Math.PI);
      pen.flat.shape(shape, '#ffffff55');
      pen.line(shape, '#6a6a6a', weight * 1.7);
      pen.line(shape, '#ffffff', weight);
    },
  };
}

/** It narrows toward its far end, to show which way something went. */
function beam(length: number, weight: number): Picture {
  return {
    key: 'beam',
    box: { x: 0, y: -2 * weight, width: length, height: 4 * weight },
    paint: (pen) => pen.flat.shape(`M0 ${-weight}L${length} ${-weight / 4}v${weight / 2}L0 ${weight}z`, '#ffffff'),
  };
}

/** Rings and lines that are drawn afresh in each frame, from sprites that are kept. */
export class LineSprites {
  private readonly layers: Layers;
  private readonly ringPicture: Picture;
  private readonly beamPicture: Picture;
  private readonly used = new Map<Container, number>();

  constructor(layers: Layers) {
    const pixel = 1 / layers.scale;
    this.layers = layers;
    this.ringPicture = layers.isFar ? ring(5 * pixel, 1, 1.4 * pixel) : ring(0.55, 0.52, Math.max(0.08, 2 * pixel));
    this.beamPicture = beam(128 * pixel, Math.max(0.07, 1.6 * pixel));
  }

  /** Whatever `draw` does not draw again is gone. */
  redraw(draw: () => void): void {
    const { trails, marks, links } = this.layers;
    this.used.clear();
    draw();
    for (const layer of [trails, marks, links]) {
      for (const [i, child] of layer.children.entries()) child.visible = i < (this.used.get(layer) ?? 0);
    }
  }

  ring(at: Point, color: string, alpha = 1): void {
    this.take(this.layers.marks, this.ringPicture, at, color, alpha);
  }

  beam(from: Point, to: Point, color: string, alpha: number, height: 'ground' | 'air'): void {
    const sprite = this.take(
      height === 'air' ? this.layers.links : this.layers.trails,
      this.beamPicture,
      from,
      color,
      alpha,
    );
    sprite.rotation = Math.atan2(to.y - from.y, to.x - from.x);
    sprite.scale.x = (sprite.scale.y * Math.hypot(to.x - from.x, to.y - from.y)) / this.beamPicture.box.width;
  }

  private take(layer: Container, picture: Picture, { x, y }: Point, color: string, alpha: number): Sprite {
    const index = this.used.get(layer) ?? 0;
    this.used.set(layer, index + 1);
    const sprite = (layer.children[index] as Sprite | undefined) ?? layer.addChild(this.layers.atlas.sprite(picture));
    sprite.position.set(x, y);
    sprite.tint = Number.parseInt(color.slice(1), 16);
    sprite.alpha = alpha;
    return sprite;
  }
}
