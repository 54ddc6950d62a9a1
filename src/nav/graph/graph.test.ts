import { describe, expect, it } from 'vitest';
import { createGraph, createPathfinder } from '../index.js';

const roads = () =>
  createGraph({
    edges: [
      { from: 'A', to: 'C', cost: 1000 },
      { from: 'A', to: 'B', cost: 100 },
      { from: 'B', to: 'C', cost: 100 },
    ],
  });

describe('a graph', () => {
  it('prefers two cheap edges to one dear one', () => {
    expect(createPathfinder(roads()).findPath('A', 'C')).toEqual({ cells: ['A', 'B', 'C'], cost: 200, complete: true });
  });

  it('routes around a blocked node or a removed edge', () => {
    const graph = roads();
    const finder = createPathfinder(graph);
    expect(finder.findPath('A', 'C', { blocked: ['B'] }).cost).toBe(1000);
    expect(finder.findNearest('C', ['A', 'B']).cells).toEqual(['C', 'B']);
    graph.removeEdge('C', 'B');
    expect([graph.neighbors('B'), finder.findPath('A', 'C').cost]).toEqual([['A'], 1000]);
  });

  it('looks only ahead when it has an estimate, or has been prepared', () => {
    const edges = Array.from({ length: 100 }, (_, i) => ({ from: i, to: i + 1 }));
    const [guessing, prepared, blind] = [{ estimate: (a, b) => Math.abs(a - b) }, {}, {}].map((options) =>
      createPathfinder(createGraph({ edges, ...options })),
    );
    prepared.prepare();
    function lowestSeen(finder) {
      const seen = [];
      finder.findPath(50, 80, { blocked: (node) => !seen.push(node) });
      return Math.min(...seen);
    }
    expect([guessing, prepared, blind].map(lowestSeen)).toEqual([49, 49, 19]);
  });

  it('refuses an unknown node, a negative cost and the options of grids', () => {
    const graph = roads();
    expect(() => createPathfinder(graph).findPath('A', 'Z')).toThrow(expect.objectContaining({ code: 'unknown-id' }));
    expect(() => createPathfinder(graph).findPath('A', 'B', { nearest: true })).toThrow('"nearest"');
    expect(() => graph.addEdge({ from: 'A', to: 'Z', cost: -1 })).toThrow("An edge's cost");
    expect(graph.nodes).toEqual(['A', 'C', 'B']);
  });
});
