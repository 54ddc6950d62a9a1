// An agent whose conditions are flags and whose actions write a log, so that a test can script and read a whole run.
import { createRandom } from '../core/random.js';
import { loadMind } from './index.js';

export function createPuppet(facts = {}) {
  return { id: 'ada', facts: { ...facts }, log: [], spent: {} };
}

/** `{ work: 'dig 3' }` takes three ticks, and `{ work: 'dig 3 failure' }` then fails. */
const work = {
  run(puppet, script, { first }) {
    const [name, ticks, result = 'success'] = script.split(' ');
    puppet.spent[name] = first ? 1 : puppet.spent[name] + 1;
    puppet.log.push(name);
    return puppet.spent[name] < Number(ticks) ? 'running' : result;
  },
  interrupt: (puppet, script) => void puppet.log.push(`stop ${script.split(' ')[0]}`),
};

export const behaviors = {
  actions: {
    work,
    say: (puppet, words) => void puppet.log.push(words),
    set: (puppet, facts) => void Object.assign(puppet.facts, facts),
    fail: () => false,
    sleep: (_, span, tick) => {
      tick.wakeAt(tick.since + span);
      return tick.now < tick.since + span ? 'running' : 'success';
    },
    trip: (puppet) => {
      if (puppet.facts.clumsy) throw new Error('Ouch');
    },
  },
  conditions: { is: (puppet, fact) => Boolean(puppet.facts[fact]) },
  measures: { value: (puppet, fact) => Number(puppet.facts[fact] ?? 0) },
  questions: { which: (puppet, fact) => puppet.facts[fact] },
};

/** Each of `tick`, `send` and `interrupt` returns what was logged during it. */
export function play(definition, facts = {}, known = behaviors) {
  const mind = loadMind(known, definition);
  const [puppet, random] = [createPuppet(facts), createRandom(1)];
  let now = -1;
  const logged = (act) => {
    puppet.log.length = 0;
    stage.status = act();
    return puppet.log.join(', ');
  };
  const stage = {
    mind,
    puppet,
    facts: puppet.facts,
    state: mind.start(),
    status: undefined,
    tick(time = now + 1) {
      now = time;
      return logged(() => mind.tick(stage.state, puppet, now, random));
    },
    ticks: (count) => Array.from({ length: count }, () => stage.tick()),
    send: (event) => logged(() => mind.send(stage.state, puppet, event, ++now, random)),
    interrupt: () => logged(() => mind.interrupt(stage.state, puppet, now)),
    where: () => mind.activeState(stage.state),
    wakeAt: () => mind.wakeAt(stage.state),
    why: () => mind.explain(stage.state, puppet),
  };
  return stage;
}

export function viaJson(value) {
  return JSON.parse(JSON.stringify(value));
}
