import assert from 'node:assert/strict';
import { loadMind } from 'denizen/mind';
import { createAgent, ticking } from './entrant.mjs';

/** Both start from the agent's facts and end with the plan's first step begun. The twelfth step is a dear shortcut. */
export function planEntrants() {
  const recipes = [
    ['wood', [], 1],
    ['stone', [], 2],
    ['flax', [], 1],
    ['pick', ['wood', 'stone'], 2],
    ['ore', ['pick'], 3],
    ['coal', ['pick'], 2],
    ['furnace', ['stone'], 3],
    ['iron', ['ore', 'coal', 'furnace'], 2],
    ['cord', ['flax'], 1],
    ['hilt', ['wood', 'cord'], 1],
    ['sword', ['iron', 'hilt'], 4],
    ['iron', [], 40],
  ].map(([gives, needs, cost], index) => ({ gives, needs, cost, index }));
  const facts = [...new Set(recipes.map(({ gives }) => gives))];
  const bits = (names) => names.reduce((mask, name) => mask | (1 << facts.indexOf(name)), 0);
  const flags = (names) => Object.fromEntries(names.map((name) => [name, true]));
  const sensors = facts.map((_, bit) => (agent) => (agent.progress & (1 << bit)) !== 0);
  const begin = (agent) => {
    agent.work++;
    return 'running';
  };

  const steps = recipes.map(({ gives, needs, cost, index }) => [
    `${gives} ${index}`,
    { needs: flags(needs), sets: flags([gives]), cost, do: begin },
  ]);
  const mind = loadMind(
    { conditions: Object.fromEntries(facts.map((name, bit) => [name, sensors[bit]])) },
    { goals: { armed: { wants: { sword: true } } }, steps: Object.fromEntries(steps) },
  );
  const denizen = {
    ...ticking(mind),
    step({ agent, brain }, frame) {
      mind.interrupt(brain, agent, frame);
      mind.tick(brain, agent, frame);
    },
  };

  const moves = recipes.map(({ gives, needs, cost }) => ({ needs: bits(needs), gives: bits([gives]), cost }));
  const sense = (agent) => sensors.reduce((mask, sensor, bit) => (sensor(agent) ? mask | (1 << bit) : mask), 0);
  const goal = bits(['sword']);
  const bare = {
    name: 'bare Dijkstra',
    create: (id) => ({ agent: createAgent(id), brain: null }),
    step(made) {
      made.brain = dijkstra(sense(made.agent), goal, moves);
      begin(made.agent);
    },
  };

  const sample = denizen.create(0);
  denizen.step(sample, 0);
  const [{ plan }, expected] = [mind.inspect(sample.brain).root, dijkstra(0, goal, moves)];
  assert.deepEqual([plan.steps.length, plan.cost], [11, expected.cost]);
  assert.equal(expected.steps.length, 11);
  return [denizen, bare];
}

/** States are bit masks, with a Map of the best way to each and a binary heap of numbers: cost above, state below. */
function dijkstra(start, goal, moves) {
  const best = new Map([[start, { cost: 0, from: null, move: null }]]);
  const heap = [start];
  while (heap.length > 0) {
    const [top, last] = [heap[0], heap.pop()];
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= last) break;
      heap[hole] = heap[child];
      hole = child;
    }
    if (heap.length > 0) heap[hole] = last;
    const state = top & 0xffff;
    const way = best.get(state);
    if (top >> 16 > way.cost) continue;
    if ((state & goal) === goal) {
      const steps = [];
      for (let back = way; back.from; back = back.from) steps.push(back.move);
      return { steps: steps.reverse(), cost: way.cost };
    }
    for (const move of moves) {
      const next = state | move.gives;
      const cost = way.cost + move.cost;
      if ((state & move.needs) !== move.needs || next === state || best.get(next)?.cost <= cost) continue;
      best.set(next, { cost, from: way, move });
      const entry = (cost << 16) | next;
      for (hole = heap.length; hole > 0 && heap[(hole - 1) >> 1] > entry; hole = (hole - 1) >> 1)
        heap[hole] = heap[(hole - 1) >> 1];
      heap[hole] = entry;
    }
  }
  return null;
}
