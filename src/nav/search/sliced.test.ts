import { describe, expect, it } from 'vitest';
import { at } from '../drawing.fixture.js';
import { createGrid, createPathfinder, startSearch } from '../index.js';

const rough = () => createGrid({ width: 80, height: 80, cost: (x, y) => 1 + ((x * 7 + y * y) % 4) });
const [from, to] = [at(0, 0), at(40, 40)];

describe('a sliced search', () => {
  it('has no path until it is done, and keeps to its steps through distant edits', () => {
    const grid = rough();
    const looked = new Set();
    const search = startSearch(grid, from, to, { blocked: ({ x, y }) => !looked.add(`${x},${y}`) });
    for (let frame = 0; !search.done; frame++) {
      expect(search.path).toBeUndefined();
      looked.clear();
      grid.setCost(79, 79, frame % 2 ? 'wall' : 1);
      if (!search.advance(50)) expect(looked.size).toBeLessThanOrEqual(50 * 4);
    }
    expect(search.path.cost).toBe(createPathfinder(grid).findPath(from, to).cost);
  });

  it('ends even if the ground behind it changes every frame', () => {
    const grid = rough();
    const search = startSearch(grid, from, to);
    let frames = 0;
    while (!search.advance(10) && frames < 100) grid.setCost(1, 0, ++frames % 2 ? 'wall' : 1);
    expect(search.path.cost).toBe(createPathfinder(grid).findPath(from, to).cost);
  });

  it('is not misled by what another paused search has half learned', () => {
    const wall = (x, y) => x === 30 || (x >= 15 && x <= 25 && y <= 10);
    for (let headStart = 0; headStart < 40; headStart++) {
      const grid = createGrid({ width: 40, height: 20, cost: (x, y) => (wall(x, y) ? Infinity : 1) });
      const [failing, near] = [
        startSearch(grid, from, at(39, 0)),
        startSearch(grid, from, at(21, 2), { nearest: true }),
      ];
      for (let i = 0; i < headStart; i++) near.advance(1);
      do failing.advance(10);
      while (!near.advance(3));
      expect(near.path.cells.at(-1)).toEqual(at(26, 2));
    }
  });

  it('can be canceled', () => {
    const search = startSearch(rough(), from, to);
    search.advance(5);
    search.cancel();
    expect([search.done, search.path, search.advance(5)]).toEqual([true, null, true]);
  });

  it('refuses a slice in which nothing could happen', () => {
    expect(() => startSearch(rough(), from, to).advance(0)).toThrow('steps must be 1 or more');
  });
});
