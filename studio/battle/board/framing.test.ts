import { createBattle } from 'denizen/tactics';
import { chase } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { Camera } from '../../canvas/camera.js';
import { frameBoard } from './framing.js';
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
