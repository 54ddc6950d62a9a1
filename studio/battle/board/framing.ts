import type { Point } from 'denizen/nav';
import type { Camera } from '../../canvas/camera.js';
import { CELL, type Layout } from './layout.js';

/** Screen pixels kept clear for the bars above and below the board. */
const BARS = { top: 50, right: 10, bottom: 72, left: 10 };
/** Room in the scene for heads above the back row, and for the slab below the front one. */
const ROOM = { above: 14, below: 18 };
const CLOSEST = 2;

export function frameBoard(camera: Camera, { box }: Layout): void {
  camera.frame({ ...box, y: box.y - ROOM.above, height: box.height + ROOM.above + ROOM.below }, CLOSEST, BARS);
}

/** Brings a point of the scene into view, if the user has zoomed in so far that it is not. */
export function keepInView(camera: Camera, point: Point): void {
  const { x, y } = camera.toScreen(point);
  const margin = (CELL * camera.scale) / 2;
  const isInView = x > margin && x < camera.width - margin && y > BARS.top && y < camera.height - BARS.bottom;
  if (!camera.isFitted && !isInView) camera.centerOn(point);
}
