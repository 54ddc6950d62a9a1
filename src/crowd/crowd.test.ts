import { describe, expect, it } from 'vitest';
import { DenizenError } from '../core/index.js';
import { createGrid, createPathfinder, gridToData } from '../nav/index.js';
import { at, crowdFrom, room } from './crowd.fixture.js';
import { createCrowd, restoreCrowd } from './index.js';

const copy = (value) => JSON.parse(JSON.stringify(value));

/** Every kind of order, senses, a link and a door that is too narrow to pass in. */
function busy(tiles) {
  const eyes = { sight: 6, memory: 2 };
  const scene = crowdFrom(
    `
    a.b.C..#..c.d.A
    e.f.D.....g.h.B
    i.j....#......X
    Y......#..k....`,
    { tiles, links: [{ from: at(0, 3), to: at(14, 3), cost: 9 }], bodies: { e: eyes, g: eyes } },
  );
  const { crowd, marks } = scene;
  crowd.patrol('e', [marks.X, marks.Y], { pause: 0.3 });
  crowd.follow('f', 'e', { slot: { ahead: -1, right: 1 } });
  crowd.flee('g', 'a', { distance: 3 });
  crowd.wander('h');
  crowd.drive('i', at(0.3, 0.1));
  crowd.goTo('j', [marks.X, marks.k]);
  crowd.noise('a', 9);
  return scene;
}

describe.each([false, true])('a run with tiles: %s', (tiles) => {
  it('is the same at any frame rate, and whatever is read', () => {
    const [steady, uneven] = [busy(tiles), busy(tiles)];
    for (let frame = 0; frame < 144 * 6 + 36; frame++) {
      steady.crowd.advance(1 / 144);
      if (frame % 50 === 0)
        for (const id of steady.crowd.ids()) [steady.crowd.explain(id), steady.crowd.near(id, 3), steady.crowd.save()];
    }
    for (const seconds of [0.1, 0.2, 0, 5.95]) uneven.crowd.advance(seconds);
    expect(steady.crowd.poses()).toEqual(uneven.crowd.poses());
    expect(steady.events).toEqual(uneven.events);
  });

  it('goes on exactly from a save at any moment, through edits and removals', () => {
    const { crowd, grid, events } = busy(tiles);
    let [twin, twinGrid] = [crowd, grid];
    for (let turn = 0; turn < 100; turn++) {
      if (turn % 20 === 5) for (const each of [grid, twinGrid]) each.setCost(7, 3, turn % 40 === 5 ? 1 : 'wall');
      if (turn === 30) for (const each of [crowd, twin]) each.remove('b');
      twinGrid = createGrid(gridToData(twinGrid));
      createPathfinder(twinGrid).prepare();
      twin = restoreCrowd(twinGrid, copy(twin.save()));
      const heard = [];
      twin.on('*', (event) => event.type === 'step' || heard.push(event));
      events.length = 0;
      for (const each of [crowd, twin]) each.advance(0.13);
      expect(heard).toEqual(events);
    }
    expect(twin.save()).toEqual(crowd.save());
    expect(copy(crowd.save())).toEqual(crowd.save());
  });
});

it('draws a body between its last two steps', () => {
  const { crowd } = crowdFrom('a........A');
  crowd.advance(1);
  const [start, step] = [crowd.pose('a').x, crowd.body('a').at.x];
  crowd.advance(1 / 120);
  expect(crowd.pose('a').x).toBeCloseTo(start + (step - start) / 4, 9);
});

it.each([
  ['unknown-id', /no body named "z"/, (crowd) => crowd.goTo('z', at(1, 0))],
  ['bad-argument', /already has/, (crowd) => crowd.add('a', { at: at(1, 0) })],
  ['bad-argument', /a wall is in the way/, (crowd) => crowd.add('z', { at: at(2, 0) })],
  ['bad-argument', /"sped"/, (crowd) => crowd.add('z', { at: at(1, 0), sped: 1 })],
  ['bad-argument', /radius must be .* to 8/, (crowd) => crowd.add('z', { at: at(1, 0), radius: 9 })],
  ['bad-argument', /class must/, (crowd) => crowd.add('z', { at: at(1, 0), class: 'boat' })],
  ['bad-argument', /sight must/, (crowd) => crowd.set('a', { speed: 1, sight: Number.NaN })],
  ['bad-argument', /outside/, (crowd) => crowd.goTo('a', at(9, 0))],
  ['bad-argument', /another than a/, (crowd) => crowd.follow('a', 'a')],
  ['bad-argument', /2 or more/, (crowd) => crowd.patrol('a', [at(1, 0)])],
  ['bad-argument', /direction\.y/, (crowd) => crowd.drive('a', { x: 1 })],
  ['bad-argument', /seconds must/, (crowd) => crowd.advance(-1)],
  ['over-limit', /86400/, (crowd) => crowd.advance(1e9)],
  ['over-limit', /10000 points/, (crowd) => crowd.goTo('a', Array(10_001).fill(at(1, 0)))],
])('refuses with %s and %s, and changes nothing', (code, message, attempt) => {
  const { crowd } = crowdFrom('aA#');
  const before = crowd.save();
  expect(() => attempt(crowd)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  expect(crowd.save()).toEqual(before);
});

it('refuses settings that could not take effect', () => {
  expect(() => createCrowd(createGrid({ width: 2, height: 2, moves: 'hex-odd-rows' }), { tiles: false })).toThrow(
    /hexes/,
  );
  expect(() => crowdFrom('a', { tiles: true, bodies: { a: { acceleration: 5 } } })).toThrow(/acceleration/);
});

it('takes 100,000 bodies, and no more', () => {
  const { crowd } = crowdFrom(room(2, 2));
  for (let i = 0; i < 100_000; i++) crowd.add(`${i}`, { at: at(0, 0) });
  expect(() => crowd.add('z', { at: at(0, 0) })).toThrow(expect.objectContaining({ code: 'over-limit' }));
});

it('refuses a save of another grid, and one with any value damaged', () => {
  const { crowd, grid } = busy(false);
  crowd.advance(1);
  expect(() => restoreCrowd(createGrid({ width: 3, height: 3 }), crowd.save())).toThrow(/15 × 4/);
  const save = crowd.save();
  const damage = (holder) => {
    for (const [key, value] of Object.entries(holder)) {
      if (holder === save.bodies && key !== '4' && key !== '5') continue;
      holder[key] = [[]];
      expect(() => restoreCrowd(grid, save), key).toThrow(
        expect.toSatisfy((error) => error instanceof DenizenError && error.code === 'bad-save'),
      );
      holder[key] = value;
      if (value && typeof value === 'object') damage(value);
    }
  };
  damage(save);
});
