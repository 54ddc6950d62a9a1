import type { Penalty } from '../graph/topology.js';
import { DX, DY, lowestBit } from '../grid/geometry.js';
import { openGrid } from '../grid/grid.js';
import type { MovementGrid } from '../grid/movement-grid.js';
import type { Grid, Point } from '../grid/types.js';
import { ROUNDING } from '../search/dijkstra.js';
import { openQuery, PATH_KEYS } from '../search/options.js';
import type { GridPathOptions, Path } from '../search/types.js';
import { checkList } from '../validate.js';

/**
 * The turning points of a path, for a unit that moves freely. The straight line from each to the next touches no wall
 * and costs no more than the steps that it replaces. Both ends of a link are kept. Pass the options that found the
 * path.
 *
 * The lines have no width, so a wide body may brush a corner.
 */
export function smoothPath(grid: Grid, path: Path, options: GridPathOptions = {}): Point[] {
  const { penalty } = openQuery(grid, options, PATH_KEYS);
  const movement = openGrid(grid).movements.get(options);
  const { shape } = movement;
  const cells = checkList("A path's cells", path?.cells).map((cell) => shape.cellOf(cell));
  const corners = cells.slice(0, 1);
  let cost = 0;
  let afterLink = false;
  for (let i = 1; i < cells.length; i++) {
    const [from, to] = [cells[i - 1], cells[i]];
    const step = movement.stepCost(from, to) + (penalty?.(to) ?? 0);
    // A step through a wall is kept whole, as a link is.
    const isLink = step === Infinity || movement.features.linksFrom.get(from)?.has(to) === true;
    cost += step;
    if (i > 1 && (isLink || afterLink || !isShortcut(movement, corners[corners.length - 1], to, cost, penalty))) {
      corners.push(from);
      cost = step;
    }
    afterLink = isLink;
  }
  if (cells.length > 1) corners.push(cells[cells.length - 1]);
  return corners.map((cell) => shape.pointOf(cell));
}

/**
 * Follows a line through every cell that it touches. It leaves a cell across the side that it meets first, or across
 * both at a corner. The whole line is priced at the dearest cell.
 */
function isShortcut(
  movement: MovementGrid,
  from: number,
  to: number,
  budget: number,
  penalty: Penalty | undefined,
): boolean {
  const { shape, exits, costs } = movement;
  const [a, b] = [shape.pointOf(from), shape.pointOf(to)];
  const maxCost = (budget * ROUNDING) / Math.sqrt(shape.distanceSquared(a.x, a.y, b.x, b.y));
  const touched = new Set([from]);
  for (const cell of touched) {
    if (cell === to) continue;
    const { x, y } = shape.pointOf(cell);
    let [soonest, crossed] = [Infinity, 0];
    for (let bits = shape.directionsAt(x, y) & (shape.hex ? 0xff : 0x0f); bits; bits &= bits - 1) {
      const d = lowestBit(bits);
      const fromA = shape.distanceSquared(x + DX[d], y + DY[d], a.x, a.y) - shape.distanceSquared(x, y, a.x, a.y);
      const fromB = shape.distanceSquared(x + DX[d], y + DY[d], b.x, b.y) - shape.distanceSquared(x, y, b.x, b.y);
      // How far along the line the two cells' centers are equally near.
      const share = fromA / (fromA - fromB);
      if (fromA <= fromB || share > soonest) continue;
      crossed = (share < soonest ? 0 : crossed) | (1 << d);
      soonest = share;
    }
    if (crossed & ~exits[cell]) return false;
    for (; crossed; crossed &= crossed - 1) {
      const next = cell + shape.offsets[lowestBit(crossed)];
      if (costs[next] + (penalty?.(next) ?? 0) > maxCost) return false;
      touched.add(next);
    }
  }
  return true;
}
