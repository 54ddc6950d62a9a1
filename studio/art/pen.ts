import type { Box } from '../canvas/camera.js';
import { INK } from './color.js';

/** Something drawn in code, about its own origin. Lengths are in cells. */
export interface Picture {
  /** Pictures with the same key look the same. */
  readonly key: string;
  /** All that it covers. */
  readonly box: Box;
  paint(pen: Pen): void;
}

const OUTLINE = 0.055;
const FONT = 'system-ui, "Segoe UI", "Noto Sans", sans-serif';

/** Draws flat shapes in the studio's style. `flat` draws the same shapes with no outline. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly flat: Pen;
  private readonly outline: number;

  constructor(context: CanvasRenderingContext2D, outline = OUTLINE) {
    this.context = context;
    this.outline = outline;
    this.flat = outline === 0 ? this : new Pen(context, 0);
  }

  /** Draws about another origin and in other units. Outlines keep their weight, times `weight`. */
  at(x: number, y: number, scale: number, draw: (pen: Pen) => void, weight = 1): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    draw(new Pen(this.context, (this.outline * weight) / scale));
    this.context.restore();
  }

  /** Draws only inside a shape. */
  inside(shape: string | Path2D, draw: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(shape));
    draw();
    this.context.restore();
  }

  /** `shape` is SVG path data. */
  shape(shape: string | Path2D, color: string): void {
    const path = typeof shape === 'string' ? new Path2D(shape) : shape;
    this.context.fillStyle = color;
    this.context.fill(path);
    if (this.outline > 0) this.line(path);
  }

  rect(x: number, y: number, width: number, height: number, color: string, radius: number | number[] = 0): void {
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    this.shape(path, color);
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, color: string): void {
    const path = new Path2D();
    path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
    this.shape(path, color);
  }

  dot(x: number, y: number, radius: number, color: string): void {
    this.oval(x, y, radius, radius, color);
  }

  /** Circles that share one outline, as in a tree's crown. Each is x, y and radius. */
  cloud(circles: readonly (readonly number[])[], color: string): void {
    for (const [x, y, radius] of circles) this.flat.dot(x, y, radius + this.outline, INK);
    for (const [x, y, radius] of circles) this.flat.dot(x, y, radius, color);
  }

  line(shape: string | Path2D, color: string = INK, width: number = this.outline): void {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width, lineJoin: 'round', lineCap: 'round' });
    this.context.stroke(typeof shape === 'string' ? new Path2D(shape) : shape);
  }

  /** A thick line with an outline, such as a plank or a handle. */
  bar(shape: string, color: string, width: number): void {
    this.line(shape, INK, width + 2 * this.outline);
    this.line(shape, color, width);
  }

  /** Centered bold text, made smaller and then cut short to fit the width. */
  text(text: string, x: number, y: number, size: number, width: number, color: string): void {
    // Browsers round small font sizes, so the text is set large and scaled down.
    const { context } = this;
    context.font = `700 100px ${FONT}`;
    const widthAt = (line: string, height: number): number => (context.measureText(line).width * height) / 100;
    const height = Math.max(0.7 * size, Math.min(size, (size * width) / widthAt(text, size)));
    const letters = [...text].slice(0, 80);
    let shown = letters.join('');
    while (letters.length > 1 && widthAt(shown, height) > width * 1.01)
      shown = `${letters.slice(0, --letters.length).join('')}…`;
    this.at(x, y, height / 100, () => {
      Object.assign(context, { fillStyle: color, textAlign: 'center', textBaseline: 'alphabetic' });
      context.fillText(shown, 0, 33);
    });
  }
}

/** A canvas to paint on once and copy from. It stays off the graphics card, which is slow at many small shapes. */
export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** `resolution` is in pixels to a cell. */
export function canvasOf({ box, paint }: Picture, resolution: number): HTMLCanvasElement {
  const context = blankCanvas(Math.ceil(box.width * resolution), Math.ceil(box.height * resolution));
  context.setTransform(resolution, 0, 0, resolution, -box.x * resolution, -box.y * resolution);
  paint(new Pen(context));
  return context.canvas;
}

const addresses = new Map<string, string>();
const MOST_ADDRESSES = 500;

/** A picture as the address of an image, for use outside the scene. */
export function imageOf(picture: Picture): string {
  const { key, box } = picture;
  let address = addresses.get(key);
  if (address === undefined) {
    address = canvasOf(picture, 72 / Math.max(box.width, box.height)).toDataURL();
    if (addresses.size >= MOST_ADDRESSES) addresses.clear();
    addresses.set(key, address);
  }
  return address;
}
