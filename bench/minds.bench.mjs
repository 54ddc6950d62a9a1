// Minds beside their peers. In each row, 1,000 agents call the same functions through both libraries, and the run
// stops unless both leave every agent in the same condition. The two are timed in turns, and each one's best is kept.
import assert from 'node:assert/strict';
import { atWork, byEvents, byGuards } from './minds/machines.mjs';
import { planEntrants } from './minds/plans.mjs';
import { treeEntrants } from './minds/trees.mjs';

const AGENTS = 1000;
const TURNS = 100;
const TURN_MS = 5;

/** @typedef {import('./minds/entrant.mjs').Entrant} Entrant */

/** A crowd, and a function that gives it one frame. */
function crowdOf({ create, step }) {
  const crowd = Array.from({ length: AGENTS }, (_, id) => create(id));
  let frames = 0;
  const advance = () => {
    for (const made of crowd) step(made, frames);
    frames++;
  };
  return { crowd, advance };
}

/** What the heap loses when the brains of agents that have been at work are let go. */
function bytesPerAgent(entrant) {
  const crowds = Array.from({ length: 5 }, () => crowdOf(entrant));
  const used = () => {
    globalThis.gc();
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  for (const { advance } of crowds) advance();
  const before = used();
  for (const made of crowds.flatMap(({ crowd }) => crowd)) {
    made.brain = null;
    if (made.agent.machine) made.agent.machine = null;
  }
  return Math.round((before - used()) / (crowds.length * AGENTS));
}

/** @param {Entrant[]} entrants Returns the microseconds of one step of one agent, for each. */
function race(entrants) {
  const runs = entrants.map(crowdOf);
  for (const { advance } of runs) for (let frame = 0; frame < 12; frame++) advance();
  const [ours, theirs] = runs.map(({ crowd }) => crowd.map(({ agent }) => [agent.work, agent.progress]));
  assert.deepEqual(ours, theirs, 'The two did different work.');
  const best = runs.map(() => Infinity);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [i, { advance }] of runs.entries()) {
      const start = performance.now();
      let frames = 0;
      for (; performance.now() - start < TURN_MS; frames++) advance();
      best[i] = Math.min(best[i], ((performance.now() - start) * 1000) / (frames * AGENTS));
    }
  }
  return best;
}

const [machines, guarded] = [byEvents(), byGuards()];
const rows = [
  ['15-node tree, a tick', treeEntrants(), 'at least 40×, under 300 bytes'],
  ['5-state machine, an event', [machines.ours, machines.yuka], 'at least 1×'],
  ['the same', [machines.ours, machines.xstate], ''],
  ['5-state machine, a guard', [guarded.ours, guarded.yuka], 'at least 1×'],
  ['the same, Yuka asking 1 guard of the 2', [guarded.ours, guarded.lazyYuka], ''],
  ['5-state machine, a frame of work', atWork(), ''],
  ['11-step plan from 12 actions', planEntrants(), 'at least 0.2×'],
].map(([work, entrants, target]) => {
  const [ours, theirs] = race(entrants);
  const [ourBytes, theirBytes] = entrants.map(bytesPerAgent);
  const figures = {
    peer: entrants[1].name,
    'Denizen µs': Number(ours.toPrecision(3)),
    'peer µs': Number(theirs.toPrecision(3)),
    'times as fast': Number((theirs / ours).toPrecision(3)),
    'bytes an agent': ourBytes,
    "peer's": theirBytes,
    target,
  };
  return [work, figures];
});
console.log(`\nMinds, ${AGENTS} agents`);
console.table(Object.fromEntries(rows));
