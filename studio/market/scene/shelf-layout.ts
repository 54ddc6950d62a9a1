import type { Box, Point } from '../../canvas/camera.js';

/** In cells. Anything smaller could not be told from its neighbors. */
const SMALLEST_ITEM = 0.2;
const LARGEST_ITEM = 1.05;
/** Items stand a little closer than their width, since few fill it. */
const CROWDING = 0.86;

export interface ShelfLayout {
  readonly size: number;
  /** Where each item stands, from the bottom row up. */
  readonly spots: readonly Point[];
}

function bestFit(places: number, { width, height }: Box): { size: number; columns: number } {
  let best = { size: 0, columns: 1 };
  for (let rows = 1; rows * SMALLEST_ITEM <= height; rows++) {
    const columns = Math.ceil(places / rows);
    const size = Math.min(
      LARGEST_ITEM,
      width / (columns * CROWDING + 0.2),
      (height * 0.94) / (rows * CROWDING + 1 - CROWDING),
    );
    if (size > best.size) best = { size, columns };
  }
  return best;
}

/**
 * Lays out one spot for each item in a bay. Items are sized for a full shelf where they can be, so that a sale leaves
 * a gap and moves nothing. Undefined if there are too many to tell apart.
 */
export function layOutShelf(count: number, capacity: number, bay: Box): ShelfLayout | undefined {
  const ways = [Math.max(count, capacity), Math.max(1, count)].map((places) => bestFit(places, bay));
  const way = ways.find(({ size }) => size >= SMALLEST_ITEM);
  if (!way) return undefined;
  const { size, columns } = way;
  const spots = Array.from({ length: count }, (_, i) => ({
    x: bay.x + bay.width / 2 + ((i % columns) - (columns - 1) / 2) * size * CROWDING,
    y: bay.y + bay.height * 0.97 - Math.floor(i / columns) * size * CROWDING,
  }));
  return { size, spots };
}
