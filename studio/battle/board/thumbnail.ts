import type { BattleView } from 'denizen/tactics';
import { Camera } from '../../canvas/camera.js';
import { paintGround } from '../art/ground.js';
import type { Context2D } from '../art/pen.js';
import { paintFigure } from '../art/tokens.js';
import { Animator } from './animator.js';
import { Layout } from './layout.js';
import { paintGoals } from './renderer.js';

/** Fills a canvas with a battle as it begins. */
export function paintThumbnail(view: BattleView, canvas: HTMLCanvasElement): void {
  const [pen, layout, camera] = [canvas.getContext('2d') as Context2D, new Layout(view.board), new Camera()];
  const margin = canvas.height / 16;
  camera.resize(canvas.width, canvas.height);
  camera.frame(layout.box, Infinity, { top: margin, right: margin, bottom: margin, left: margin });
  pen.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
  paintGround(pen, view.board, layout, camera.view(), camera.scale);
  paintGoals(pen, layout, view);
  const actors = [...new Animator(layout, view).actors.values()];
  for (const actor of actors.sort((a, b) => a.at.y - b.at.y)) paintFigure(pen, view, actor);
}
