import { describe, expect, it } from 'vitest';
import { formatProblem } from '../../core/errors.js';
import { checkMind, loadMind } from '../index.js';
import { behaviors, play } from '../puppet.fixture.js';

const problems = (data, options, known = behaviors) => checkMind(known, data, options).map(formatProblem);
const machine = (states, more) => ({ initial: 'idle', states, ...more });
const planner = (wants, step = { sets: { x: true } }) => ({
  goals: { g: { wants } },
  steps: { fail: step },
  facts: { x: { is: 'x' } },
});

describe('checking a definition', () => {
  it.each([
    [{ sequence: ['fail', 'fial'] }, 'sequence[1] is "fial", which is no known action. Did you mean "fail"?'],
    [{ check: { si: 'x' } }, 'check.si is no known condition. Did you mean "is"?'],
    [{ sequnce: [] }, 'sequnce is no known action. Did you mean "sequence"?'],
    [{ cooldwn: 2, do: 'fail' }, 'cooldwn is not a kind of node. Did you mean "cooldown"?'],
    [{ if: { is: 'x' }, do: 'fail', esle: 'fail' }, 'esle is not a setting. Did you mean "else"?'],
    [{ if: { is: 'x' } }, 'do is missing. It must be the name of an action.'],
    [{ wait: 1, goto: null }, 'The definition cannot be both "goto" and "wait". Remove one, or set it to null.'],
    [{ wait: -1 }, 'wait must be at least 0, not -1.'],
    [{ repeat: 1.5, do: 'fail' }, 'repeat must be a whole number, not 1.5.'],
    [{ goto: 'idle' }, 'goto is "idle", which is no state. It is not inside a state machine.'],
    [machine({ idle: { next: 'idel' } }), 'states.idle.next is "idel", which is no state. Did you mean "idle"?'],
    [
      machine({ idle: {}, a: { next: 'b' }, b: { next: 'idle' } }),
      'states.a can never be reached: nothing leads to it.',
    ],
    [
      machine({ idle: { end: 'success', do: 'fail' } }),
      'states.idle.do has no effect, since this state ends its machine.',
    ],
    [machine({ idle: {}, 'a.b': {} }), 'states.a.b must be a name with no dots.'],
    [
      { subtrees: { a: { invert: { use: 'b' } }, b: { use: 'a' } }, do: { use: 'a' } },
      'subtrees.b.use makes a cycle: a → b → a.',
    ],
    [{ subtrees: { a: 'fail' }, do: 'fail' }, 'subtrees.a is never used.'],
    [planner({ y: true }), 'goals.g.wants.y is no known condition. Did you mean "x"?'],
    [planner({ x: true }, { adds: { x: 1 } }), 'steps.fail.adds.x is used both as a number and as true or false.'],
    [planner({ x: true }, {}), 'steps.fail changes no fact. Give it "sets" or "adds".'],
    [{ utility: { fial: {} } }, 'utility.fial is "fial", which is no known action. Did you mean "fail"?'],
  ])('says what is wrong with %j', (data, message) => {
    expect(problems(data)[0]).toBe(message);
  });

  it('reports every problem once, under the path of the definition in its file', () => {
    const data = machine(
      { idle: { enter: 'x1', next: 'busy' }, busy: { exit: 'x2' } },
      { anyState: [{ on: 'e', to: 'x3' }] },
    );
    expect(checkMind(behaviors, data, { path: ['brains'] }).map(({ path }) => path.join(' '))).toEqual([
      'brains states busy exit',
      'brains states idle enter',
      'brains anyState 0 to',
    ]);
    expect(() => loadMind(behaviors, data)).toThrow(expect.objectContaining({ code: 'bad-definition' }));
  });

  it('can let unknown behaviors pass, but never unknown states', () => {
    const data = (next) => machine({ idle: { enter: 'dance', do: { if: { bored: 3 }, do: { wait: 'pause' } }, next } });
    expect([
      problems(data('idle'), { allowUnknown: true }),
      problems(data('nap'), { allowUnknown: true }).length,
    ]).toEqual([[], 1]);
  });

  it('lets a behavior check its argument', () => {
    const hurt = { run: () => true, check: (share) => (share >= 0 && share <= 1 ? undefined : 'must be from 0 to 1.') };
    expect(problems({ check: { any: [{ hurt: 30 }, 'hurt', { hurt: 0.3 }] } }, {}, { conditions: { hurt } })).toEqual([
      'check.any[0].hurt must be from 0 to 1.',
      'check.any[1] needs an argument, as { hurt: … }, which must be from 0 to 1.',
    ]);
  });

  it('reads a quoted number as a number where only that will do', () => {
    const above = {
      run: (_, least) => least === 0.5,
      check: (least) => (typeof least === 'number' ? undefined : 'must be a number.'),
    };
    const ada = play(
      { sequence: [{ check: { above: '0.5' } }, { say: '007' }, { wait: '4' }] },
      {},
      { ...behaviors, conditions: { above } },
    );
    expect([ada.tick(1), ada.wakeAt()]).toEqual(['007', 5]);
  });

  it('takes constructor and __proto__ as only names', () => {
    expect(problems('constructor')).toHaveLength(1);
    const ada = play(
      JSON.parse('{"initial":"constructor","states":{"constructor":{"next":"__proto__"},"__proto__":{}}}'),
    );
    ada.tick();
    expect(ada.where()).toBe('__proto__');
  });

  it('refuses quickly what would expand without bound', () => {
    const ring = { sequence: [] };
    ring.sequence.push(ring, ring);
    const doubling = Array.from({ length: 25 }, (_, i) => [
      `s${i}`,
      { sequence: [{ use: `s${i + 1}` }, { use: `s${i + 1}` }] },
    ]);
    const bomb = { subtrees: { ...Object.fromEntries(doubling), s25: 'fail' }, do: { use: 's0' } };
    for (const data of [ring, bomb])
      expect(() => problems(data)).toThrow(expect.objectContaining({ code: 'over-limit' }));
  });
});
