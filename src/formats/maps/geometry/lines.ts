// What a collision line blocks. A stretch that runs along the edges of tiles is a fence between them, and any other
// stretch blocks the tiles that it passes through. Only `Projection` is asked, so this holds for diamonds and hexes too.
import { LIMITS } from '../../../core/limits.js';
import type { Point } from '../../../nav/index.js';
import type { Footprint } from '../map-file.js';
import type { Box } from '../tiled/tiles.js';
import type { Projection } from './projection.js';
import { extent, HAIR, tilesAlong } from './shapes.js';

type Edge = Footprint['edges'][number];

/** How far a line may stray from an edge and still be on it: an eighth of a tile, since lines are drawn by hand. */
const slackOf = ({ stride }: Projection): number => stride / 4;

/** The edges whose middles a segment covers, or undefined if any part of it leaves the edges. */
function edgesAlong(from: Point, to: Point, projection: Projection): Edge[] | undefined {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.sqrt(dx * dx + dy * dy);
  const slack = slackOf(projection) / length;
  const steps = Math.min(Math.ceil((2 * length) / projection.stride), 16 * LIMITS.gridSide);
  const edges = new Map<string, Edge>();
  for (let step = 0.5; step < steps; step++) {
    const [x, y] = [from.x + (dx * step) / steps, from.y + (dy * step) / steps];
    const [a, b] = [slack, -slack].map((side) => projection.tileAt({ x: x - dy * side, y: y + dx * side }));
    if (a.x === b.x && a.y === b.y) return undefined;
    const [p, q] = [projection.centerOf(a), projection.centerOf(b)];
    const share = (((p.x + q.x) / 2 - from.x) * dx + ((p.y + q.y) / 2 - from.y) * dy) / (length * length);
    if (share >= 0 && share <= 1) edges.set(`${a.x} ${a.y} ${b.x} ${b.y}`, [a, b]);
  }
  return [...edges.values()];
}

/** Tiles are counted from the corner of `map`. */
export function lineFootprint(line: readonly Point[], projection: Projection, map: Box): Footprint {
  const segments = line.slice(1).flatMap((to, i) => (to.x === line[i].x && to.y === line[i].y ? [] : [[line[i], to]]));
  if (segments.length === 0) return { tiles: tilesAlong(line, projection, map), edges: [] };
  const inMap = ({ x, y }: Point): Point => ({ x: x - map.x, y: y - map.y });
  // A segment that ends on an edge does not enter the tile beyond it.
  const inset = (end: Point, other: Point): Point => ({
    x: end.x + Math.sign(other.x - end.x) * HAIR,
    y: end.y + Math.sign(other.y - end.y) * HAIR,
  });
  return joined(
    segments.map(([from, to]) => {
      const edges = edgesAlong(from, to, projection)?.map(([a, b]): Edge => [inMap(a), inMap(b)]);
      return edges
        ? { tiles: [], edges }
        : { tiles: tilesAlong([inset(from, to), inset(to, from)], projection, map), edges: [] };
    }),
  );
}

export function joined(parts: readonly Footprint[]): Footprint {
  return { tiles: parts.flatMap(({ tiles }) => tiles), edges: parts.flatMap(({ edges }) => edges) };
}

/**
 * A closed outline is a line too if it has no thickness, or is a sliver that lies across an edge. This gives that
 * line, down its middle.
 */
export function sliverOf(outline: readonly Point[], projection: Projection): Point[] | undefined {
  if (outline.length === 2) return [...outline];
  const [[left, right], [top, bottom]] = [extent(outline, 'x'), extent(outline, 'y')];
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const [width, height] = [right - left, bottom - top];
  const thickness = Math.min(width, height);
  if (!(thickness <= 2 * slackOf(projection) && Math.max(width, height) >= projection.stride)) return undefined;
  const reach = thickness / 2 - HAIR;
  const [a, b] = [-reach, reach].map((side) =>
    projection.tileAt(width < height ? { x: x + side, y } : { x, y: y + side }),
  );
  if (thickness > 0 && a.x === b.x && a.y === b.y) return undefined;
  return width < height ? [top, bottom].map((end) => ({ x, y: end })) : [left, right].map((end) => ({ x: end, y }));
}
