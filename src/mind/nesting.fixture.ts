// Random sound definitions in which all five techniques nest, and random things to happen to them.
import fc from 'fast-check';

const FLAGS = ['a', 'b', 'c'];
const flag = fc.constantFrom(...FLAGS);
const condition = fc.oneof(
  flag.map((is) => ({ is })),
  flag.map((is) => ({ not: { is } })),
);
const amount = fc.oneof(fc.nat(4), fc.constant({ value: 'n' }));
const record = (model, requiredKeys = Object.keys(model)) => fc.record(model, { requiredKeys, noNullPrototype: true });
const stateName = fc.constantFrom('x', 'y', 'z');
const hook = fc.nat(99).map((say) => ({ say }));

const transition = record(
  {
    to: stateName,
    on: fc.constantFrom('ping', 'pong', 'success', 'failure'),
    when: condition,
    after: amount,
    do: hook,
  },
  ['to'],
);

function definitions(depth, inMachine) {
  const leaf = fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.nat(4), fc.constantFrom('success', 'failure'))
        .map((parts) => ({ work: `? ${parts.join(' ')}` })),
    },
    record({ check: condition }),
    record({ wait: amount }),
    record({ sleep: fc.nat(3) }),
    fc.tuple(flag, fc.boolean()).map(([name, value]) => ({ set: { [name]: value } })),
    fc.constant('trip'),
    ...(inMachine ? [record({ goto: stateName })] : []),
  );
  if (depth === 0) return leaf;
  const node = below(depth - 1, inMachine);
  const nodes = fc.array(node, { minLength: 1, maxLength: 3 });
  const reactive = fc.boolean();
  const state = (onward) =>
    record(
      {
        enter: hook,
        exit: hook,
        do: below(depth - 1, true),
        next: stateName,
        transitions: fc.array(transition, { maxLength: 2 }).map((list) => [...list, { on: 'pong', to: onward }]),
      },
      ['transitions', 'do'],
    );
  const option = record(
    {
      weight: amount,
      when: condition,
      considerations: fc.constant({ n: { measure: { value: 'n' }, to: 5 } }),
      do: node,
    },
    ['do'],
  );
  const step = (needs, sets) =>
    node.map((work) => ({ needs, sets, cost: { value: 'n' }, do: { sequence: [work, { set: sets }] } }));
  return fc.oneof(
    leaf,
    record({ if: condition, do: node, else: node, reactive }, ['if', 'do']),
    record({ switch: fc.constant({ which: 'n' }), cases: record({ 1: node, 2: node }), else: node }),
    record({ chance: fc.array(record({ weight: amount, do: node }), { minLength: 1, maxLength: 3 }) }),
    record({ sequence: nodes, reactive }),
    record({ selector: nodes, reactive }),
    record({ parallel: nodes, until: fc.constantFrom('all', 'any', 'first') }),
    record({ invert: node }),
    ...['repeat', 'retry'].map((kind) => record({ [kind]: fc.constantFrom(2, 'forever'), do: node })),
    record({ maxRuns: fc.constantFrom(1, 3), do: node }),
    record({ cooldown: amount, do: node, resetOnLeave: fc.boolean() }),
    record({ timeout: amount, do: node }),
    record({
      utility: record({ p: option, q: option }),
      inertia: fc.constantFrom(0, 0.5),
      near: fc.constantFrom(0, 0.5),
      reactive,
    }),
    record({
      goals: record({
        g: record({ wants: fc.constant({ b: true }), priority: amount }),
        h: fc.constant({ wants: { c: true, a: false } }),
      }),
      steps: record({
        s: step({}, { a: true }),
        t: step({ a: true }, { b: true }),
        u: step({ a: true }, { c: true, a: false }),
      }),
      facts: fc.constant(Object.fromEntries(FLAGS.map((is) => [is, { is }]))),
      budget: fc.constantFrom(undefined, 1),
    }),
    {
      weight: 3,
      arbitrary: record({
        initial: fc.constant('x'),
        history: fc.boolean(),
        anyState: fc.array(transition, { maxLength: 1 }),
        states: record({ x: state('y'), y: state('z'), z: fc.oneof(state('x'), fc.constant({ end: 'success' })) }),
      }),
    },
  );
}

const made = new Map();

function below(depth, inMachine) {
  const key = `${depth} ${inMachine}`;
  return made.get(key) ?? made.set(key, definitions(depth, inMachine)).get(key);
}

/** Every `work` has a name of its own. */
export const anyDefinition = below(3, false).map((definition) => {
  let count = 0;
  return JSON.parse(JSON.stringify(definition).replaceAll('?', () => `w${count++}`));
});

const facts = record(
  { a: fc.boolean(), b: fc.boolean(), c: fc.boolean(), n: fc.nat(4), clumsy: fc.constantFrom(false, false, true) },
  [],
);
const call = fc.constantFrom('tick', 'tick', 'tick', 'tick', 'tick', 'tick', 'ping', 'pong', 'interrupt');

export const anyStory = fc.array(record({ facts, call }), { minLength: 10, maxLength: 30 });

/** Lives one moment of a story, and returns all that can be seen of it. */
export function live(ada, { facts, call }) {
  Object.assign(ada.facts, facts);
  try {
    if (call === 'tick' || call === 'interrupt') ada[call]();
    else ada.send(call);
  } catch (error) {
    if (error.cause?.message !== 'Ouch') throw error;
    ada.status = 'threw';
  }
  return [ada.puppet.log.join(', '), ada.status, ada.wakeAt(), ada.where()];
}
