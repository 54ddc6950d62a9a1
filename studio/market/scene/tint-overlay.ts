import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { blankCanvas } from '../../art/pen.js';
import { grown } from '../../canvas/boxes.js';
import type { Box } from '../../canvas/camera.js';

const CLEAR = '#ffffff';
const PIXELS = 4;

/** Multiplies all that is under it by a color. A tint would too, but without WebGL it copies each texture per color. */
export class TintOverlay {
  private readonly context = blankCanvas(PIXELS, PIXELS);
  private readonly source = new CanvasSource({ resource: this.context.canvas });
  readonly sprite = new Sprite({ texture: new Texture({ source: this.source }), blendMode: 'multiply' });
  private color = CLEAR;

  show(view: Box, color: string): void {
    Object.assign(this.sprite, grown(view, 1), { visible: color !== CLEAR });
    if (color === this.color) return;
    this.color = color;
    this.context.fillStyle = color;
    this.context.fillRect(0, 0, PIXELS, PIXELS);
    this.source.update();
  }

  destroy(): void {
    this.sprite.destroy({ texture: true, textureSource: true });
  }
}
