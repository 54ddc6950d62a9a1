import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { blankCanvas, Pen, type Picture } from './pen.js';

const PAGE = 1024;
/** Keeps a neighbor's pixels from bleeding in. */
const GUTTER = 2;

interface Page {
  readonly context: CanvasRenderingContext2D;
  readonly source: CanvasSource;
  x: number;
  y: number;
  rowHeight: number;
  isStale: boolean;
}

/**
 * Paints pictures when they are first needed, at the size that they have on the screen, so they are sharp without
 * multisampling. They share a few textures, so a crowd is one draw call. After a zoom, make a new atlas.
 */
export class Atlas {
  /** Pixels per cell. */
  readonly resolution: number;
  private readonly textures = new Map<string, Texture>();
  private readonly pages: Page[] = [];

  constructor(resolution: number) {
    this.resolution = resolution;
  }

  texture(picture: Picture): Texture {
    let texture = this.textures.get(picture.key);
    if (!texture) {
      texture = this.paint(picture);
      this.textures.set(picture.key, texture);
    }
    return texture;
  }

  /** A sprite measured in cells, with the picture's origin at x, y. Those lower on the map sort in front. */
  sprite(picture: Picture, x = 0, y = 0): Sprite {
    return new Sprite({ texture: this.texture(picture), x, y, zIndex: y, scale: 1 / this.resolution });
  }

  /** Call before rendering. */
  upload(): void {
    for (const page of this.pages) {
      if (page.isStale) page.source.update();
      page.isStale = false;
    }
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const { source } of this.pages) source.destroy();
  }

  private paint({ box, paint }: Picture): Texture {
    const { resolution } = this;
    const [left, top] = [Math.ceil(-box.x * resolution), Math.ceil(-box.y * resolution)];
    const width = left + Math.ceil((box.x + box.width) * resolution);
    const height = top + Math.ceil((box.y + box.height) * resolution);
    const page = this.pageWithRoom(width, height);
    const frame = new Rectangle(page.x, page.y, width, height);
    const pen = new Pen(page.context);
    pen.inside(`M${page.x} ${page.y}h${width}v${height}h${-width}z`, () => {
      page.context.setTransform(resolution, 0, 0, resolution, page.x + left, page.y + top);
      paint(pen);
    });
    page.x += width + GUTTER;
    page.rowHeight = Math.max(page.rowHeight, height + GUTTER);
    page.isStale = true;
    return new Texture({ source: page.source, frame, defaultAnchor: { x: left / width, y: top / height } });
  }

  private pageWithRoom(width: number, height: number): Page {
    const last = this.pages.at(-1);
    if (last) {
      const { canvas } = last.context;
      if (last.x + width > canvas.width) [last.x, last.y, last.rowHeight] = [0, last.y + last.rowHeight, 0];
      if (width <= canvas.width && last.y + height <= canvas.height) return last;
    }
    const context = blankCanvas(Math.max(PAGE, width), Math.max(PAGE, height));
    const source = new CanvasSource({ resource: context.canvas });
    this.pages.push({ context, source, x: 0, y: 0, rowHeight: 0, isStale: true });
    return this.pages[this.pages.length - 1];
  }
}
