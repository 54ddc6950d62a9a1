import type { Point } from 'denizen/nav';
import type { Camera } from '../../canvas/camera.js';
import { CELL, type Layout } from './layout.js';

/** Screen pixels kept clear for the bars above and below the board. */
const BARS = { top: 50, right: 10, bottom: 72, left: 10 };
/** Room in the scene for heads above the back row, and for the slab below the front one. */
const ROOM = { above: 14, below: 18 };
const CLOSEST = 1.75;

/** In pixels to a cell: a board that would be shown smaller than the first opens at the second. */
const [LEAST_PLAYABLE, PLAYABLE] = [14, 30];

/** A board too large to play on when seen whole opens close to the cell `start`. */
export function frameBoard(camera: Camera, layout: Layout, start?: Point): void {
  const { box } = layout;
  const subject = { ...box, y: box.y - ROOM.above, height: box.height + ROOM.above + ROOM.below };
  const isNew = camera.frame(subject, CLOSEST, BARS);
  if (!isNew || !start || camera.scale * CELL >= LEAST_PLAYABLE) return;
  camera.zoom(PLAYABLE / (camera.scale * CELL));
  camera.centerOn(layout.center(start));
}

/** Brings a point of the scene into view, if the user has zoomed in so far that it is not. */
export function keepInView(camera: Camera, point: Point): void {
  const { x, y } = camera.toScreen(point);
  const margin = (CELL * camera.scale) / 2;
  const isInView = x > margin && x < camera.width - margin && y > BARS.top && y < camera.height - BARS.bottom;
  if (!camera.isFitted && !isInView) camera.centerOn(point);
}

/** About the room that a card takes, in screen pixels. */
const CARD = { width: 244, height: 250 };
const CORNERS = ['top right', 'top left', 'bottom right', 'bottom left'] as const;

/**
 * The corner in which a card would hide the fewest `needed` cells, and after those the fewest `others`. If it would
 * still hide one of the `others`, as in a small window, the card goes beside the board.
 */
export function clearestCorner(
  camera: Camera,
  layout: Layout,
  needed: readonly Point[],
  others: readonly Point[],
): string {
  const margin = (CELL * camera.scale) / 2;
  const hidden = (corner: string, cells: readonly Point[]): number =>
    cells.filter((cell) => {
      const { x, y } = camera.toScreen(layout.center(cell));
      const across = corner.endsWith('left') ? x : camera.width - x;
      const down = corner.startsWith('top') ? y - BARS.top : camera.height - BARS.bottom - y;
      return across < CARD.width + margin && down < CARD.height + margin;
    }).length;
  const cost = (corner: string): number => hidden(corner, needed) * (others.length + 1) + hidden(corner, others);
  const costs = CORNERS.map(cost);
  const best = CORNERS[costs.indexOf(Math.min(...costs))];
  return hidden(best, others) > 0 ? 'bottom beside' : best;
}
