// Five states in a ring, each with an enter and an exit hook. Every step is one transition.
import { loadMind } from 'denizen/mind';
import { createActor, createMachine } from 'xstate';
import { State, StateMachine } from 'yuka';
import { createAgent } from './entrant.mjs';

const NAMES = ['idle', 'patrol', 'chase', 'attack', 'flee'];
const RING = NAMES.map((name, i) => ({
  name,
  next: NAMES[(i + 1) % NAMES.length],
  event: `${name}Over`,
  isOver: (agent) => agent.frame % NAMES.length === i,
  enter(agent) {
    agent.work += i + 1;
  },
  exit(agent) {
    agent.progress += i + 1;
  },
}));
const MESSAGES = RING.map(({ event }) => ({ message: event, type: event }));

const byName = (describe) => Object.fromEntries(RING.map((state) => [state.name, describe(state)]));

function denizen(trigger, step) {
  const states = byName((state) => ({
    enter: state.enter,
    exit: state.exit,
    transitions: [{ ...trigger(state), to: state.next }],
  }));
  const mind = loadMind({}, { initial: 'idle', states });
  const create = (id) => {
    const made = { agent: Object.assign(createAgent(id), { frame: -1 }), brain: mind.start() };
    mind.tick(made.brain, made.agent, 0);
    return made;
  };
  return { name: 'Denizen', create, step: step(mind) };
}

/** Each state is a class of its own, as Yuka means it to be. */
function yuka(step) {
  const states = RING.map(({ enter, exit, event, isOver, next }) => {
    class RingState extends State {
      execute(agent) {
        if (isOver(agent)) agent.machine.changeTo(next);
      }
      onMessage(agent, { message }) {
        if (message !== event) return false;
        agent.machine.changeTo(next);
        return true;
      }
    }
    Object.assign(RingState.prototype, { enter, exit });
    return new RingState();
  });
  const create = (id) => {
    const agent = { id, frame: 0, progress: 0, work: 0, machine: null };
    agent.machine = new StateMachine(agent);
    for (const [i, state] of states.entries()) agent.machine.add(NAMES[i], state);
    agent.machine.changeTo('idle');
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

export function byEvents() {
  const send =
    (mind) =>
    ({ agent, brain }, frame) =>
      mind.send(brain, agent, RING[frame % RING.length].event, frame);
  return {
    ours: denizen(({ event }) => ({ on: event }), send),
    yuka: yuka(({ brain }, frame) => brain.handleMessage(MESSAGES[frame % RING.length])),
    xstate: xstate(),
  };
}

/** Denizen does a little more here: it also tries the guard of the state that it has just entered. */
export function byGuards() {
  const tick =
    (mind) =>
    ({ agent, brain }, frame) => {
      agent.frame = frame;
      mind.tick(brain, agent, frame);
    };
  const update = ({ agent, brain }, frame) => {
    agent.frame = frame;
    brain.update();
  };
  return [denizen(({ isOver }) => ({ when: isOver }), tick), yuka(update)];
}
