import { describe, expect, it } from 'vitest';
import { checkMind, loadMind } from '../index.js';

const note = (log, _, { data }) => void log.push(data);

function guard(transition, options) {
  const definition = { initial: 'calm', states: { calm: { transitions: [transition] }, hurt: { enter: note } } };
  return loadMind({}, definition, options);
}

describe("an event's data", () => {
  it("is seen by guards and by the new state's enter", () => {
    const mind = guard({ on: 'hit', when: (_, __, { data }) => data.damage > 5, to: 'hurt' });
    const [state, log] = [mind.start(), []];
    for (const damage of [2, 9]) mind.send(state, log, { name: 'hit', data: { damage } }, 0);
    expect([mind.activeState(state), log]).toEqual(['hurt', [{ damage: 9 }]]);
  });

  it('goes by the fast path too', () => {
    const mind = guard({ on: 'hit', to: 'hurt' });
    const [state, log] = [mind.start(), []];
    mind.tick(state, log, 0);
    mind.send(state, log, { name: 'hit', data: 3 }, 1);
    expect(log).toEqual([3]);
  });

  it('waits with an event sent during a tick, and is gone by the next', () => {
    const mind = loadMind({}, (log, _, tick) => {
      if (log.push(tick.data) === 1) mind.send(state, log, { name: 'echo', data: 2 }, 0);
    });
    const [state, log] = [mind.start(), []];
    mind.send(state, log, { name: 'shout', data: 1 }, 0);
    mind.tick(state, log, 1);
    expect(log).toEqual([1, 2, undefined]);
  });

  it.each([{ type: 'hit' }, { name: 'hit', damage: 3 }, null])('is not guessed from %j', (event) => {
    const mind = guard({ on: 'hit', to: 'hurt' });
    expect(() => mind.send(mind.start(), [], event, 0)).toThrow('a name, or { name, data }');
  });
});

describe('a list of events', () => {
  const events = ['noise', 'hit'];

  it('catches a misspelling in a transition', () => {
    expect(() => guard({ on: 'niose', to: 'hurt' }, { events })).toThrow(
      `states.calm.transitions[0].on is "niose", which is not one of the mind's events. Did you mean "noise"?`,
    );
    const definition = { initial: 'a', states: { a: { next: 'a' } }, anyState: [{ on: 'hti', to: 'a' }] };
    expect(checkMind({}, definition, { events }).map(({ path }) => path)).toEqual([['anyState', 0, 'on']]);
  });

  it('catches one in send, which is otherwise dropped', () => {
    const [strict, lenient] = [guard({ on: 'noise', to: 'hurt' }, { events }), guard({ on: 'noise', to: 'hurt' })];
    expect(() => strict.send(strict.start(), [], 'niose', 0)).toThrow('Did you mean "noise"?');
    expect(strict.send(strict.start(), [], 'hit', 0)).toBe('running');
    expect(lenient.send(lenient.start(), [], 'niose', 0)).toBe('running');
  });

  it('holds only names that a transition could wait for', () => {
    expect(() => guard({ on: 'done', to: 'hurt' }, { events: ['done'] })).toThrow('other than success');
  });
});
