// Minds beside their peers. In each row, 1,000 agents call the same functions through both libraries, and the run
// stops unless both leave every agent in the same condition. The two are timed in turns, and each one's best is kept.
import assert from 'node:assert/strict';
import { loadMind } from 'denizen/mind';
import { BehaviourTree, State as TreeState } from 'mistreevous';
import { createActor, createMachine } from 'xstate';
import { State, StateMachine } from 'yuka';

const AGENTS = 1000;
const TURNS = 15;
const TURN_MS = 40;

/** @typedef {{ name: string, create: (id: number) => object, step: (made: object, frame: number) => void }} Entrant */

const createAgent = (id) => ({ id, frame: 0, progress: 0, work: 0 });

/** @returns {[Entrant, Entrant]} */
function treeEntrants() {
  const every = (period, length) => (agent) => (agent.frame + agent.id) % period < length;
  const lasting = (ticks, worth) => (agent) => {
    agent.work += worth;
    return ++agent.progress % ticks === 0;
  };
  const conditions = { hurt: every(23, 2), sees: every(11, 3), near: every(2, 1), hungry: every(7, 1) };
  const jobs = {
    flee: lasting(2, 1),
    attack: lasting(1, 2),
    chase: lasting(3, 3),
    eat: lasting(1, 5),
    patrol: lasting(2, 7),
  };
  const wrapJobs = (wrap) => Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, wrap(job)]));

  const when = (check, then) => ({ sequence: [{ check }, then] });
  const definition = {
    selector: [
      when('hurt', 'flee'),
      when('sees', { selector: [when('near', 'attack'), 'chase'] }),
      when('hungry', 'eat'),
      'patrol',
    ],
  };
  const mind = loadMind(
    { conditions, actions: wrapJobs((job) => (agent) => (job(agent) ? 'success' : 'running')) },
    definition,
  );
  const count = ({ children }) => children.reduce((sum, child) => sum + count(child), 1);
  assert.equal(count(mind.inspect().root), 15);

  const translate = (node) => {
    if (typeof node === 'string') return { type: 'action', call: node };
    const [[type, value]] = Object.entries(node);
    return type === 'check' ? { type: 'condition', call: value } : { type, children: value.map(translate) };
  };
  const theirs = { type: 'root', child: translate(definition) };
  const methods = wrapJobs(
    (job) =>
      function () {
        return job(this.agent) ? TreeState.SUCCEEDED : TreeState.RUNNING;
      },
  );
  for (const [name, condition] of Object.entries(conditions)) {
    methods[name] = function () {
      return condition(this.agent);
    };
  }
  const create = (id) => {
    const host = Object.assign(Object.create(methods), { agent: createAgent(id) });
    return { agent: host.agent, brain: new BehaviourTree(theirs, host) };
  };
  const step = ({ agent, brain }, frame) => {
    agent.frame = frame;
    brain.step();
  };
  return [ticking(mind), { name: 'Mistreevous', create, step }];
}

/** @returns {Entrant} */
function ticking(mind) {
  return {
    name: 'Denizen',
    create: (id) => ({ agent: createAgent(id), brain: mind.start() }),
    step({ agent, brain }, frame) {
      agent.frame = frame;
      mind.tick(brain, agent, frame);
    },
  };
}

/** Five states in a ring, each with an enter and an exit hook and an event of its own that leads on. */
function machineEntrants() {
  const names = ['idle', 'patrol', 'chase', 'attack', 'flee'];
  const ring = names.map((name, i) => ({
    name,
    event: `${name}Over`,
    next: names[(i + 1) % names.length],
    enter(agent) {
      agent.work += i + 1;
    },
    exit(agent) {
      agent.progress += i + 1;
    },
  }));
  const byName = (describe) => Object.fromEntries(ring.map((state) => [state.name, describe(state)]));
  const eventAt = (frame) => ring[frame % ring.length].event;

  const states = byName(({ enter, exit, event, next }) => ({ enter, exit, transitions: [{ on: event, to: next }] }));
  const mind = loadMind({}, { initial: 'idle', states });
  const denizen = {
    name: 'Denizen',
    create(id) {
      const made = { agent: createAgent(id), brain: mind.start() };
      mind.tick(made.brain, made.agent, 0);
      return made;
    },
    step: ({ agent, brain }, frame) => mind.send(brain, agent, eventAt(frame), frame),
  };

  // As in Yuka's own examples, each state is a class.
  const shared = ring.map(({ enter, exit, event, next }) => {
    class RingState extends State {
      onMessage(agent, { message }) {
        if (message !== event) return false;
        agent.machine.changeTo(next);
        return true;
      }
    }
    Object.assign(RingState.prototype, { enter, exit });
    return new RingState();
  });
  const messages = ring.map(({ event }) => ({ message: event, type: event }));
  const yuka = {
    name: 'Yuka',
    create(id) {
      const agent = { id, frame: 0, progress: 0, work: 0, machine: null };
      agent.machine = new StateMachine(agent);
      for (const [i, state] of shared.entries()) agent.machine.add(names[i], state);
      agent.machine.changeTo('idle');
      return { agent, brain: agent.machine };
    },
    step: ({ brain }, frame) => brain.handleMessage(messages[frame % ring.length]),
  };

  const chart = createMachine({
    initial: 'idle',
    context: ({ input }) => ({ agent: input }),
    states: byName(({ enter, exit, event, next }) => ({
      entry: ({ context }) => enter(context.agent),
      exit: ({ context }) => exit(context.agent),
      on: { [event]: next },
    })),
  });
  const xstate = {
    name: 'XState',
    create(id) {
      const agent = createAgent(id);
      return { agent, brain: createActor(chart, { input: agent }).start() };
    },
    step: ({ brain }, frame) => brain.send(messages[frame % ring.length]),
  };
  return { denizen, yuka, xstate };
}

/** Both start from the agent's facts and end with the plan's first step begun. The twelfth step is a dear shortcut. */
function planEntrants() {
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

const machines = machineEntrants();
const rows = [
  ['15-node tree, a tick', treeEntrants(), 'at least 40×, under 300 bytes'],
  ['5-state machine, a transition', [machines.denizen, machines.yuka], 'at least 1×'],
  ['the same', [machines.denizen, machines.xstate], ''],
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
