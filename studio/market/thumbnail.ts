import type { World } from 'denizen/formats';
import { createMarket } from 'denizen/market';
import { Pen } from '../art/pen.js';
import { figure } from '../art/people.js';
import { complexionOf } from './looks.js';
import { looksOf } from './lookups.js';
import { partsOf, stallLayoutsOf } from './scene/stalls.js';
import { paintFlat } from './scene/terrain/backdrop.js';
import { Land } from './scene/terrain/land.js';

/** The picture waits for this many people to be out, but for no more than so many seconds. */
const [CROWD, LONGEST_WAIT] = [7, 400];
/** A larger map shows only this many cells across. */
const WIDEST = 110;

export function thumbnail(world: World, canvas: HTMLCanvasElement): void {
  const market = createMarket(world, { seed: 1 });
  for (let second = 0; second < LONGEST_WAIT && market.poses().length < CROWD; second++) market.advance(1);
  const [land, looks] = [new Land(market), looksOf(market)];
  const scale = canvas.width / Math.min(WIDEST, land.box.width);
  const box = { x: land.box.x, y: land.box.y, width: canvas.width / scale, height: canvas.height / scale };
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
  const pen = new Pen(context);
  paintFlat(pen, land, box, scale);
  const isShown = ({ x, y }: { x: number; y: number }): boolean => x < box.width + 3 && y < box.height + 4;
  for (const [id, { x, y, size }] of stallLayoutsOf(market)) {
    if (!isShown({ x, y })) continue;
    for (const part of partsOf(market, market.shop(id)))
      pen.at(x + part.x * size, y + part.y * size, size, part.picture.paint);
  }
  for (const { id, personality, x, y, facing } of market
    .poses()
    .filter(isShown)
    .sort((a, b) => a.y - b.y)) {
    pen.at(x, y, 1, figure(looks.outfit(personality), complexionOf(id), facing.y < -0.7 ? 'back' : 'front', 0).paint);
  }
}
