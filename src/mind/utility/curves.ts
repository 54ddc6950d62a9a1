// Response curves. They use only arithmetic that every engine rounds alike, so there is no exponential among them.
import type { DefinitionCursor } from '../compile/cursor.js';

export type ResponseCurve = (x: number) => number;

/** Each takes 0 to 1, and gives 0 to 1. */
const CURVES = {
  linear: (x) => x,
  quadratic: (x) => x * x,
  cubic: (x) => x * x * x,
  root: (x) => Math.sqrt(x),
  smooth: (x) => x * x * (3 - 2 * x),
  bell: (x) => 16 * x * x * (1 - x) * (1 - x),
  step: (x) => (x < 1 ? 0 : 1),
} satisfies Record<string, ResponseCurve>;

export type CurveName = keyof typeof CURVES;

function piecewiseLinear(points: readonly (readonly number[])[]): ResponseCurve {
  return (x) => {
    const after = points.findIndex(([at]) => at > x);
    if (after <= 0) return points[after === 0 ? 0 : points.length - 1][1];
    const [[x0, y0], [x1, y1]] = [points[after - 1], points[after]];
    return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
  };
}

function readPoints(source: DefinitionCursor): number[][] {
  let previous = -1;
  return source.list(1).map((point) => {
    const pair = point.list().map((coordinate) => coordinate.number(0, 0, 1));
    if (Array.isArray(point.value) && pair.length !== 2) point.report('must be a point, written as [x, y].');
    else if (pair[0] <= previous) point.report('must lie to the right of the point before it.');
    [previous] = pair;
    return pair;
  });
}

/** Reads a consideration's `from`, `to` and `curve` as one function from a measure to a score. */
export function readResponse(source: DefinitionCursor): ResponseCurve {
  const [from, to, written] = [source.at('from').number(0), source.at('to').number(1), source.at('curve')];
  if (from === to) source.report('must have a "from" and a "to" that differ.');
  const curve = Array.isArray(written.value)
    ? piecewiseLinear(readPoints(written))
    : CURVES[written.word(Object.keys(CURVES) as CurveName[]) ?? 'linear'];
  return (value) => curve(Math.min(1, Math.max(0, (value - from) / (to - from))));
}
