import { describe, expect, it } from 'vitest';
import { formatWhy } from '../../core/why.js';
import { play } from '../puppet.fixture.js';

const say = (words) => ({ say: words });
const work = (script) => ({ work: script });
const check = (fact) => ({ check: { is: fact } });
const tally = (picks) => (word) => picks.filter((pick) => pick === word).length / picks.length;

describe('a decision tree', () => {
  it.each([
    [true, 'stop nap, run'],
    [false, 'nap'],
  ])('with reactive %s, answers a change with "%s"', (reactive, log) => {
    const ada = play({ if: { is: 'fire' }, do: work('run 9'), else: work('nap 9'), reactive });
    ada.tick();
    ada.facts.fire = true;
    expect(ada.tick()).toBe(log);
  });

  it('fails when no branch applies', () => {
    const ada = play({ name: 'Fire?', if: { is: 'fire' }, do: say('run') });
    expect([ada.tick(), ada.status, ada.why().headline]).toEqual(['', 'failure', 'ada: Fire?, no']);
  });

  it.each([
    ['rain', 'hide'],
    [3, 'count'],
    ['constructor', 'stroll'],
    [undefined, 'stroll'],
  ])('takes the case for %s', (sky, log) => {
    expect(
      play(
        { switch: { which: 'sky' }, cases: { rain: say('hide'), 3: say('count') }, else: say('stroll') },
        { sky },
      ).tick(),
    ).toBe(log);
  });

  it('combines conditions', () => {
    const definition = { if: { all: [{ is: 'a' }, { not: { any: [{ is: 'b' }, { is: 'c' }] } }] }, do: say('yes') };
    expect([{ a: 1 }, { a: 1, c: 1 }, {}].map((facts) => play(definition, facts).tick())).toEqual(['yes', '', '']);
  });

  it('draws branches in proportion to their weights', () => {
    const chance = [
      { do: say('a') },
      { weight: 0, do: say('b') },
      { weight: { value: 'taste' }, do: say('c') },
      { weight: 3, do: say('d') },
    ];
    const share = tally(play({ chance }, { taste: 6 }).ticks(8000));
    expect([...'abcd'].map(share)).toEqual([
      expect.closeTo(0.1, 1.5),
      0,
      expect.closeTo(0.6, 1.5),
      expect.closeTo(0.3, 1.5),
    ]);
  });

  it('stays with a drawn branch until it ends', () => {
    expect(new Set(play({ chance: [{ do: work('a 20') }, { do: work('b 20') }] }).ticks(20)).size).toBe(1);
  });
});

describe('a behavior tree', () => {
  it('never interrupts an action of a sequence that has finished', () => {
    const ada = play({ sequence: [work('a 4'), say('b'), work('c 3')] });
    expect(ada.ticks(5)).toEqual(['a', 'a', 'a', 'a, b, c', 'c']);
    expect([ada.tick(), ada.status, ada.interrupt()]).toEqual(['c', 'success', '']);
  });

  it('interrupts an action once when the condition of its reactive sequence turns false', () => {
    const ada = play({ sequence: [check('calm'), work('nap 9')], reactive: true }, { calm: true });
    ada.tick();
    ada.facts.calm = false;
    expect([...ada.ticks(2), ada.interrupt()]).toEqual(['stop nap', '', '']);
  });

  it.each([
    [true, 'run, stop nap'],
    [false, 'nap'],
  ])('with reactive %s, a selector answers a change with "%s"', (reactive, log) => {
    const ada = play({ selector: [{ sequence: [check('fire'), work('run 9')] }, work('nap 9')], reactive });
    ada.tick();
    ada.facts.fire = true;
    expect(ada.tick()).toBe(log);
  });

  it('explains what it tried before the branch that it took', () => {
    const ada = play({
      selector: [
        { name: 'escape', sequence: [check('fire'), 'fail'] },
        { name: 'rest', do: work('nap 9') },
      ],
    });
    ada.tick();
    expect(formatWhy(ada.why())).toBe('ada: rest\n  selector → escape → is fire?: no → rest');
  });

  it.each([
    ['all', 'success', ['a, b', 'a, b', 'b'], 'success'],
    ['all', 'failure', ['a, b', 'a, stop b'], 'failure'],
    ['any', 'success', ['a, b', 'a, stop b'], 'success'],
    ['any', 'failure', ['a, b', 'a, b', 'b'], 'success'],
    ['first', 'failure', ['a, b', 'a, stop b'], 'failure'],
  ])('runs children in parallel until %s, when the first ends in %s', (until, result, logs, status) => {
    const ada = play({ parallel: [work(`a 2 ${result}`), work('b 3')], until });
    expect([...ada.ticks(logs.length), ada.status]).toEqual([...logs, status]);
    expect(ada.tick()).toBe('a, b');
  });

  it('inverts a result, but not running', () => {
    const ada = play({ invert: work('a 2') });
    expect([ada.tick(), ada.status, ada.tick(), ada.status]).toEqual(['a', 'running', 'a', 'failure']);
  });

  it.each([
    [{ repeat: 3, do: say('a') }, ['a', 'a', 'a'], 'success'],
    [{ repeat: 2, do: work('a 2') }, ['a', 'a, a', 'a'], 'success'],
    [{ repeat: 'forever', do: work('a 1 failure') }, ['a'], 'failure'],
    [{ retry: 2, do: work('a 1 failure') }, ['a', 'a'], 'failure'],
    [{ retry: 'forever', do: say('a') }, ['a'], 'success'],
  ])('loops %j, starting its child at most once a tick', (definition, logs, status) => {
    const ada = play(definition);
    expect([...ada.ticks(logs.length), ada.status]).toEqual([...logs, status]);
  });

  it('rests an action after it succeeds, and wakes when it is ready', () => {
    const ada = play({ selector: [{ cooldown: 3, do: say('bolt') }, { wait: 100 }], reactive: true });
    expect([ada.tick(-5), ada.tick(), ada.wakeAt(), ada.tick(), ada.tick()]).toEqual(['bolt', '', -2, '', 'bolt']);
  });

  it('interrupts and fails an action that takes too long', () => {
    const ada = play({ timeout: 2, do: work('dig 9') });
    expect([...ada.ticks(3), ada.status]).toEqual(['dig', 'dig', 'stop dig', 'failure']);
    expect(ada.why().branch.map(({ answer }) => answer)).toEqual(['out of time', 'interrupted']);
  });

  it('wakes for the earliest of its timers and sleeping actions, and at once for other actions', () => {
    const ada = play({ sequence: [{ timeout: 50, do: { parallel: [{ wait: 30 }, { sleep: 10 }] } }, work('a 2')] });
    const wakes = [100, 110, 130, 131].map((time) => [ada.tick(time), ada.wakeAt()][1]);
    expect(wakes).toEqual([110, 130, 130, Infinity]);
  });

  it('shows when its timers run out', () => {
    const ada = play({ sequence: [{ cooldown: 5, do: say('a') }, { wait: 2 }, { wait: 9 }] });
    ada.tick(10);
    expect(ada.mind.inspect(ada.state).root.children.map(({ until }) => until)).toEqual([15, 12, undefined]);
  });

  it('gives each use of a subtree its own memory', () => {
    const ada = play({
      subtrees: { zap: { cooldown: 9, do: say('zap') } },
      do: { selector: [{ use: 'zap' }, { use: 'zap' }] },
    });
    expect(ada.ticks(3)).toEqual(['zap', 'zap', '']);
  });
});

describe('utility', () => {
  const needs = (settings, facts, ticks = 99) => {
    const option = (name, fact) => ({
      considerations: { [fact]: { measure: { value: fact }, to: 100 } },
      do: work(`${name} ${ticks}`),
    });
    return play({ utility: { eat: option('eat', 'hunger'), nap: option('nap', 'fatigue') }, ...settings }, facts);
  };

  it('multiplies each weight by its considerations, and keeps the losing scores', () => {
    const hunger = { measure: { value: 'hunger' }, to: 100, curve: 'quadratic' };
    const closeness = { measure: { value: 'distance' }, from: 10, to: 0 };
    const ada = play(
      {
        utility: {
          eat: { weight: { value: 'greed' }, considerations: { hunger, closeness }, do: say('eat') },
          fish: { when: { is: 'rod' }, do: say('fish') },
          idle: { weight: 0.1, do: say('idle') },
        },
      },
      { greed: 2, hunger: 50, distance: 2 },
    );
    ada.tick();
    ada.facts.hunger = 0;
    expect(formatWhy(ada.why()).split('\n').slice(2)).toEqual([
      '  eat   0.4 = weight 2 × closeness 0.8 × hunger 0.25',
      '  idle  0.1 = weight 0.1',
      '  fish  ruled out: needs is rod',
    ]);
  });

  it.each([
    ['linear', 0.25],
    ['quadratic', 0.0625],
    ['cubic', 0.015625],
    ['root', 0.5],
    ['smooth', 0.15625],
    ['bell', 0.5625],
    ['step', 0],
    [
      [
        [0, 1],
        [0.5, 0.5],
        [1, 0.9],
      ],
      0.75,
    ],
    [[[0.5, 0.3]], 0.3],
    [
      [
        [0, 0],
        [0.1, 0.7],
      ],
      0.7,
    ],
  ])('bends a quarter by the curve %j to %d', (curve, score) => {
    const ada = play({ utility: { fail: { considerations: { x: { measure: { value: 'x' }, curve } } } } }, { x: 0.25 });
    ada.tick();
    expect(ada.why().options[0].score).toBe(score);
  });

  it.each([99, 1])('does not dither with inertia, when its actions take %i ticks', (ticks) => {
    const switches = (inertia) => {
      const ada = needs({ inertia }, { hunger: 50 }, ticks);
      const picks = [49, 51, 49, 51, 70].map(
        (fatigue) => [Object.assign(ada.facts, { fatigue }), ada.tick().slice(-3)][1],
      );
      return picks.filter((pick, i) => i > 0 && pick !== picks[i - 1]).length;
    };
    expect([switches(0), switches(0.2)]).toEqual([3, 1]);
  });

  it('draws evenly among near-equals, and only among them', () => {
    const share = (fatigue) => tally(needs({ near: 0.1 }, { hunger: 50, fatigue }, 1).ticks(2000))('nap');
    expect([share(46), share(44)]).toEqual([expect.closeTo(0.5, 1), 0]);
  });

  it('does not draw again while its choice is running', () => {
    expect(new Set(needs({ near: 0.1 }, { hunger: 50, fatigue: 49 }).ticks(30)).size).toBe(1);
  });

  it('stops its work and fails when nothing scores', () => {
    const ada = needs({}, { hunger: 50 });
    ada.tick();
    ada.facts.hunger = 0;
    expect([ada.tick(), ada.status]).toEqual(['stop eat', 'failure']);
  });
});
