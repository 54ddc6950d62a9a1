import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { classic, edited, mean, town } from '../../market.fixture.js';

const FRAME = 1 / 30;
const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe.each([
  ['classic', 2, edited(classic, { goods: { food: { start: 0 } }, calendar: { day: 200 } })],
  ...[2, 3, 4].map((seed) => ['town', seed, edited(town, { goods: { food: { start: 1 } } })]),
])('bodies in %s, seed %i', (_, seed, world) => {
  const market = createMarket(world, { seed });
  const frames = Array.from({ length: 2400 }, () => {
    market.advance(FRAME);
    return structuredClone(market.poses());
  });
  const steps = frames
    .slice(1)
    .flatMap((frame, i) =>
      frame.flatMap((now) => frames[i].filter(({ id }) => id === now.id).map((before) => ({ before, now }))),
    );

  it('never jump', () => {
    expect(steps.length).toBeGreaterThan(10_000);
    expect(Math.max(...steps.map(({ before, now }) => between(before, now)))).toBeLessThan(0.75);
  });

  it('face where they walk', () => {
    const strides = steps.filter(({ before, now }) => now.activity === 'walking' && between(before, now) > 0.02);
    const alignment = ({ before, now }) =>
      ((now.x - before.x) * now.facing.x + (now.y - before.y) * now.facing.y) / between(before, now);
    expect(mean(strides.map(alignment))).toBeGreaterThan(0.9);
  });

  it('keep out of walls', () => {
    const { terrainAt } = market.layout();
    const walls = Object.values(world.map.legend).flatMap(({ name, wall }) => (wall ? [name] : []));
    expect(frames.flat().filter(({ x, y }) => walls.includes(terrainAt(Math.round(x), Math.round(y))))).toEqual([]);
  });

  it('keep apart', () => {
    const crowded = frames.flatMap((frame) =>
      frame.map((pose) => Number(frame.some((other) => other !== pose && between(pose, other) < 0.35))),
    );
    expect(mean(crowded)).toBeLessThan(0.005);
  });
});

it('a queue turns along a narrow street, so that its places stay apart', () => {
  const market = createMarket({
    ...edited(classic, { shops: null, shoppers: null, squares: [], homes: [[0, 1]] }),
    shops: { bakery: { personality: 'rude', at: [3, 0] } },
    map: { rows: ['############', '............', '............', '############'] },
  });
  const { places } = market.shop('bakery').stall;
  const gaps = places.flatMap((place, i) => places.slice(0, i).map((other) => between(place, other)));
  expect(Math.min(...gaps)).toBeGreaterThan(0.45);
  expect(places.filter(({ y }) => y < 0.5 || y >= 2.5)).toEqual([]);
});

it('a shopper at home stands at its door, and is not among the poses', () => {
  const market = createMarket(classic);
  expect([market.pose('blab-1'), market.poses()]).toMatchObject([
    { ...market.shopper('blab-1').home, activity: 'home' },
    [],
  ]);
});
