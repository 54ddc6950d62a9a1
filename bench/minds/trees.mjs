import assert from 'node:assert/strict';
import { loadMind } from 'denizen/mind';
import { BehaviourTree, State as TreeState } from 'mistreevous';
import { createAgent, ticking } from './entrant.mjs';

/** A selector of guarded jobs, some of which last several ticks. */
export function treeEntrants() {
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
