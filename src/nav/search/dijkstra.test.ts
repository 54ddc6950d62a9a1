import { describe, expect, it } from 'vitest';
import { BoxField } from '../fields/distance-field.js';
import { boardTopology, listTopology } from '../graph/topology.js';
import { GridGeometry } from '../grid/geometry.js';
import { diceFor } from '../plain.fixture.js';
import { Frontier } from '../structures/bucket-queue.js';
import { Dijkstra } from './dijkstra.js';

const stepCost = () => 1;

describe('a flood', () => {
  it('settles cells by cost and then by number, and keeps the first parent', () => {
    const flood = new Dijkstra(boardTopology(new GridGeometry(3, 3, 'four'))).addSource(4);
    flood.run({ stepCost });
    expect([...flood.settled]).toEqual([4, 1, 3, 5, 7, 0, 2, 6, 8]);
    expect(flood.trail(8)).toEqual([8, 5, 4]);
  });

  it('asks in the direction of travel when it is reversed', () => {
    const flood = new Dijkstra(listTopology([[1], [2], []])).addSource(2);
    flood.run({ stepCost: (from, to) => 10 * from + to, reversed: true });
    expect([0, 1, 2].map((cell) => flood.costOf(cell))).toEqual([13, 12, 0]);
  });

  it('goes on from a goal to the next, through a link', () => {
    const flood = new Dijkstra(boardTopology(new GridGeometry(9, 1, 'four'), [[0, 8]])).addSource(1);
    const rules = { stepCost, isGoal: (cell) => cell % 4 === 0 };
    expect([1, 2, 3, 4].map(() => flood.run(rules))).toEqual([0, 8, 4, -1]);
  });

  it('buys what a budget covers, however the sum rounds', () => {
    const flood = new Dijkstra(boardTopology(new GridGeometry(9, 1, 'four'))).addSource(0);
    flood.run({ stepCost: () => 0.1, budget: 0.3 });
    expect(flood.count).toBe(4);
  });

  it('is kept in three bytes for each cell of its own box', () => {
    const shape = new GridGeometry(500, 500, 'four');
    const flood = new Dijkstra(boardTopology(shape)).addSource(shape.cellAt(250, 250));
    flood.run({ stepCost, budget: 10 });
    expect(new BoxField(shape, flood).bytes).toBe(3 * 21 * 21);
  });
});

it('takes keys from a frontier in the order that sorting gives', () => {
  const { roll, pick } = diceFor(1);
  const frontier = new Frontier();
  for (const width of [0.001, 0.5, 40]) {
    frontier.reset(0, width, 0);
    const [keys, waiting] = [[], []];
    for (let i = 0, least = 0; i < 3000; i++) {
      for (let n = waiting.length ? roll(3) : 1; n > 0; n--) {
        const key = least + pick([0, 1, roll(1000) / 7, 5000]);
        frontier.push(keys.push(key) - 1, key);
        waiting.push(key);
      }
      least = waiting.sort((a, b) => a - b).shift();
      expect(keys[frontier.pop()]).toBeCloseTo(least, 7);
    }
  }
});
