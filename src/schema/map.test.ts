import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { formatProblem } from '../core/errors.js';
import { MOVES } from '../nav/grid/geometry.js';
import { createGrid, createPathfinder } from '../nav/index.js';
import { mapProblems, mapSchema } from './map.js';
import { compileMap } from './map-grid.js';
import { inlineMap, withInlineMap } from './map-host.js';

const schema = mapSchema({ cover: z.optional(z.number()) });
const compile = (map) => compileMap(z.parse(schema, map));
const problems = (map) => mapProblems(z.parse(schema, map)).map(formatProblem);
const costs = (grid, movement?) => Array.from({ length: grid.width }, (_, x) => grid.costAt(x, 0, movement));

describe('a map in a world', () => {
  it('makes "." cost 1 and "#" a wall unless the legend says otherwise', () => {
    expect(costs(compile({ rows: ['.#'] }).grid)).toEqual([1, Infinity]);
    expect(costs(compile({ rows: ['.#'], legend: { '.': { cost: 2 }, '#': { cost: 3 } } }).grid)).toEqual([2, 3]);
    expect(costs(compile({ rows: ['.#'], legend: { '#': { name: 'rock' } } }).grid)).toEqual([1, Infinity]);
  });

  it('gives movement classes their own costs, and lets sight cross a wall that is not opaque', () => {
    const legend = {
      '~': { wall: true, opaque: false, costs: { flier: 1 } },
      f: { cost: 2, costs: { horse: 'wall' } },
    };
    const { grid } = compile({ rows: ['~f#'], legend });
    expect(costs(grid, 'flier')).toEqual([1, 2, Infinity]);
    expect(costs(grid, 'horse')).toEqual([Infinity, Infinity, Infinity]);
    expect([0, 1, 2].map((x) => grid.isOpaque(x, 0))).toEqual([false, false, true]);
  });

  it('reads rows by code point, and keeps the fields that a kind of world adds', () => {
    const { width, terrains, cells } = compile({ rows: ['🌲.⛰️'], legend: { '🌲': { cover: 1 }, '⛰': { cover: 2 } } });
    expect(width).toBe(3);
    expect([...cells].map((index) => terrains[index].cover)).toEqual([1, undefined, 2]);
  });

  it('has doors, fences and one-way cells', () => {
    const cost = (map, from, to) =>
      createPathfinder(compile(map).grid).findPath({ x: from, y: 0 }, { x: to, y: 0 })?.cost;
    expect(cost({ rows: ['.#.'], links: [{ from: [0, 0], to: [2, 0], cost: 5 }] }, 2, 0)).toBe(5);
    expect(cost({ rows: ['..', '..'], fences: [{ at: [0, 0], side: 'east' }] }, 0, 1)).toBe(3);
    const ledge = { rows: ['.>.'], legend: { '>': { enter: ['west'] } } };
    expect([cost(ledge, 0, 2), cost(ledge, 2, 0)]).toEqual([2, undefined]);
  });

  it('names each ragged row, unknown character, stray link and impossible side', () => {
    const links = [{ from: [0, 0], to: [3, 0] }];
    const map = { rows: ['...', '.x', 'x..'], legend: { ab: {} }, links, fences: [{ at: [0, 0], side: 'northeast' }] };
    expect(problems(map)).toEqual([
      'map.legend.ab must be one character, as it stands in the rows.',
      'map.rows[1] has 2 cells, but the first row has 3.',
      'map.rows[1] has "x" at [1, 1], which is not in the legend.',
      'map.fences[0].side must be one of north, east, south, west on this map, not northeast.',
      'map.links[0].to is outside the map, which is 3 × 3.',
    ]);
  });

  it('is refused past the size limit', () => {
    expect(problems({ rows: ['.'.repeat(4096)] })).toEqual([]);
    expect(() => problems({ rows: ['.'.repeat(4097)] })).toThrow(expect.objectContaining({ code: 'over-limit' }));
  });
});

describe("a host's grid", () => {
  it('keeps every step and every view when it is written as rows and read back', () => {
    const perCell = (...values) => fc.array(fc.constantFrom(...values), { minLength: 12, maxLength: 12 });
    const point = fc.record({ x: fc.nat(3), y: fc.nat(2) }, { noNullPrototype: true });
    const options = fc.record({
      moves: fc.constantFrom(...MOVES),
      corners: fc.constantFrom('avoid', 'cut'),
      cost: perCell(1, 2.5, Infinity),
      flier: perCell(null, 1, Infinity),
      opaque: perCell(null, true, false),
    });
    fc.assert(
      fc.property(options, point, point, ({ flier, ...rest }, a, b) => {
        const grid = createGrid({ width: 4, height: 3, ...rest, classes: { flier: flier.with(0, 1) } });
        const side = rest.moves.endsWith('columns') ? 'north' : 'east';
        grid.setFence(a.x, a.y, side, true);
        grid.setOneWay(b.x, b.y, { leave: [side] });
        grid.addLink({ from: a, to: b, cost: 0, oneWay: true });
        const map = z.parse(schema, JSON.parse(JSON.stringify(inlineMap(grid))));
        expect(mapProblems(map)).toEqual([]);
        const cells = Array.from({ length: 12 }, (_, i) => ({ x: i % 4, y: i >> 2 }));
        const facts = (board) =>
          cells.map((from) => [
            board.isOpaque(from.x, from.y),
            cells.map((to) => [board.stepCost(from, to), board.stepCost(from, to, { class: 'flier' })]),
          ]);
        expect(facts(compileMap(map).grid)).toEqual(facts(grid));
      }),
    );
  });

  it('may have more costs than there are letters', () => {
    const grid = createGrid({ width: 300, height: 1, cost: (x) => x + 1 });
    const { map } = withInlineMap({ map: grid });
    expect(costs(compile(map).grid)).toEqual(costs(grid));
  });
});
