import { createBattle } from 'denizen/tactics';
import { chase } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { Camera } from '../../canvas/camera.js';
import { clearestCorner, frameBoard } from './framing.js';
import { CELL, Layout } from './layout.js';

function opened(side, start) {
  const map = { rows: Array(side).fill('.'.repeat(side)) };
  const [camera, layout] = [new Camera(), new Layout(createBattle({ ...chase, map }).view().board)];
  camera.resize(700, 600);
  frameBoard(camera, layout, start);
  return { isWhole: camera.isFitted, cell: camera.scale * CELL, at: camera.toScreen(layout.center(start)) };
}

it('shows a small board whole, and opens a large one close to the first unit', () => {
  expect(opened(20, { x: 4, y: 4 }).isWhole).toBe(true);
  expect(opened(200, { x: 150, y: 40 })).toEqual({
    isWhole: false,
    cell: expect.closeTo(30),
    at: { x: expect.closeTo(350), y: expect.closeTo(300) },
  });
});

it('puts a card beside the board when every corner would hide a unit', () => {
  const [camera, layout] = [new Camera(), new Layout({ width: 10, height: 8, moves: 'four' })];
  camera.resize(700, 600);
  frameBoard(camera, layout);
  const units = [0, 9].flatMap((x) => [0, 7].map((y) => ({ x, y })));
  expect(clearestCorner(camera, layout, [], units.slice(1))).toBe('top left');
  expect(clearestCorner(camera, layout, [], units)).toContain('beside');
});
