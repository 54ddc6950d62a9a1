// The few strokes that all of the board's art is made of.
import type { Point } from 'denizen/nav';
import { INK } from '../../art/color.js';

export type Context2D = CanvasRenderingContext2D;

export const PAPER = '#fffaf0';
export const GOLD = '#f2b84b';
export const STEEL = '#d5dce6';
export const IRON = '#8f9aad';
export const WOOD = '#9a6a42';
const FONT = 'system-ui, "Segoe UI", "Noto Sans", sans-serif';

/** An SVG path and its color. It is filled and outlined, unless it is `'flat'` or a line of the given width. */
export type Part = readonly [path: string, color: string, style?: 'flat' | number];

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function fill(pen: Context2D, path: Path2D, color: string): void {
  pen.fillStyle = color;
  pen.fill(path);
}

export function stroke(pen: Context2D, path: Path2D, color: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = 'round';
  pen.setLineDash(dashes);
  pen.stroke(path);
}

/** A forest or an army draws the same few paths hundreds of times. */
const parsed = new Map<string, Path2D>();
const MOST_PARSED = 2000;

function pathOf(text: string): Path2D {
  if (parsed.size > MOST_PARSED) parsed.clear();
  if (!parsed.has(text)) parsed.set(text, new Path2D(text));
  return parsed.get(text) as Path2D;
}

export function draw(pen: Context2D, parts: readonly Part[], inkWidth = 1.6): void {
  for (const [text, color, style] of parts) {
    const path = pathOf(text);
    if (typeof style === 'number') stroke(pen, path, color, style);
    else fill(pen, path, color);
    if (style === undefined) stroke(pen, path, INK, inkWidth);
  }
}

/** Paints with the origin moved to a point. Whatever `paint` changes of the pen is undone. */
export function placed(pen: Context2D, { x, y }: Point, scale: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  paint();
  pen.restore();
}

export function within(pen: Context2D, path: Path2D, paint: () => void): void {
  pen.save();
  pen.clip(path);
  paint();
  pen.restore();
}

export function polyline(points: readonly Point[]): Path2D {
  return new Path2D(points.map(({ x, y }, i) => `${i ? 'L' : 'M'}${x} ${y}`).join(''));
}

/** Bold, centered text with a dark edge, which reads on any ground. */
export function label(pen: Context2D, text: string, { x, y }: Point, size: number, color = PAPER): void {
  pen.font = `700 ${size}px ${FONT}`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.setLineDash([]);
  pen.lineWidth = size / 4;
  pen.strokeStyle = INK;
  pen.strokeText(text, x, y + size * 0.36);
  pen.fillStyle = color;
  pen.fillText(text, x, y + size * 0.36);
}
