import { describe, expect, it } from 'vitest';
import { formatWhy } from '../../core/index.js';
import { at, cellsOf, crowdFrom, gap, room, statuses, watch } from '../crowd.fixture.js';

describe.each([
  ['that moves freely', false],
  ['on tiles', true],
])('a body %s', (_, tiles) => {
  const scene = (drawing, options) => crowdFrom(drawing, { ...options, tiles });

  it.each([
    ['###.###########\nBa...........bA', 'a', '3,0'],
    ['###########.###\nBa...........bA', 'b', '11,0'],
  ])('backs into the passing place behind it, and lets the other by', (drawing, id, place) => {
    const { crowd } = scene(drawing);
    const { trails, closest, reversals } = watch(crowd, 12);
    expect(cellsOf(trails[id])).toContain(place);
    expect(statuses(crowd)).toEqual(['arrived']);
    expect(closest).toBeGreaterThan(0.5);
    expect(reversals).toBeLessThan(0.05);
  });

  it('gives way to one of higher priority, even if it has farther to go back', () => {
    const { crowd } = scene('##.######.#####\nBa...........bA', { bodies: { b: { priority: 1 } } });
    expect(cellsOf(watch(crowd, 14).trails.a)).toContain('2,0');
    expect(statuses(crowd)).toEqual(['arrived']);
  });

  it('backs out of a corridor with the whole file behind it', () => {
    const { crowd } = scene('D.a.########.d.A\nE.b..........e.B\nF.c.########.f.C');
    crowd.advance(25);
    expect(statuses(crowd)).toEqual(['arrived']);
  });

  it('makes way when it stands in a corridor, and returns if it was sent there', () => {
    const { crowd, marks } = scene('######.###\na...b....A');
    crowd.goTo('b', marks.b);
    crowd.advance(10);
    expect(gap(crowd.pose('a'), marks.A)).toBeLessThan(0.1);
    expect(gap(crowd.pose('b'), marks.b)).toBeLessThan(0.1);
  });

  it('gets by a body that stands in a junction, and stops beside one that has nowhere to go', () => {
    const { crowd, marks } = scene('#.###\nAb..a\n#.###');
    crowd.advance(7);
    expect(gap(crowd.pose('a'), marks.A)).toBeLessThan(1.01);
    const cornered = scene('b..a');
    cornered.crowd.goTo('a', cornered.marks.b);
    cornered.crowd.advance(7);
    expect([crowd.pose('a').status, cornered.crowd.pose('a').status]).toEqual(['arrived', 'arrived']);
  });

  it('takes another door when one is held by a body that will not move', () => {
    const { crowd } = scene('a..b..A\n...#...\n...#...\n.......', { bodies: { b: { speed: 0 } } });
    expect(cellsOf(watch(crowd, 8).trails.a)).toContain('3,3');
    expect(crowd.pose('a').status).toBe('arrived');
  });

  it('says whom it waits for, then once that it is stuck, and goes on when the way clears', () => {
    const { crowd, events } = scene('a.b.c..BA', { bodies: { c: { speed: 0 } } });
    crowd.advance(1.9);
    expect(formatWhy(crowd.explain('a'))).toMatch(
      /^a is waiting for b\n.*\n {2}b is waiting for c\n.*\n {4}c has no order/,
    );
    crowd.advance(20);
    expect(events.filter(({ body }) => body === 'a')).toEqual([{ type: 'stuck', body: 'a' }]);
    crowd.remove('c');
    crowd.remove('b');
    crowd.advance(4);
    expect(crowd.pose('a').status).toBe('arrived');
  });

  it('says that there is no way, sets off when a door opens, and replans when one shuts', () => {
    const { crowd, grid, events } = scene('a....#..A\n.....#...\n.....#...');
    expect(crowd.explain('a').headline).toBe('a has no way to (8, 0)');
    crowd.advance(1);
    grid.setCost(5, 0, 1);
    crowd.advance(0.8);
    grid.setCost(5, 0, 'wall');
    grid.setCost(5, 2, 1);
    expect(cellsOf(watch(crowd, 5).trails.a)).toContain('5,2');
    expect(events.map(({ type }) => type)).toEqual(['unreachable', 'arrived']);
  });

  it('is put out of a wall that is built on it', () => {
    const { crowd, grid } = scene('.a#');
    grid.setCost(1, 0, 'wall');
    crowd.advance(0.1);
    expect(crowd.pose('a').x).toBeLessThan(0.21);
  });

  it('stops within a distance, or as near as it can get, when told that it may', () => {
    const { crowd } = scene('a.......#\nb.......#');
    crowd.goTo('a', at(8, 0), { within: 3 });
    crowd.goTo('b', at(8, 1), { nearest: true });
    crowd.advance(4);
    expect(crowd.poses().map(({ x, status }) => [Math.round(x), status])).toEqual([
      [5, 'arrived'],
      [7, 'arrived'],
    ]);
  });

  it('goes round what is costly for its class, and round fences and one-way cells', () => {
    const bog = 'a.999.A\n..999..\n.......';
    const visits = (drawing, options) => cellsOf(watch(scene(drawing, options).crowd, 5).trails.a);
    expect([...visits(bog)].filter((cell) => /[234],[01]/.test(cell))).toEqual([]);
    expect(visits(bog, { classes: { frog: () => 1 }, bodies: { a: { class: 'frog' } } })).toContain('3,0');
    expect(visits('a..A\n....', { fences: [{ x: 1, y: 0, side: 'east' }] })).toContain('2,1');
    const doors = 'a...A\n..#..\n.....';
    expect(visits(doors, { oneWays: [{ x: 2, y: 0, enter: ['east'] }] })).toContain('2,2');
    expect(visits(doors, { oneWays: [{ x: 2, y: 0, enter: ['west'], leave: ['east'] }] })).not.toContain('2,2');
  });

  it('goes through a link, even as another comes the other way', () => {
    const { crowd, events } = scene('Ba..#..bA\n....#....', { links: [{ from: at(3, 0), to: at(5, 0) }] });
    crowd.advance(10);
    expect(events).toContainEqual({ type: 'crossedLink', body: 'a', from: at(3, 0), to: at(5, 0) });
    expect(statuses(crowd)).toEqual(['arrived']);
  });

  it('goes to the nearest of several points on foot, and gathers there with others', () => {
    const { crowd, marks } = scene('abc.#X\ndef.##\n......\n......\n..Y...\n......');
    for (const id of crowd.ids()) crowd.goTo(id, [marks.X, marks.Y]);
    crowd.advance(8);
    expect(statuses(crowd)).toEqual(['arrived']);
    expect(crowd.near(marks.Y, 2.3)).toHaveLength(6);
    expect(
      Object.values(watch(crowd, 2).trails)
        .flat()
        .some(({ moving }) => moving),
    ).toBe(false);
  });

  it.each([
    ['in the open', at(19, 6), tiles ? 3.2 : 2.6],
    ['just past a door, on its own side of the wall', at(13, 4), tiles ? 4.3 : 3.2],
    ['that is walled in', at(25, 6), tiles ? 5.7 : 4.6],
  ])('gathers with 23 others round a goal %s, and leaves no tail', (_, goal, radius) => {
    const row = (door) => `${'.'.repeat(12)}${door}${'.'.repeat(11)}#.\n`;
    const { crowd } = scene(row('#').repeat(9) + row('.') + row('#').repeat(3));
    for (let i = 0; i < 24; i++) {
      crowd.add(`${i}`, { at: at(i % 4, i >> 2) });
      crowd.goTo(`${i}`, goal, { nearest: true });
    }
    crowd.advance(40);
    expect(crowd.poses().filter((pose) => pose.x < 12 || gap(pose, goal) > radius || pose.moving)).toEqual([]);
    expect(statuses(crowd)).toEqual(['arrived']);
  });

  it('follows a leader round a wall, and stops when the leader is removed', () => {
    const { crowd, marks } = scene('b.a......\n#######..\nA........');
    crowd.follow('b', 'a', { distance: 1.5 });
    crowd.advance(9);
    expect(gap(crowd.pose('b'), marks.A)).toSatisfy((gap) => gap > 0.9 && gap < 1.8);
    crowd.remove('a');
    expect(crowd.body('b').order).toBe('stand');
  });

  it('keeps its slot in a formation, and takes it up again after a door', () => {
    const wall = '..............#...............\n';
    const { crowd } = scene(`${wall}b${wall.slice(1)}.a..........................A.\nc${wall.slice(1)}${wall}`);
    crowd.follow('b', 'a', { slot: { ahead: -1, right: -1 } });
    crowd.follow('c', 'a', { slot: { ahead: -1, right: 1 } });
    for (const seconds of [3, 12]) {
      crowd.advance(seconds);
      const { x, y } = crowd.pose('a');
      expect(gap(crowd.pose('b'), at(x - 1, y - 1))).toBeLessThan(tiles ? 1.1 : 0.4);
      expect(gap(crowd.pose('c'), at(x - 1, y + 1))).toBeLessThan(tiles ? 1.1 : 0.4);
    }
  });

  it('flees until it is safe, and again when the threat comes near', () => {
    const { crowd } = scene(`a.b${'.'.repeat(20)}\n${room(23, 2)}`);
    crowd.flee('b', 'a', { distance: 5 });
    crowd.advance(3);
    expect(crowd.explain('b').headline).toBe('b is safe');
    crowd.goTo('a', at(9, 1));
    crowd.advance(6);
    expect(gap(crowd.pose('a'), crowd.pose('b'))).toSatisfy((gap) => gap >= 5 && gap < 8);
  });

  it('wanders near home, even if it is told to in every frame', () => {
    const { crowd, marks } = scene(`${room(15, 7)}.......a.......\n${room(15, 7)}`);
    crowd.on('step', () => crowd.wander('a', { radius: 3, pause: 0.2 }));
    const trail = watch(crowd, 30).trails.a;
    expect(cellsOf(trail).size).toBeGreaterThan(15);
    expect(Math.max(...trail.map((pose) => gap(pose, marks.a)))).toBeLessThan(3.2);
  });

  it('patrols from the nearest point, passing over one that it cannot reach', () => {
    const { crowd, marks } = scene('X...a.Y#Z');
    const stops = [];
    crowd.on('arrived', () => stops.push(Math.round(crowd.pose('a').x)));
    crowd.patrol('a', [marks.X, marks.Y, marks.Z], { pause: 0.5 });
    crowd.advance(12);
    expect(stops.slice(0, 4)).toEqual([6, 0, 6, 0]);
  });
});

describe('a diagonal step between a wall and a one-way cell', () => {
  const rules = { corners: 'cut', oneWays: [{ x: 2, y: 0, enter: ['east'] }] };

  it.each([
    ['a point', at(2, 1)],
    ['a list of points', [at(2, 1), at(3, 0)]],
  ])('is left out of the way to %s', (_, goal) => {
    const { crowd } = crowdFrom('.a..\n.#..\n.#..\n....', rules);
    crowd.goTo('a', goal);
    expect(cellsOf(watch(crowd, 5).trails.a)).toContain('1,3');
    expect(crowd.pose('a').status).toBe('arrived');
  });

  it.each([
    [false, 'unreachable'],
    [true, 'arrived'],
  ])('is the only way with tiles: %s, so the status is %s', (tiles, status) => {
    const { crowd } = crowdFrom('.a..\n##A.', { ...rules, tiles });
    crowd.advance(2);
    expect(crowd.pose('a').status).toBe(status);
  });
});

it('takes another way round a wide body that has nowhere to make way', () => {
  const { crowd } = crowdFrom('a.......A\n.##..###.\n.#######.\n.........');
  crowd.add('ox', { at: at(3.5, 0.5), radius: 0.95 });
  expect(cellsOf(watch(crowd, 10).trails.a)).toContain('4,3');
  expect(crowd.pose('a').status).toBe('arrived');
});
