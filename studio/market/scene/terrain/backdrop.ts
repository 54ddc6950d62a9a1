import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { blankCanvas, canvasOf, Pen } from '../../../art/pen.js';
import { eachCell, grown, overlap } from '../../../canvas/boxes.js';
import type { Box } from '../../../canvas/camera.js';
import type { Layers } from '../layers.js';
import { paintFromOrbit, paintGround } from './ground.js';
import type { Land } from './land.js';
import { PROP_REACH, propsIn } from './scenery.js';

const TILE_PIXELS = 384;
/** With fewer pixels to a cell than this, shapes cannot be made out. */
const LEAST_PIXELS = 2;

/** Paints ground and scenery together, flat. Each picture is painted once, and then stamped. */
export function paintFlat(pen: Pen, land: Land, box: Box, resolution: number): void {
  if (resolution < LEAST_PIXELS) {
    paintFromOrbit(pen, land, box, Math.max(1, 3 / resolution));
    return;
  }
  paintGround(pen, land, box, resolution > 12);
  const stamps = new Map<string, HTMLCanvasElement>();
  for (const { picture, x, y } of propsIn(land, grown(box, PROP_REACH))) {
    const stamp = stamps.get(picture.key) ?? canvasOf(picture, resolution);
    stamps.set(picture.key, stamp);
    pen.context.drawImage(
      stamp,
      x + picture.box.x,
      y + picture.box.y,
      stamp.width / resolution,
      stamp.height / resolution,
    );
  }
}

interface Tile {
  readonly box: Box;
  /** Made when it first comes into view. Scenery comes sooner, since it reaches into its neighbors. */
  ground?: Sprite;
  readonly scenery: readonly Sprite[];
}

/** The ground and scenery, in square tiles that are made as they come into view and dropped when far out of it. */
export class Backdrop {
  private readonly land: Land;
  private readonly layers: Layers;
  /** In cells. */
  private readonly size: number;
  private readonly tiles = new Map<string, Tile>();

  constructor(land: Land, layers: Layers) {
    this.land = land;
    this.layers = layers;
    this.size = Math.max(2, Math.round(TILE_PIXELS / layers.atlas.resolution));
  }

  show(view: Box): void {
    const { size } = this;
    const { x, y, width, height } = grown(view, PROP_REACH);
    const near = {
      x: (x + 0.5) / size - 1,
      y: (y + 0.5) / size - 1,
      width: width / size + 1,
      height: height / size + 1,
    };
    eachCell(near, (column, row) => {
      const tile = this.tileAt(column, row);
      if (overlap(tile.box, view)) tile.ground ??= this.layers.ground.addChild(this.paint(tile.box));
    });
    const kept = grown(view, PROP_REACH + size);
    for (const [key, tile] of this.tiles) if (!overlap(tile.box, kept)) this.drop(key, tile);
  }

  destroy(): void {
    for (const [key, tile] of this.tiles) this.drop(key, tile);
  }

  private drop(key: string, { ground, scenery }: Tile): void {
    ground?.destroy({ texture: true, textureSource: true });
    for (const sprite of scenery) sprite.destroy();
    this.tiles.delete(key);
  }

  private tileAt(column: number, row: number): Tile {
    const key = `${column} ${row}`;
    if (!this.tiles.has(key)) {
      const box = { x: column * this.size - 0.5, y: row * this.size - 0.5, width: this.size, height: this.size };
      this.tiles.set(key, { box, scenery: this.furnish(box) });
    }
    return this.tiles.get(key) as Tile;
  }

  private furnish(box: Box): Sprite[] {
    const { atlas, standing, lights, isFar } = this.layers;
    if (isFar) return [];
    return propsIn(this.land, box).flatMap(({ picture, light, x, y }) => [
      standing.addChild(atlas.sprite(picture, x, y)),
      ...(light ? [lights.addChild(atlas.sprite(light, x, y))] : []),
    ]);
  }

  private paint(box: Box): Sprite {
    const pixels = Math.round(this.size * this.layers.atlas.resolution);
    const resolution = pixels / this.size;
    // Tiles overlap by a pixel, so that no seam shows between their softened edges.
    const context = blankCanvas(pixels + 1, pixels + 1);
    context.setTransform(resolution, 0, 0, resolution, -box.x * resolution, -box.y * resolution);
    if (this.layers.isFar) paintFlat(new Pen(context), this.land, box, resolution);
    else paintGround(new Pen(context), this.land, box, true);
    const texture = new Texture({ source: new CanvasSource({ resource: context.canvas }) });
    return new Sprite({ texture, x: box.x, y: box.y, scale: 1 / resolution });
  }
}
