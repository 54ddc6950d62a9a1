import type { Point } from '../../../nav/index.js';
import type { TravelTimes } from '../places/travel-times.js';
import { distanceBetween } from '../places/travel-times.js';
import type { Body } from './figure.js';

/** Cells between the centers of a body and of somebody that it keeps clear of. */
const CLEARANCE = 0.7;
/** Cells before and after passing over which a walker swerves. */
const SWERVE = 1.4;
/** The share of the clearance that fits within half a cell. */
const SQUEEZE = 0.7;

/** Moves a body clear of a point. A walker swerves to the side, and one who stands steps straight back. */
export function stepRound(body: Body, point: Point, ground: TravelTimes): void {
  const [dx, dy] = [body.x - point.x, body.y - point.y];
  if (Math.abs(dx) > SWERVE + CLEARANCE || Math.abs(dy) > SWERVE + CLEARANCE) return;
  const distance = distanceBetween(body, point);
  const { facing } = body;
  const way = body.moving || distance === 0 ? { x: -facing.y, y: facing.x } : { x: dx / distance, y: dy / distance };
  const aside = dx * way.x + dy * way.y;
  const ahead = (dx * way.y - dy * way.x) / SWERVE;
  const needed = CLEARANCE * Math.max(0, 1 - ahead * ahead);
  if (Math.abs(aside) >= needed) return;
  // In a lane one cell wide, it squeezes by along the wall.
  for (const side of aside >= 0 ? [1, -1, SQUEEZE] : [-1, 1, -SQUEEZE]) {
    const [x, y] = [body.x + (side * needed - aside) * way.x, body.y + (side * needed - aside) * way.y];
    if (!ground.isOpen(Math.round(x), Math.round(y))) continue;
    body.x = x;
    body.y = y;
    return;
  }
}
