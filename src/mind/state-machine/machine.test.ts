import { describe, expect, it } from 'vitest';
import { formatWhy } from '../../core/why.js';
import { play } from '../puppet.fixture.js';

const hooked = (name, more = {}) => ({ enter: { say: `+${name}` }, exit: { say: `-${name}` }, ...more });

describe('a state machine', () => {
  it('interrupts the work, exits, runs the transition and enters, in that order', () => {
    const transitions = [{ when: { is: 'tired' }, to: 'rest', do: { say: 'yawn' } }];
    const ada = play({
      initial: 'dig',
      states: { dig: hooked('dig', { do: { work: 'dig 9' }, transitions }), rest: hooked('rest') },
    });
    expect(ada.tick()).toBe('+dig, dig');
    ada.facts.tired = true;
    expect(ada.tick()).toBe('stop dig, -dig, yawn, +rest');
    expect(ada.where()).toBe('rest');
  });

  it('chains through instant transitions in one tick, and explains the whole chain', () => {
    const ada = play({
      initial: 'home',
      states: {
        home: { transitions: [{ on: 'dawn', to: 'choose' }] },
        choose: { do: { if: { is: 'poor' }, do: { goto: 'home' }, else: { goto: 'walk' } } },
        walk: { do: { wait: 5 }, next: 'home' },
      },
    });
    ada.send('dawn');
    expect(formatWhy(ada.why())).toBe('ada: wait 5\n  home: dawn → choose → is poor?: no → walk → wait 5');
  });

  it('starts a state again in the tick in which it left it', () => {
    const ada = play({
      initial: 'walk',
      states: { walk: { do: { wait: 5 }, next: 'look' }, look: { do: { say: 'look' }, next: 'walk' } },
    });
    ada.tick(0);
    expect([ada.tick(5), ada.wakeAt()]).toEqual(['look', 10]);
  });

  it.each([2, 40])('yields instead of hanging on a ring of %i instant states', (size) => {
    const states = Object.fromEntries(
      Array.from({ length: size }, (_, i) => [`s${i}`, { do: { say: i }, next: `s${(i + 1) % size}` }]),
    );
    const ada = play({ initial: `s${size === 2 ? 0 : 9}`, states });
    expect(ada.tick(7).split(', ')).toHaveLength(size);
    expect(ada.wakeAt()).toBe(7);
  });

  it('lets one event fire only one transition', () => {
    const to = (name) => ({ transitions: [{ on: 'flip', to: name }] });
    const ada = play({ initial: 'off', states: { off: to('on'), on: to('off') } });
    ada.send('flip');
    ada.send('other');
    expect(ada.where()).toBe('on');
  });

  it('wakes for its earliest timer, fixed or measured after the enter hooks', () => {
    const transitions = [
      { after: 10, to: 'late' },
      { after: { value: 'patience' }, when: { is: 'cross' }, to: 'late' },
    ];
    const ada = play({ initial: 'wait', states: { wait: { enter: { set: { patience: 4 } }, transitions }, late: {} } });
    ada.tick(100);
    expect(ada.wakeAt()).toBe(104);
    ada.tick(104);
    expect([ada.where(), ada.wakeAt()]).toEqual(['wait', 110]);
    ada.tick(110);
    expect([ada.where(), ada.wakeAt()]).toEqual(['late', Infinity]);
  });

  it('goes by how the work ended, and ends with its final state', () => {
    const states = (work) => ({
      try: { do: work, transitions: [{ on: 'failure', to: 'lost' }], next: 'won' },
      won: hooked('won', { end: 'success' }),
      lost: { end: 'failure' },
    });
    const [winner, loser] = [{ say: 'hi' }, 'fail'].map((work) => play({ initial: 'try', states: states(work) }));
    expect([winner.tick(), winner.status]).toEqual(['hi, +won, -won', 'success']);
    expect([loser.tick(), loser.status]).toEqual(['', 'failure']);
  });

  it('runs the tree of a state afresh on each tick', () => {
    expect(play({ initial: 'a', states: { a: { do: { say: 'x' } } } }).ticks(2)).toEqual(['x', 'x']);
  });

  it('holds a state while the any-state guard that leads to it holds', () => {
    const ada = play(
      {
        initial: 'idle',
        anyState: [
          { when: { is: 'hurt' }, to: 'flee' },
          { when: { is: 'angry' }, to: 'fight' },
        ],
        states: { idle: {}, fight: hooked('fight'), flee: hooked('flee', { transitions: [{ to: 'idle' }] }) },
      },
      { hurt: true, angry: true },
    );
    expect(ada.ticks(3)).toEqual(['+flee', '', '']);
    ada.facts.hurt = false;
    expect(ada.tick()).toBe('-flee, +fight');
  });

  it('stays in the nested state that an any-state guard leads to, and goes back to it from a sibling', () => {
    const ada = play(
      {
        initial: 'idle',
        anyState: [{ when: { is: 'near' }, to: 'fight.melee' }],
        states: {
          idle: {},
          fight: {
            initial: 'ranged',
            states: { ranged: {}, melee: hooked('melee', { transitions: [{ on: 'shove', to: 'ranged' }] }) },
          },
        },
      },
      { near: true },
    );
    expect([...ada.ticks(2), ada.send('shove'), ada.tick()]).toEqual(['+melee', '', '-melee', '+melee']);
  });

  it('gives an any-state transition only to the states in its list', () => {
    const ada = play({
      initial: 'a',
      anyState: [{ on: 'go', from: ['b'], to: 'c' }],
      states: { a: { transitions: [{ after: 5, to: 'b' }] }, b: {}, c: {} },
    });
    ada.send('go');
    expect(ada.where()).toBe('a');
    ada.tick(5);
    ada.send('go');
    expect(ada.where()).toBe('c');
  });
});

describe('nested states', () => {
  const nested = (history) =>
    play({
      initial: 'work',
      states: {
        work: hooked('work', {
          history,
          initial: 'dig',
          states: {
            dig: hooked('dig', { transitions: [{ on: 'full', to: 'haul' }] }),
            haul: hooked('haul', { transitions: [{ on: 'drop', to: 'lunch' }] }),
          },
          transitions: [{ on: 'bell', to: 'lunch' }],
        }),
        lunch: {
          transitions: [
            { on: 'bell', to: 'work' },
            { on: 'hurry', to: 'work.haul' },
          ],
        },
      },
    });

  it('are entered from the outside in, and exited from the inside out', () => {
    const ada = nested(false);
    expect([ada.tick(), ada.where()]).toEqual(['+work, +dig', 'work.dig']);
    expect(ada.send('bell')).toBe('-dig, -work');
  });

  it('can be left for an outer state, and entered at an inner one', () => {
    const ada = nested(false);
    ada.send('full');
    expect([ada.send('drop'), ada.where()]).toEqual(['-haul, -work', 'lunch']);
    expect(ada.send('hurry')).toBe('+work, +haul');
  });

  it.each([
    [true, 'work.haul'],
    [false, 'work.dig'],
  ])('with history %s go on from %s', (history, expected) => {
    const ada = nested(history);
    for (const event of ['full', 'bell', 'bell']) ada.send(event);
    expect(ada.where()).toBe(expected);
  });

  it('each hear an event when they run side by side', () => {
    const side = (name) => ({
      initial: 'a',
      states: { a: { transitions: [{ on: 'go', to: 'b' }] }, b: { enter: { say: name } } },
    });
    expect(play({ parallel: [side('legs'), side('arms')] }).send('go')).toBe('legs, arms');
  });
});
