// The plain twin of the whole folder: the rules of movement as the manual words them, and a search that relaxes every
// step until nothing changes. It shares no code with what it checks.

import { createRandom } from '../core/random.js';
import { createGrid } from './index.js';

export const ALL_MOVES = ['four', 'eight', 'hex-odd-rows', 'hex-even-rows', 'hex-odd-columns', 'hex-even-columns'];
const COMPASS = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  northeast: [1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  northwest: [-1, -1],
};
const sideFacing = (dx, dy) => Object.keys(COMPASS).find((side) => `${COMPASS[side]}` === `${[dx, dy]}`);
const OPPOSITE = Object.fromEntries(Object.entries(COMPASS).map(([side, [dx, dy]]) => [side, sideFacing(-dx, -dy)]));

export function diceFor(seed) {
  const random = createRandom(seed);
  const roll = (n) => Math.floor(random.next() * n);
  return { roll, pick: (list) => list[roll(list.length)] };
}

/** Where a cell is drawn, with neighbors 1 apart. */
export function centerOf(moves, { x, y }) {
  if (!moves.startsWith('hex')) return { x, y };
  const push = (line) => (Math.abs(line % 2) === Number(moves.includes('odd')) ? 0.5 : 0);
  const pitch = Math.sqrt(3) / 2;
  return moves.endsWith('rows') ? { x: x + push(y), y: y * pitch } : { x: x * pitch, y: y + push(x) };
}

export function apart(moves, a, b) {
  const [p, q] = [centerOf(moves, a), centerOf(moves, b)];
  return Math.hypot(p.x - q.x, p.y - q.y);
}

const sideCache = new Map();

/** A cell's neighbors by side, on the board or off it. */
export function sidesOf(moves, cell) {
  const key = `${moves} ${cell.x} ${cell.y}`;
  if (sideCache.has(key)) return sideCache.get(key);
  const sides = new Map();
  for (const [dx, dy] of Object.values(COMPASS)) {
    const other = { x: cell.x + dx, y: cell.y + dy };
    if (apart(moves, cell, other) > (moves === 'eight' ? 1.5 : 1.01)) continue;
    const [p, q] = [centerOf(moves, cell), centerOf(moves, other)];
    sides.set(sideFacing(Math.sign(q.x - p.x), Math.sign(q.y - p.y)), other);
  }
  sideCache.set(key, sides);
  return sides;
}

/** A random grid and a plain model of it, which `edit` changes together. With `features` it has every kind of thing. */
export function randomBoard(dice, { moves, terrain, features, side = 14 }) {
  const { roll, pick } = dice;
  const [width, height] = [1 + roll(side), 1 + roll(side)];
  const walls = pick([0, 10, 25, 40]);
  const draw = () => (roll(100) < walls ? Infinity : pick(terrain));
  const corners = features ? pick(['avoid', 'cut', 'squeeze']) : 'avoid';
  const cells = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
  const costs = cells.map(draw);
  const flyer = cells.map(() => (roll(3) ? null : draw()));
  const [fences, oneWays, links] = [new Set(), new Map(), new Map()];
  const grid = createGrid({ width, height, moves, corners, cost: costs, classes: { flyer } });
  const id = ({ x, y }) => (x < 0 || y < 0 || x >= width || y >= height ? -1 : y * width + x);
  const pair = (a, b) => Math.min(id(a), id(b)) * 1e6 + Math.max(id(a), id(b));
  const hex = moves.startsWith('hex');
  const cellCost = (cell, mover) =>
    id(cell) < 0 ? Infinity : ((mover.class ? flyer[id(cell)] : null) ?? costs[id(cell)]);

  function footprint(cell, { size = 1, width: across = size, height: down = size }) {
    if (!hex)
      return Array.from({ length: across * down }, (_, i) => ({
        x: cell.x + (i % across),
        y: cell.y + Math.floor(i / across),
      }));
    let covered = [cell];
    for (let n = 1; n < size; n++) {
      const grown = covered.flatMap((c) => [c, ...sidesOf(moves, c).values()]);
      covered = [...new Map(grown.map((c) => [`${c.x},${c.y}`, c])).values()];
    }
    return covered;
  }

  function standingCost(cell, mover) {
    const covered = footprint(cell, mover);
    if (covered.some((a) => covered.some((b) => fences.has(pair(a, b))))) return Infinity;
    return Math.max(...covered.map((part) => cellCost(part, mover)));
  }

  function canStep(from, side, mover) {
    const to = sidesOf(moves, from).get(side);
    if (id(from) < 0 || cellCost(to, mover) === Infinity || fences.has(pair(from, to))) return false;
    if (oneWays.get(id(from))?.leave?.includes(side) === false) return false;
    if (oneWays.get(id(to))?.enter?.includes(OPPOSITE[side]) === false) return false;
    if (hex || from.x === to.x || from.y === to.y) return true;
    const ways = [
      { x: from.x, y: to.y },
      { x: to.x, y: from.y },
    ].filter(
      (by) =>
        !fences.has(pair(from, by)) &&
        !fences.has(pair(by, to)) &&
        (corners === 'squeeze' || cellCost(by, mover) < Infinity),
    );
    return ways.length >= (corners === 'avoid' ? 2 : 1);
  }

  /** For each cell, the cost of each step from it. */
  function stepsFor(options) {
    const penalty = (cell) =>
      Math.max(
        ...footprint(cell, options).map((c) =>
          options.blocked?.some((b) => id(b) === id(c)) ? Infinity : (options.extraCost?.(c) ?? 0),
        ),
      );
    const standing = cells.map((cell) => standingCost(cell, options));
    return cells.map((from) => {
      const steps = new Map();
      const add = (to, cost) => {
        if (standing[id(to)] < Infinity && cost + penalty(to) < (steps.get(id(to)) ?? Infinity))
          steps.set(id(to), cost + penalty(to));
      };
      for (const [side, to] of sidesOf(moves, from)) {
        if (footprint(from, options).every((part) => canStep(part, side, options)))
          add(to, standing[id(to)] * apart(moves, from, to));
      }
      for (const [to, cost] of links.get(id(from)) ?? []) add(cells[to], cost ?? standing[to]);
      return steps;
    });
  }

  function edit() {
    const cell = pick(cells);
    const sides = [...sidesOf(moves, cell).keys()];
    const kind = features && roll(2) ? pick(features) : 'cost';
    if (kind === 'cost') {
      costs[id(cell)] = roll(3) ? (roll(12) ? pick(terrain) : 0.2) : Infinity;
      grid.setCost(cell.x, cell.y, costs[id(cell)]);
    } else if (kind === 'class') {
      flyer[id(cell)] = roll(3) ? draw() : null;
      grid.setCost(cell.x, cell.y, flyer[id(cell)], 'flyer');
    } else if (kind === 'fence') {
      const [side, present] = [pick(hex ? sides : ['north', 'east', 'south', 'west']), roll(4) > 0];
      const other = sidesOf(moves, cell).get(side);
      if (id(other) >= 0) fences[present ? 'add' : 'delete'](pair(cell, other));
      grid.setFence(cell.x, cell.y, side, present);
    } else if (kind === 'oneWay') {
      const some = () => (roll(3) ? sides.filter(() => roll(2)) : undefined);
      oneWays.set(id(cell), { enter: some(), leave: some() });
      grid.setOneWay(cell.x, cell.y, oneWays.get(id(cell)));
    } else if (links.get(id(cell))?.size) {
      const [other] = links.get(id(cell)).keys();
      links.get(id(cell)).delete(other);
      links.get(other)?.delete(id(cell));
      grid.removeLink(cell, cells[other]);
    } else {
      const link = { from: cell, to: pick(cells), cost: pick([undefined, 0, 1, 7.5]), oneWay: roll(2) > 0 };
      const join = (a, b) => links.set(id(a), (links.get(id(a)) ?? new Map()).set(id(b), link.cost));
      join(link.from, link.to);
      if (!link.oneWay) join(link.to, link.from);
      grid.addLink(link);
    }
  }

  for (let i = features ? roll(cells.length / 2) : 0; i > 0; i--) edit();
  return { grid, cells, id, footprint, stepsFor, edit };
}

/** The least cost of each cell from one, given each cell's steps. */
export function costsFrom(steps, start) {
  const best = steps.map((_, cell) => (cell === start ? 0 : Infinity));
  const open = [start];
  for (const cell of open) {
    for (const [next, cost] of steps[cell]) {
      if (best[cell] + cost >= best[next] - 1e-11) continue;
      best[next] = best[cell] + cost;
      open.push(next);
    }
  }
  return best;
}

export const walkedCost = (steps, cells) =>
  cells.slice(1).reduce((sum, cell, i) => sum + (steps[cells[i]].get(cell) ?? Infinity), 0);
