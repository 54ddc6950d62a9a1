import { describe, expect, it } from 'vitest';
import { BoxField } from '../fields/distance-field.js';
import { boardTopology, listTopology } from '../graph/topology.js';
import { GridGeometry } from '../grid/geometry.js';
import { diceFor } from '../plain.fixture.js';
import { BucketQueue } from '../structures/bucket-queue.js';
import { Dijkstra } from './dijkstra.js';

const stepCost = () => 1;

describe('a flood', () => {
  it('settles cells by cost and then by number, and keeps the first parent', () => {
    const dijkstra = new Dijkstra(boardTopology(new GridGeometry(3, 3, 'four'))).addSource(4);
    dijkstra.run({ stepCost });
    expect([...dijkstra.settled]).toEqual([4, 1, 3, 5, 7, 0, 2, 6, 8]);
    expect(dijkstra.trail(8)).toEqual([8, 5, 4]);
  });

  it('asks in the direction of travel when it is reversed', () => {
    const dijkstra = new Dijkstra(listTopology([[1], [2], []])).addSource(2);
    dijkstra.run({ stepCost: (from, to) => 10 * from + to, reversed: true });
    expect([0, 1, 2].map((cell) => dijkstra.costOf(cell))).toEqual([13, 12, 0]);
  });

  it('goes on from a goal to the next, through a link', () => {
    const dijkstra = new Dijkstra(boardTopology(new GridGeometry(9, 1, 'four'), [[0, 8]])).addSource(1);
    const rules = { stepCost, isGoal: (cell) => cell % 4 === 0 };
    expect([1, 2, 3, 4].map(() => dijkstra.run(rules))).toEqual([0, 8, 4, -1]);
  });

  it('buys what a budget covers, however the sum rounds', () => {
    const dijkstra = new Dijkstra(boardTopology(new GridGeometry(9, 1, 'four'))).addSource(0);
    dijkstra.run({ stepCost: () => 0.1, budget: 0.3 });
    expect(dijkstra.count).toBe(4);
  });

  it('is kept in three bytes for each cell of its own box', () => {
    const shape = new GridGeometry(500, 500, 'four');
    const dijkstra = new Dijkstra(boardTopology(shape)).addSource(shape.cellAt(250, 250));
    dijkstra.run({ stepCost, budget: 10 });
    expect(new BoxField(shape, dijkstra).bytes).toBe(3 * 21 * 21);
  });
});

it('takes keys from a frontier in the order that sorting gives', () => {
  const { roll, pick } = diceFor(1);
  const queue = new BucketQueue();
  for (const width of [0.001, 0.5, 40]) {
    queue.reset(width, 0);
    const [keys, waiting] = [[], []];
    for (let i = 0, least = 0; i < 3000; i++) {
      for (let n = waiting.length ? roll(3) : 1; n > 0; n--) {
        const key = least + pick([0, 1, roll(1000) / 7, 5000]);
        queue.push(keys.push(key) - 1, key);
        waiting.push(key);
      }
      least = waiting.sort((a, b) => a - b).shift();
      expect(keys[queue.pop()]).toBeCloseTo(least, 7);
    }
  }
});
