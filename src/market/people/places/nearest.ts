import type { Point } from '../../../nav/index.js';

/**
 * Prepares to find the things nearest to a point in a straight line. Among equally near ones the earlier in `things`
 * wins, and the answer keeps their order.
 */
export function nearestAmong<Thing>(
  things: readonly Thing[],
  placeOf: (thing: Thing) => Point,
): (point: Point, most: number) => readonly Thing[] {
  const byX = things.map((thing, rank) => ({ x: placeOf(thing).x, y: placeOf(thing).y, rank }));
  byX.sort((a, b) => a.x - b.x);
  return ({ x, y }, most) => {
    if (things.length <= most) return things;
    const best: { rank: number; squared: number }[] = [];
    /** False once everything further along in x must be too far. */
    const consider = (candidate: (typeof byX)[number]): boolean => {
      const worst = best.length < most ? Infinity : best[most - 1].squared;
      const across = (candidate.x - x) * (candidate.x - x);
      const squared = across + (candidate.y - y) * (candidate.y - y);
      if (squared <= worst) {
        const { rank } = candidate;
        const later = best.findIndex((other) => (other.squared - squared || other.rank - rank) > 0);
        best.splice(later < 0 ? best.length : later, 0, { rank, squared });
        if (best.length > most) best.pop();
      }
      return across <= worst;
    };
    let [low, high] = [0, byX.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (byX[middle].x < x) low = middle + 1;
      else high = middle;
    }
    for (let [left, right] = [low - 1, low]; left >= 0 || right < byX.length; ) {
      if (left >= 0) left = consider(byX[left]) ? left - 1 : -1;
      if (right < byX.length) right = consider(byX[right]) ? right + 1 : byX.length;
    }
    return best
      .map(({ rank }) => rank)
      .sort((a, b) => a - b)
      .map((rank) => things[rank]);
  };
}
