import { Surface } from './surface.js';

/** A surface for Canvas 2D. Listeners to `drawing` clear it and set its transform themselves. */
export class FlatSurface extends Surface {
  readonly context = this.canvas.getContext('2d') as CanvasRenderingContext2D;

  static async open(element: HTMLElement): Promise<FlatSurface> {
    return new FlatSurface(element, document.createElement('canvas'));
  }

  protected resize(width: number, height: number): void {
    this.canvas.width = Math.round(width * this.pixelRatio);
    this.canvas.height = Math.round(height * this.pixelRatio);
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
  }
}
