import { SIDES } from './geometry.js';
import { INHERITED, openGrid } from './grid.js';
import type { Cost, Fence, Grid, GridData, OneWay, Point, Side } from './types.js';

const writeCost = (cost: number): Cost => (cost === Infinity ? 'wall' : cost);

/** A whole grid as it is now, as data that survives JSON. `createGrid` takes it back. */
export function gridToData(grid: Grid): GridData {
  const inside = openGrid(grid);
  const { width, height, moves, corners, shape, opacity } = inside;
  const fences: Fence[] = [];
  const oneWays: (Point & OneWay)[] = [];
  for (let cell = 0; cell < shape.size; cell++) {
    const [fenced, noEntry, noExit] = [inside.fences?.[cell], inside.noEntry?.[cell], inside.noExit?.[cell]];
    if (!fenced && !noEntry && !noExit) continue;
    const at = shape.pointOf(cell);
    const sidesIn = (bits: number): Side[] =>
      SIDES.filter((_, side) => bits & 0xff & (1 << shape.directionOf(at.x, at.y, side)));
    // Both cells hold a fence. The one with the lower number lists it.
    for (const side of sidesIn((fenced ?? 0) & 0x66)) fences.push({ ...at, side });
    const rule = { ...(noEntry && { enter: sidesIn(~noEntry) }), ...(noExit && { leave: sidesIn(~noExit) }) };
    if (noEntry || noExit) oneWays.push({ ...at, ...rule });
  }
  const links = [...inside.linksFrom].flatMap(([from, ends]) =>
    [...ends].map(([to, cost]) => {
      return { from: shape.pointOf(from), to: shape.pointOf(to), oneWay: true, ...(cost !== undefined && { cost }) };
    }),
  );
  const classes = Object.fromEntries(
    [...inside.classCosts].map(([name, costs]) => [
      name,
      Array.from(costs, (c) => (c === INHERITED ? null : writeCost(c))),
    ]),
  );
  const sight = opacity && { opaque: Array.from(opacity, (value) => (value === INHERITED ? null : value === 1)) };
  const cost = Array.from(inside.costs, writeCost);
  return { width, height, moves, corners, cost, classes, ...sight, fences, oneWays, links };
}
