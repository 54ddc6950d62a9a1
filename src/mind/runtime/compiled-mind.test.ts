import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkMind, createMind, loadMind, toMermaid } from '../index.js';
import { anyDefinition, anyStory, live } from '../nesting.fixture.js';
import { behaviors, createPuppet, play } from '../puppet.fixture.js';

describe('any nested mind', () => {
  it('tells each action that it abandons exactly once, even when others throw', () => {
    let interruptions = 0;
    fc.assert(
      fc.property(anyDefinition, anyStory, (definition, story) => {
        const running = new Set();
        const work = {
          run(puppet, script, tick) {
            expect(tick.first).toBe(!running.delete(script));
            const status = behaviors.actions.work.run(puppet, script, tick);
            if (status === 'running') running.add(script);
            return status;
          },
          interrupt(_, script) {
            expect(running.delete(script)).toBe(true);
            interruptions++;
          },
        };
        const ada = play(definition, {}, { ...behaviors, actions: { ...behaviors.actions, work } });
        for (const moment of story) {
          const [, status] = live(ada, moment);
          if (status === 'success' || status === 'failure') expect([...running]).toEqual([]);
        }
        ada.interrupt();
        expect([...running]).toEqual([]);
      }),
      { numRuns: 500 },
    );
    expect(interruptions).toBeGreaterThan(250);
  });

  it('runs alike whatever the order of its keys', () => {
    const reversed = (value) =>
      JSON.parse(JSON.stringify(value), (_, part) =>
        part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
      );
    fc.assert(
      fc.property(anyDefinition, anyStory, (definition, story) => {
        const [ada, mirror] = [play(definition), play(reversed(definition))];
        expect(story.map((moment) => live(mirror, moment))).toEqual(story.map((moment) => live(ada, moment)));
      }),
    );
  });
});

it('a state can run a behavior tree whose leaf is a planner', () => {
  const cook = { sets: { fed: true }, do: { sequence: [{ work: 'cook 2' }, { set: { fed: true } }] } };
  const planner = { goals: { fed: { wants: { fed: true } } }, steps: { cook }, facts: { fed: { is: 'fed' } } };
  const ada = play({
    initial: 'hungry',
    states: { hungry: { do: { sequence: [{ say: 'hm' }, planner] }, next: 'full' }, full: { enter: { say: 'ah' } } },
  });
  expect(ada.ticks(2)).toEqual(['hm, cook', 'cook, ah']);
});

it('a copy can be ticked without touching the original', () => {
  const ada = play({ sequence: [{ wait: 1 }, { say: 'done' }] });
  ada.tick();
  expect(ada.mind.tick(ada.mind.copy(ada.state), createPuppet(), 5)).toBe('success');
  expect(ada.wakeAt()).toBe(1);
});

describe('an exception in a behavior', () => {
  it('reaches the caller with the agent and the node named, and the mind goes on from there', () => {
    const ada = play(
      { initial: 'out', states: { out: { do: { sequence: [{ say: 'go' }, 'trip', { say: 'there' }] } } } },
      { clumsy: true },
    );
    expect(ada.tick).toThrow(
      expect.objectContaining({
        code: 'behavior-failed',
        message: '"trip" failed for ada, at states/out/sequence/trip in "mind": Ouch',
        cause: new Error('Ouch'),
      }),
    );
    ada.facts.clumsy = false;
    expect(ada.tick()).toBe('there');
  });

  it.each([
    [{ do: async () => {} }, 'It returned a promise'],
    [{ do: () => 'done' }, 'It returned "done"'],
    [{ check: async () => false }, 'It returned a promise'],
    [{ switch: async () => 'a', cases: { a: { wait: 1 } } }, 'It returned a promise'],
    [{ wait: () => Number.NaN }, 'must return a number'],
    [{ wait: () => -1 }, 'must return at least 0'],
    [{ do: (_, __, { random }) => random.chance(0.5) }, 'given no random stream'],
  ])('is raised for a result that makes no sense (%#)', (definition, message) => {
    const mind = createMind({}, definition);
    expect(() => mind.tick(mind.start(), {}, 0)).toThrow(message);
  });
});

describe('an event sent during a tick', () => {
  const gossips = (tell) => {
    const states = {
      calm: { transitions: [{ on: 'news', to: 'told' }] },
      told: { enter: tell, transitions: [{ on: 'news', to: 'calm' }] },
    };
    const mind = createMind({}, { initial: 'calm', states });
    return { mind, ann: { state: mind.start() }, bob: { state: mind.start() } };
  };

  it('reaches another agent at once, and the same agent right afterward', () => {
    const { mind, ann, bob } = gossips(
      (agent) => void mind.send(...(agent === ann ? [bob.state, bob] : [ann.state, ann]), 'news', 0),
    );
    mind.send(ann.state, ann, 'news', 0);
    expect([ann, bob].map(({ state }) => mind.activeState(state))).toEqual(['calm', 'told']);
  });

  it('cannot loop forever', () => {
    const { mind, ann } = gossips(() => {
      for (let i = 0; i < 2; i++) mind.send(ann.state, ann, 'news', 0);
    });
    expect(() => mind.send(ann.state, ann, 'news', 0)).toThrow(expect.objectContaining({ code: 'over-limit' }));
  });
});

it('an agent that is interrupted by its own action stops once that tick is over', () => {
  const log = [];
  const explode = {
    run() {
      mind.interrupt(state, {}, 0);
      log.push('bang');
      return 'running';
    },
    interrupt: () => log.push('stopped'),
  };
  const mind = createMind({ actions: { explode } }, 'explode');
  const state = mind.start();
  expect([mind.tick(state, {}, 0), mind.wakeAt(state), log]).toEqual(['failure', Infinity, ['bang', 'stopped']]);
});

it('an action may be an instance of a class, and may take its tick apart', () => {
  class Nap {
    span = 7;
    run(_, __, { since, wakeAt }) {
      wakeAt(since + this.span);
      return 'running';
    }
  }
  const mind = createMind({ actions: { nap: new Nap() } }, 'nap');
  const state = mind.start();
  mind.tick(state, {}, 1);
  expect(mind.wakeAt(state)).toBe(8);
});

it('refuses bad arguments, and changes nothing', () => {
  const mind = loadMind(behaviors, { chance: [{ do: { say: 'a' } }] });
  const [state, ada, random] = [mind.start(), createPuppet(), { next: () => 0 }];
  const calls = [
    () => mind.tick(state, ada, 0),
    () => mind.tick(state, ada, undefined, random),
    () => mind.tick(undefined, ada, 0, random),
    () => mind.tick(play('fail').state, ada, 0, random),
    () => mind.send(state, ada, { type: 'x' }, 0, random),
    () => loadMind({ actions: { a: 3 } }, 'a'),
    () => loadMind('a', {}),
    () => loadMind({ action: { a() {} } }, 'a'),
    () => loadMind({ actions: { a: { run() {}, onInterrupt() {} } } }, 'a'),
    () => loadMind({ actions: { a: { run() {}, interrupt: true } } }, 'a'),
    () => loadMind({}, { wait: 1 }, null),
    () => loadMind({}, { wait: 1 }, { nameof: String }),
    () => checkMind({}, { wait: 1 }, { path: 'brains.wolf' }),
    () => toMermaid(mind),
  ];
  for (const call of calls) expect(call).toThrow(expect.objectContaining({ code: 'bad-argument' }));
  expect([state, ada.log]).toEqual([mind.start(), []]);
});
