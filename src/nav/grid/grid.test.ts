import { describe, expect, it } from 'vitest';
import { at, gridFrom } from '../drawing.fixture.js';
import { createGrid, createPathfinder, gridToData } from '../index.js';
import { ALL_MOVES } from '../plain.fixture.js';

describe('a grid', () => {
  it.each(ALL_MOVES)('counts the steps of the shortest walk as the distance, with %s', (moves) => {
    const grid = createGrid({ width: 7, height: 6, moves });
    for (const from of [at(0, 0), at(3, 3), at(6, 2)]) {
      const reach = createPathfinder(grid).reach(from, Infinity);
      const walks = reach.cells.map((to) => reach.pathTo(to).cells.length - 1);
      expect(reach.cells.map((to) => grid.distance(from, to))).toEqual(walks);
    }
  });

  it('lets a class follow the ordinary cost wherever it has none of its own', () => {
    const grid = gridFrom('#3.', { classes: { flyer: [1, null, null] } });
    grid.setCost(2, 0, 'wall');
    const costs = () => [0, 1, 2].map((x) => grid.costAt(x, 0, 'flyer'));
    expect(costs()).toEqual([1, 3, Infinity]);
    grid.setCost(0, 0, null, 'flyer');
    expect(costs()).toEqual([Infinity, 3, Infinity]);
  });

  it('takes any name for a class', () => {
    const grid = gridFrom('.', { classes: JSON.parse('{ "__proto__": [2], "constructor": [3] }') });
    const copy = createGrid(JSON.parse(JSON.stringify(gridToData(grid))));
    expect(copy.classes.map((name) => copy.costAt(0, 0, name))).toEqual([2, 3]);
  });

  it('keeps what stops sight apart from what stops steps, also as data', () => {
    const grid = createGrid(gridToData(gridFrom('##..', { opaque: [false, null, true, null] })));
    grid.setCost(3, 0, 'wall');
    expect([0, 1, 2, 3].map((x) => grid.isOpaque(x, 0))).toEqual([false, true, true, true]);
  });

  it.each([
    [{ width: 0 }, 'bad-argument', 'width must be'],
    [{ width: 4097 }, 'over-limit', '4096'],
    [{ moves: 'six' }, 'bad-argument', 'hex-odd-rows'],
    [{ cost: () => 0 }, 'bad-argument', 'The cost of (0, 0)'],
    [{ cost: () => Number.NaN }, 'bad-argument', 'NaN'],
    [{ cost: [1, 1, 1] }, 'bad-argument', 'a list of 4 cells'],
    [{ diagonal: true }, 'bad-argument', '"diagonal"'],
    [{ fences: [{ x: 0, y: 0, side: 'southeast' }] }, 'bad-argument', 'north, east, south, west'],
    [{ moves: 'hex-odd-rows', fences: [{ x: 0, y: 0, side: 'south' }] }, 'bad-argument', '"south"'],
    [{ links: [{ from: at(0, 0), to: at(1, 1), cost: -1 }] }, 'bad-argument', "A link's cost"],
  ])('refuses %o', (options, code, cause) => {
    const refusal = expect.objectContaining({ code, message: expect.stringContaining(cause) });
    expect(() => createGrid({ width: 2, height: 2, ...options })).toThrow(refusal);
  });

  it('is unchanged by an edit that it refuses', () => {
    const grid = gridFrom('..\n..');
    const before = gridToData(grid);
    expect(() => grid.setCost(0, 0, -1)).toThrow('above 0');
    expect(() => grid.setOneWay(0, 0, { enter: ['east'], leave: ['up'] })).toThrow('"up"');
    expect(() => grid.addLink({ from: at(0, 0), to: at(2, 2) })).toThrow('outside');
    expect(gridToData(grid)).toEqual(before);
  });
});
