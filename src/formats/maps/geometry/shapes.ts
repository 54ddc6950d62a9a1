// Which tiles an object's outline covers.
import { LIMITS } from '../../../core/limits.js';
import type { Point } from '../../../nav/index.js';
import type { Box } from '../tiled/tiles.js';
import type { Projection } from './projection.js';

const ELLIPSE_CORNERS = 24;
/** Keeps a point that lies exactly between two tiles in the earlier one. */
export const HAIR = 1e-4;

/** Uses Taylor series, since `Math.sin` varies by engine and a world must load alike on all of them. */
function cosineAndSine(degrees: number): [number, number] {
  const angle = ((degrees % 360) * Math.PI) / 180;
  let [cosine, sine, term] = [0, 0, 1];
  for (let n = 0; n < 48; n += 2) {
    cosine += term;
    term *= angle / (n + 1);
    sine += term;
    term *= -angle / (n + 2);
  }
  return degrees % 90 === 0 ? [Math.round(cosine), Math.round(sine)] : [cosine, sine];
}

/** Turns points clockwise about 0, 0, and then moves them to `anchor`. */
export function placeAt(anchor: Point, degrees: number): (point: Point) => Point {
  const [cosine, sine] = cosineAndSine(degrees);
  return ({ x, y }) => ({ x: anchor.x + x * cosine - y * sine, y: anchor.y + x * sine + y * cosine });
}

export function rectangle({ x, y, width, height }: Box): Point[] {
  return [0, 1, 3, 2].map((corner) => ({ x: x + (corner & 1) * width, y: y + (corner >> 1) * height }));
}

export function ellipse(width: number, height: number): Point[] {
  return Array.from({ length: ELLIPSE_CORNERS }, (_, i) => {
    const [cosine, sine] = cosineAndSine((360 * i) / ELLIPSE_CORNERS);
    return { x: ((1 + cosine) * width) / 2, y: ((1 + sine) * height) / 2 };
  });
}

/** A rectangle whose short ends are half circles. */
export function capsule(width: number, height: number): Point[] {
  const diameter = Math.min(width, height);
  const radius = diameter / 2;
  return ellipse(diameter, diameter).flatMap(({ x, y }) => {
    const stretch = (along: number, extra: number): number[] =>
      along === radius && extra > 0 ? [along, along + extra] : [along > radius ? along + extra : along];
    const [xs, ys] = [stretch(x, width - diameter), stretch(y, height - diameter)];
    const points = xs.flatMap((across) => ys.map((down) => ({ x: across, y: down })));
    // The outline runs clockwise: leftward along the bottom, and upward on the left.
    return y > radius || x < radius ? points.reverse() : points;
  });
}

/** The middle of the box around some points. */
export function middleOf(points: readonly Point[]): Point {
  const middle = (axis: 'x' | 'y'): number => {
    const [least, most] = extent(points, axis);
    return (least + most) / 2 - (most > least ? HAIR : 0);
  };
  return { x: middle('x'), y: middle('y') };
}

export function extent(points: readonly Point[], axis: 'x' | 'y'): [number, number] {
  return points.reduce<[number, number]>(
    ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
    [Infinity, -Infinity],
  );
}

function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  let isInside = false;
  for (let i = 0; i < outline.length; i++) {
    const a = outline[i];
    const b = outline[(i + 1) % outline.length];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) isInside = !isInside;
  }
  return isInside;
}

/** The tiles that a line passes through, in order, counted from the corner of `map`. */
export function tilesAlong(line: readonly Point[], projection: Projection, map: Box): Point[] {
  const tiles = new Map<number, Point>();
  for (const [i, to] of line.entries()) {
    const from = line[Math.max(0, i - 1)];
    const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    const steps = Math.min(Math.ceil((2 * length) / projection.stride) + 1, 16 * LIMITS.gridSide);
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      const tile = projection.tileAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      const [x, y] = [tile.x - map.x, tile.y - map.y];
      if (x >= 0 && y >= 0 && x < map.width && y < map.height) tiles.set(y * map.width + x, { x, y });
    }
  }
  return [...tiles.values()];
}

/** The tiles whose centers an outline encloses. */
export function tilesInside(outline: readonly Point[], projection: Projection, map: Box): Point[] {
  const corners = outline.map(projection.tileAt);
  const [[left, right], [top, bottom]] = [extent(corners, 'x'), extent(corners, 'y')];
  const tiles: Point[] = [];
  for (let y = Math.max(map.y, top - 1); y <= Math.min(map.y + map.height - 1, bottom + 1); y++) {
    for (let x = Math.max(map.x, left - 1); x <= Math.min(map.x + map.width - 1, right + 1); x++) {
      if (encloses(outline, projection.centerOf({ x, y }))) tiles.push({ x: x - map.x, y: y - map.y });
    }
  }
  return tiles;
}

/** Like `tilesInside`, but an outline that is too thin to enclose any center covers the tiles along its edge. */
export function tilesWithin(outline: readonly Point[], projection: Projection, map: Box): Point[] {
  const tiles = tilesInside(outline, projection, map);
  if (tiles.length > 0 || outline.length === 0) return tiles;
  const corners = outline.map(projection.tileAt);
  const [[left, right], [top, bottom]] = [extent(corners, 'x'), extent(corners, 'y')];
  const middle = middleOf(outline);
  const inset = outline.map(({ x, y }) => ({
    x: x + Math.sign(middle.x - x) * HAIR,
    y: y + Math.sign(middle.y - y) * HAIR,
  }));
  return tilesAlong(left === right && top === bottom ? [middle] : [...inset, inset[0]], projection, map);
}
