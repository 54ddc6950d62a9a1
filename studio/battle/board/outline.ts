// Lakes, walls, fog and a unit's reach are all sets of cells, drawn as one shape with soft corners.
import type { Point } from 'denizen/nav';
import { noise } from '../../art/color.js';
import { between, CELL, gap, type Layout } from './layout.js';

/** The radius of a graph's node. */
const NODE = CELL * 0.44;
const WANDER = 9;

/** The closed loops of corners that bound some cells: clockwise around the outside, and the other way around holes. */
export function borders(layout: Layout, cells: readonly Point[]): Point[][] {
  const sides = layout.corners.length;
  // The margin gives cells just off the board keys of their own.
  const key = ({ x, y }: Point): number => (y + 4) * (layout.width + 8) + x + 4;
  const inside = new Set(cells.map(key));
  const walked = new Set<number>();
  const loops: Point[][] = [];
  for (const start of cells) {
    for (let firstSide = 0; firstSide < sides; firstSide++) {
      if (inside.has(key(layout.across(start, firstSide)))) continue;
      const loop: Point[] = [];
      let [cell, side] = [start, firstSide];
      while (!walked.has(key(cell) * sides + side)) {
        walked.add(key(cell) * sides + side);
        const { x, y } = layout.center(cell);
        loop.push({ x: x + layout.corners[side].x, y: y + layout.corners[side].y });
        side = (side + 1) % sides;
        for (let next = layout.across(cell, side); inside.has(key(next)); next = layout.across(cell, side)) {
          [cell, side] = [next, (side + sides / 2 + 1) % sides];
        }
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

/** Adds a loop to a path. Each corner is rounded over this share of the sides that meet in it. */
function trace(path: Path2D, loop: readonly Point[], share: number): void {
  for (const [i, corner] of loop.entries()) {
    const [from, to] = [i - 1, (i + 1) % loop.length].map((j) => between(corner, loop.at(j) as Point, share));
    if (i === 0) path.moveTo(from.x, from.y);
    else path.lineTo(from.x, from.y);
    path.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
  }
  path.closePath();
}

/** Each of some cells as a tile of its own, a little smaller than the cell. */
export function tiles(layout: Layout, cells: readonly Point[]): Path2D {
  const path = new Path2D();
  const origin = layout.center({ x: 0, y: 0 });
  const tile = outline(layout, [{ x: 0, y: 0 }]);
  for (const { x, y } of cells.map((cell) => layout.center(cell))) {
    path.addPath(tile, new DOMMatrix().translate(x, y).scale(0.91).translate(-origin.x, -origin.y));
  }
  return path;
}

/** The shape of some cells, with corners rounded over the given length. On a graph, it is their nodes. */
export function outline(layout: Layout, cells: readonly Point[], rounding = 8): Path2D {
  const path = new Path2D();
  if (layout.isGraph) {
    for (const { x, y } of cells.map((cell) => layout.center(cell))) {
      path.moveTo(x + NODE, y);
      path.arc(x, y, NODE, 0, 2 * Math.PI);
    }
    return path;
  }
  for (const loop of borders(layout, cells)) {
    trace(path, loop, Math.min(0.5, rounding / gap(loop[0], loop[1])));
  }
  return path;
}

/** The shape of some cells as nature would draw it, with an edge that wanders a little. */
export function wildOutline(layout: Layout, cells: readonly Point[]): Path2D {
  const path = new Path2D();
  const nudge = ({ x, y }: Point): Point => {
    const [dx, dy] = [0, 1].map((axis) => (noise(Math.round(x), Math.round(y), axis) - 0.5) * WANDER);
    return { x: x + dx, y: y + dy };
  };
  for (const loop of borders(layout, cells)) {
    const halved = loop.flatMap((corner, i) => [between(loop.at(i - 1) as Point, corner, 0.5), corner]);
    trace(path, (layout.isHex ? loop : halved).map(nudge), 0.5);
  }
  return path;
}
