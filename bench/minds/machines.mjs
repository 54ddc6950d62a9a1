// Five states in a ring, each with an enter and an exit hook.
import { loadMind } from 'denizen/mind';
import { createActor, createMachine } from 'xstate';
import { State, StateMachine } from 'yuka';
import { createAgent } from './entrant.mjs';

function work(agent, amount) {
  agent.work += amount;
  return 'running';
}

function advance(agent, amount) {
  agent.progress += amount;
}

/** Written out, as a game's are. Functions made in a loop would share their code, which an engine then inlines. */
const RING = [
  {
    name: 'idle',
    event: 'order',
    isOver: (agent) => agent.phase === 0,
    enter: (agent) => work(agent, 1),
    act: (agent) => work(agent, 10),
    exit: (agent) => advance(agent, 1),
  },
  {
    name: 'patrol',
    event: 'sighting',
    isOver: (agent) => agent.phase === 1,
    enter: (agent) => work(agent, 2),
    act: (agent) => work(agent, 10),
    exit: (agent) => advance(agent, 2),
  },
  {
    name: 'chase',
    event: 'contact',
    isOver: (agent) => agent.phase === 2,
    enter: (agent) => work(agent, 3),
    act: (agent) => work(agent, 10),
    exit: (agent) => advance(agent, 3),
  },
  {
    name: 'attack',
    event: 'wound',
    isOver: (agent) => agent.phase === 3,
    enter: (agent) => work(agent, 4),
    act: (agent) => work(agent, 10),
    exit: (agent) => advance(agent, 4),
  },
  {
    name: 'flee',
    event: 'safety',
    isOver: (agent) => agent.phase === 4,
    enter: (agent) => work(agent, 5),
    act: (agent) => work(agent, 10),
    exit: (agent) => advance(agent, 5),
  },
].map((state, i, states) => ({ ...state, next: states[(i + 1) % states.length].name }));
const MESSAGES = RING.map(({ event }) => ({ message: event, type: event }));

const byName = (describe) => Object.fromEntries(RING.map((state) => [state.name, describe(state)]));
const createRinger = (id) => ({ id, phase: -1, progress: 0, work: 0, machine: null });

function denizen(describe, step) {
  const states = byName((state) => ({ enter: state.enter, exit: state.exit, ...describe(state) }));
  const mind = loadMind({}, { initial: 'idle', states });
  const create = (id) => {
    const made = { agent: createRinger(id), brain: mind.start() };
    mind.tick(made.brain, made.agent, 0);
    return made;
  };
  return { name: 'Denizen', create, step: step(mind) };
}

/** Each state is a class of its own, as Yuka means it to be. `describe` gives its other methods. */
function yuka(describe, step) {
  const states = RING.map((state) => {
    class RingState extends State {}
    Object.assign(RingState.prototype, { enter: state.enter, exit: state.exit }, describe(state));
    return new RingState();
  });
  const create = (id) => {
    const agent = createRinger(id);
    agent.machine = new StateMachine(agent);
    for (const [i, state] of states.entries()) agent.machine.add(RING[i].name, state);
    agent.machine.changeTo('idle').update();
    return { agent, brain: agent.machine };
  };
  return { name: 'Yuka', create, step };
}

function xstate() {
  const chart = createMachine({
    initial: 'idle',
    context: ({ input }) => ({ agent: input }),
    states: byName(({ enter, exit, event, next }) => ({
      entry: ({ context }) => enter(context.agent),
      exit: ({ context }) => exit(context.agent),
      on: { [event]: next },
    })),
  });
  const create = (id) => {
    const agent = createAgent(id);
    return { agent, brain: createActor(chart, { input: agent }).start() };
  };
  return { name: 'XState', create, step: ({ brain }, frame) => brain.send(MESSAGES[frame % RING.length]) };
}

/** Every step is an event, and one transition. */
export function byEvents() {
  const send =
    (mind) =>
    ({ agent, brain }, frame) =>
      mind.send(brain, agent, RING[frame % RING.length].event, frame);
  const listening = ({ event, next }) => ({
    onMessage(agent, { message }) {
      if (message !== event) return false;
      agent.machine.changeTo(next);
      return true;
    },
  });
  return {
    ours: denizen(({ event, next }) => ({ transitions: [{ on: event, to: next }] }), send),
    yuka: yuka(listening, ({ brain }, frame) => brain.handleMessage(MESSAGES[frame % RING.length])),
    xstate: xstate(),
  };
}

/** Steps in which the guard of each state in turn holds for `frames` frames. */
function polling(frames) {
  const phaseAt = (frame) => Math.floor(frame / frames) % RING.length;
  return {
    tick:
      (mind) =>
      ({ agent, brain }, frame) => {
        agent.phase = phaseAt(frame);
        mind.tick(brain, agent, frame);
      },
    update({ agent, brain }, frame) {
      agent.phase = phaseAt(frame);
      brain.update();
    },
  };
}

/**
 * Every step is a guard that holds, and one transition. A tick of Denizen's goes on into the state that it has entered,
 * and asks its guard too. Yuka does the same when it is updated again after a change; `lazyYuka` waits a frame.
 */
export function byGuards() {
  const { tick, update } = polling(1);
  const prompt = ({ isOver, next }) => ({
    execute(agent) {
      if (isOver(agent)) agent.machine.changeTo(next).update();
    },
  });
  const lazy = ({ isOver, next }) => ({
    execute(agent) {
      if (isOver(agent)) agent.machine.changeTo(next);
    },
  });
  return {
    ours: denizen(({ isOver, next }) => ({ transitions: [{ when: isOver, to: next }] }), tick),
    yuka: yuka(prompt, update),
    lazyYuka: yuka(lazy, update),
  };
}

/** Every step asks a guard and runs an action, and every tenth is a transition. */
export function atWork() {
  const { tick, update } = polling(10);
  const working = ({ isOver, act, next }) => ({
    execute(agent) {
      if (isOver(agent)) agent.machine.changeTo(next).update();
      else act(agent);
    },
  });
  return [
    denizen(({ isOver, act, next }) => ({ do: act, transitions: [{ when: isOver, to: next }] }), tick),
    yuka(working, update),
  ];
}
