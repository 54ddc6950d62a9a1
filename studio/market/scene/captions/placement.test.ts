import { expect, it } from 'vitest';
import { overlap } from '../../../canvas/boxes.js';
import { BubblePlacer } from './placement.js';

const screen = { x: 0, y: 0, width: 1000, height: 700 };
const figure = (x, y) => ({ x, y, width: 24, height: 44 });
const saying = (key, speaker) => ({ key, speaker, width: 100, height: 30 });
const sideOf = (placer, speaker, sights) => placer.place([saying('hello', speaker)], sights, screen)[0].side;

it('puts a bubble above its speaker, unless it would hide someone there or leave the screen', () => {
  expect(sideOf(new BubblePlacer(), figure(500, 300), [])).toBe('above');
  expect(sideOf(new BubblePlacer(), figure(500, 300), [figure(500, 255), figure(540, 300)])).toBe('left');
  expect(sideOf(new BubblePlacer(), figure(2, 300), [])).toBe('right');
  expect(sideOf(new BubblePlacer(), figure(970, 2), [])).toBe('left');
});

it('keeps a bubble on its side while someone walks past', () => {
  const placer = new BubblePlacer();
  expect(sideOf(placer, figure(500, 300), [])).toBe('above');
  expect(sideOf(placer, figure(500, 300), [figure(500, 255)])).toBe('above');
});

it('shows only some of the talk of a crowd, and none of it over the rest', () => {
  const crowd = Array.from({ length: 200 }, (_, i) => figure(200 + (i % 20) * 30, 100 + Math.floor(i / 20) * 50));
  const said = crowd.map((speaker, i) => saying(String(i), speaker));
  const bubbles = new BubblePlacer().place(said, crowd, screen);
  expect(bubbles).toHaveLength(10);
  expect(bubbles.filter((a) => bubbles.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});
