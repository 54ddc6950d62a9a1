// From the editor's pixels to tiles, in every layout.
import type { Point } from '../../../nav/index.js';
import type { MapLayout } from '../map-file.js';

export interface Projection {
  /** The tile that is drawn at a point on the screen. */
  tileAt(point: Point): Point;
  centerOf(tile: Point): Point;
  /** Where a point in the coordinates of objects is on the screen. They differ only on an isometric map. */
  toScreen(point: Point): Point;
  /** Half of a tile's shorter side: a step along a line that skips no tile. */
  readonly stride: number;
}

export interface Tiling {
  readonly layout: MapLayout;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly hexSide?: number;
}

const swapped = ({ x, y }: Point): Point => ({ x: y, y: x });

/** Whether a row, or a column if those are staggered, is one of those that are shifted by half a tile. */
export function isShifted(layout: MapLayout, line: number): boolean {
  return ((line & 1) === 1) === layout.includes('odd');
}

function staggeredRows({
  layout,
  tileWidth,
  tileHeight,
  hexSide = 0,
}: Tiling): Pick<Projection, 'tileAt' | 'centerOf'> {
  // Tiled rounds the sides down to even numbers.
  const [width, height] = [tileWidth, tileHeight].map((side) => Math.max(2, side - (side % 2)));
  const rowHeight = Math.floor((height - hexSide) / 2) + hexSide;
  const centerOf = ({ x, y }: Point): Point => ({
    x: (x + (isShifted(layout, y) ? 1 : 0.5)) * width,
    y: y * rowHeight + height / 2,
  });
  const gap = (tile: Point, point: Point): number => {
    const center = centerOf(tile);
    const [dx, dy] = [Math.abs(center.x - point.x), Math.abs(center.y - point.y)];
    return layout.startsWith('hex') ? dx * dx + dy * dy : dx / width + dy / height;
  };
  const tileAt = (point: Point): Point => {
    const above = Math.floor((point.y - height / 2) / rowHeight);
    const [a, b] = [above, above + 1].map((y) => ({
      x: Math.floor(point.x / width - (isShifted(layout, y) ? 0.5 : 0)),
      y,
    }));
    return gap(a, point) <= gap(b, point) ? a : b;
  };
  return { tileAt, centerOf };
}

export function projectionOf(tiling: Tiling): Projection {
  const { layout, tileWidth: width, tileHeight: height } = tiling;
  const plain = { toScreen: (point: Point) => point, stride: Math.min(width, height) / 2 };
  if (layout === 'square') {
    return {
      ...plain,
      tileAt: ({ x, y }) => ({ x: Math.floor(x / width), y: Math.floor(y / height) }),
      centerOf: ({ x, y }) => ({ x: (x + 0.5) * width, y: (y + 0.5) * height }),
    };
  }
  if (layout === 'isometric') {
    return {
      ...plain,
      // Objects count along the two slanted axes, a tile's height to the tile.
      toScreen: ({ x, y }) => ({ x: ((x - y) * width) / height / 2, y: (x + y) / 2 }),
      tileAt: ({ x, y }) => ({ x: Math.floor(y / height + x / width), y: Math.floor(y / height - x / width) }),
      centerOf: ({ x, y }) => ({ x: ((x - y) * width) / 2, y: ((x + y + 1) * height) / 2 }),
    };
  }
  if (layout.endsWith('rows')) return { ...plain, ...staggeredRows(tiling) };
  const rows = staggeredRows({ ...tiling, tileWidth: height, tileHeight: width });
  return {
    ...plain,
    tileAt: (point) => swapped(rows.tileAt(swapped(point))),
    centerOf: (tile) => swapped(rows.centerOf(swapped(tile))),
  };
}

/** A layer's offset, made a hair shorter so that one of exactly half a tile leaves its tiles in their cells. */
export function shortened({ x, y }: Point): Point {
  return { x: x - Math.sign(x) * 1e-4, y: y - Math.sign(y) * 1e-4 };
}

/** What to tell the user if a layer's offset leaves it uncertain which cells its tiles are in. */
export function offsetDoubt({ x, y }: Point, { layout, tileWidth, tileHeight }: Tiling): string | undefined {
  const isExact = layout === 'square' ? x % tileWidth === 0 && y % tileHeight === 0 : x === 0 && y === 0;
  return isExact
    ? undefined
    : `is offset by ${x}, ${y} pixels, so each tile counts in the cell that its middle is drawn over`;
}
