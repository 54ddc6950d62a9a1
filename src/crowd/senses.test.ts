import { expect, it } from 'vitest';
import { createMind } from '../mind/index.js';
import { at, crowdFrom, gap, room } from './crowd.fixture.js';
import { crowdBehaviors } from './index.js';

const watcher = { sight: 5, sightAngle: 90, facing: at(1, 0), memory: 3 };

it('lists who is near, nearest first, as a plain search does', () => {
  const { crowd } = crowdFrom(room(70, 70));
  for (let i = 0; i < 200; i++) crowd.add(`${i}`, { at: at((i * 7.3) % 69, (i * i * 0.37) % 69) });
  for (const [center, distance] of [
    [at(0, 0), 9],
    [at(33.3, 41), 6.5],
    [at(69, 69), Infinity],
  ]) {
    const from = (id) => gap(crowd.pose(id), center);
    expect(crowd.near(center, distance)).toEqual(
      crowd
        .ids()
        .filter((id) => from(id) <= distance)
        .sort((a, b) => from(a) - from(b)),
    );
  }
  expect(crowd.near('0', 0)).toEqual([]);
});

it('measures hexes as they are drawn', () => {
  const { crowd } = crowdFrom('bcd\nea.\nfgh', { moves: 'hex-odd-rows' });
  expect(crowd.near('a', 1).sort()).toEqual(['c', 'd', 'e', 'g', 'h']);
});

it('sees what is in its cone and range, and not behind a wall', () => {
  const { crowd } = crowdFrom('..c.d....\n.........\nb.a.#e...\n....f...g', { bodies: { a: watcher } });
  expect(crowd.ids().filter((id) => id !== 'a' && crowd.canSee('a', id))).toEqual(['d', 'f']);
  crowd.face('a', at(-1, 0));
  crowd.advance(1);
  expect(crowd.sightings('a').filter(({ visible }) => visible)).toMatchObject([{ id: 'b' }]);
});

it('remembers where it last saw somebody, and then forgets', () => {
  const { crowd, events } = crowdFrom('a..b.\n####.\nB....', { bodies: { a: watcher } });
  crowd.advance(2);
  expect(events.map(({ type }) => type)).toEqual(['spotted', 'lostSight']);
  expect(crowd.sightings('a')).toMatchObject([
    { id: 'b', visible: false, at: expect.toSatisfy(({ x, y }) => x > 3.3 && y < 1.5) },
  ]);
  crowd.advance(2);
  expect(crowd.sightings('a')).toEqual([]);
});

it('hears a noise by the way round a wall, but straight across water', () => {
  const { crowd, grid, events } = crowdFrom('a#b#c\n.#.##\n...##');
  crowd.noise('a', 4);
  expect(events).toEqual([]);
  const cells = crowd.noise('a', 6);
  expect(events).toMatchObject([{ type: 'heard', body: 'b', source: 'a', volume: expect.closeTo(4 - 2 * Math.SQRT2) }]);
  expect(cells.slice(0, 2)).toEqual([
    { x: 0, y: 0, volume: 6 },
    { x: 0, y: 1, volume: 5 },
  ]);
  grid.setOpaque(3, 0, false);
  crowd.noise(at(2, 0), 3);
  expect(crowd.lastHeard('c')).toEqual({ at: at(2, 0), time: 0, volume: 1, source: null });
  crowd.advance(11);
  expect(crowd.lastHeard('c')).toBeNull();
});

function think(crowd, definition) {
  const mind = createMind(crowdBehaviors(crowd), definition);
  const [state, states] = [mind.start(), []];
  crowd.on('step', ({ time }) => {
    mind.tick(state, { id: 'a' }, time);
    if (mind.activeState(state) !== states.at(-1)) states.push(mind.activeState(state));
  });
  return states;
}

it('lets a mind go to a noise, and chase only the group that it looks for', () => {
  const { crowd } = crowdFrom('a.c...\n#####.\nb.....', {
    bodies: { a: { ...watcher, sight: 6 }, b: { group: 'thief' } },
  });
  const states = think(crowd, {
    initial: 'rest',
    states: {
      rest: {
        transitions: [
          { when: { sees: 'thief' }, to: 'chase' },
          { when: 'hears', to: 'search' },
        ],
      },
      search: {
        do: { sequence: ['goToNoise', 'lookAround'] },
        transitions: [{ when: { sees: 'thief' }, to: 'chase' }],
      },
      chase: { do: { chase: 'thief' }, next: 'caught' },
      caught: {},
    },
  });
  crowd.advance(1);
  crowd.noise(at(5, 2), 10);
  crowd.advance(14);
  expect(states).toEqual(['rest', 'search', 'chase', 'caught']);
  expect(crowd.near('a', 1.3)).toContain('b');
});

it('lets a mind flee from what it saw, and stops the body when an action is interrupted', () => {
  const { crowd } = crowdFrom(`b.a${'.'.repeat(30)}`, { bodies: { a: { sight: 4, sightAngle: 360 } } });
  const states = think(crowd, {
    initial: 'rest',
    states: {
      rest: { transitions: [{ when: 'sees', to: 'run' }] },
      run: { do: 'flee', next: 'leave' },
      leave: { do: { goTo: [32, 0] }, transitions: [{ after: 1, to: 'rest' }] },
    },
  });
  crowd.advance(9);
  expect(states).toEqual(['rest', 'run', 'leave', 'rest']);
  expect(crowd.pose('a')).toMatchObject({ status: 'idle', x: expect.toSatisfy((x) => x > 10 && x < 14) });
});

it("refuses a mind that gives one of the crowd's actions the wrong argument", () => {
  const { crowd } = crowdFrom('a');
  expect(() => createMind(crowdBehaviors(crowd), { patrol: [[1, 1]] })).toThrow(/two or more \[x, y\]/);
});
