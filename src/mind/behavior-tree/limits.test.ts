import { describe, expect, it } from 'vitest';
import { checkMind, loadMind } from '../index.js';
import { behaviors, play, viaJson } from '../puppet.fixture.js';

describe('maxRuns', () => {
  it('is still 3 after the tree restarts, and after a save', () => {
    const ada = play({ selector: [{ maxRuns: 3, do: { work: 'dig 2' } }, { say: 'rest' }] });
    expect(ada.ticks(3)).toEqual(['dig', 'dig', 'dig']);
    ada.state = ada.mind.restore(viaJson(ada.mind.save(ada.state))).state;
    expect(ada.ticks(5)).toEqual(['dig', 'dig', 'dig', 'rest', 'rest']);
    expect(ada.why().branch).toContainEqual(expect.objectContaining({ label: 'maxRuns 3', answer: 'used up' }));
  });

  it('counts a run that fails or is interrupted, and keeps its count when the limit is tuned', () => {
    const ada = play({ maxRuns: 2, do: { work: 'dig 2 failure' } });
    expect([ada.tick(), ada.interrupt(), ...ada.ticks(3)]).toEqual(['dig', 'stop dig', 'dig', 'dig', '']);
    const tuned = play({ maxRuns: 3, do: { work: 'dig 2 failure' } });
    tuned.state = tuned.mind.restore(ada.mind.save(ada.state)).state;
    expect(tuned.ticks(3)).toEqual(['dig', 'dig', '']);
  });

  it('must be a count, and leaves alone an action of the same name', () => {
    expect(checkMind(behaviors, { maxRuns: 0, do: 'fail' })).toEqual([
      { path: ['maxRuns'], message: 'must be at least 1, not 0.' },
    ]);
    const mind = loadMind({ actions: { maxRuns: (_, count) => count === 4 } }, { maxRuns: 4 });
    expect(mind.tick(mind.start(), {}, 0)).toBe('success');
  });
});

describe('a cooldown that resets on leaving', () => {
  const near = { is: 'near' };
  const far = { not: near };
  const BRANCHES = {
    'an if': (swing) => ({ if: near, do: swing, else: 'fail' }),
    'a sequence': (swing) => ({ sequence: [{ check: near }, swing] }),
    'a selector': (swing) => ({ selector: [{ check: far }, swing, { wait: 99 }], reactive: true }),
    'an option': (swing) => ({ utility: { fight: { when: near, do: swing }, rest: { weight: 0.1, do: 'fail' } } }),
    'a state': (swing) => ({
      initial: 'fight',
      states: {
        fight: { do: swing, transitions: [{ when: far, to: 'rest' }] },
        rest: { transitions: [{ when: near, to: 'fight' }] },
      },
    }),
  };

  it.each(Object.keys(BRANCHES))('acts at once on return to %s', (kind) => {
    const swings = (resetOnLeave) => {
      const ada = play(BRANCHES[kind]({ cooldown: 50, resetOnLeave, do: { say: 'swing' } }));
      return [true, true, true, false, true, true].map((isNear) => {
        ada.facts.near = isNear;
        return ada.tick();
      });
    };
    expect(swings(true)).toEqual(['swing', '', '', '', 'swing', '']);
    expect(swings(false)).toEqual(['swing', '', '', '', '', '']);
  });

  const swing = { cooldown: 50, resetOnLeave: true, do: { say: 'swing' } };

  it('holds while the other steps of its sequence run', () => {
    const ada = play({ sequence: [{ wait: 1 }, swing, { wait: 1 }] });
    expect(ada.ticks(9).filter(Boolean)).toEqual(['swing']);
  });

  it('is reset by an interruption, and by a state that is entered again in the same tick', () => {
    const ada = play({ initial: 'a', states: { a: { do: swing, transitions: [{ on: 'again', to: 'a' }] } } });
    expect([...ada.ticks(2), ada.send('again'), ada.tick(), ada.interrupt(), ada.tick()]).toEqual([
      'swing',
      '',
      'swing',
      '',
      '',
      'swing',
    ]);
  });
});
