// A market stall, standing on the middle of its counter's front edge. Its keeper and wares go between its two parts.
import type { Box } from '../canvas/camera.js';
import { darker, INK, lighter, mix, SHADOW } from './color.js';
import type { Pen, Picture } from './pen.js';

export type StallState = 'open' | 'shuttered' | 'boarded';

const [WOOD, CREAM] = ['#b9814f', '#fff4dc'];
const HALF = 3;
const [SHELF_TOP, SHELF_BOTTOM] = [-3.2, -0.72];
/** The half-width of the keeper's place between the shelves. */
const AISLE = 0.55;

export const STALL_BOX: Box = { x: -3.4, y: -4.75, width: 7, height: 5.1 };
export const KEEPER_FEET = -0.42;

/** Where each of a number of goods is shelved: left and right of the keeper, from the bottom up. */
export function baysFor(goods: number): Box[] {
  const rows = Math.max(1, Math.ceil(goods / 2));
  const [width, height] = [HALF - 0.2 - AISLE, (SHELF_BOTTOM - SHELF_TOP) / rows];
  return Array.from({ length: 2 * rows }, (_, i) => ({
    x: i % 2 ? AISLE : 0.2 - HALF,
    y: SHELF_BOTTOM - (Math.floor(i / 2) + 1) * height,
    width,
    height,
  }));
}

export function stallBack(goods: number, color: string): Picture {
  return {
    key: `stall back ${goods} ${color}`,
    box: STALL_BOX,
    paint: (pen) => {
      pen.flat.rect(0.15 - HALF, -3, 2 * HALF + 0.25, 3.26, SHADOW, 0.2);
      pen.rect(-HALF, -3.7, 2 * HALF, 3.3, darker(WOOD, 0.25));
      for (const { x, y, width, height } of baysFor(goods)) {
        pen.flat.rect(x, y, width, height, '#ecd7ae');
        pen.flat.rect(x, y, width, height * 0.14, '#d9bf94');
        pen.line(`M${x} ${y + height}h${width}`, darker(WOOD, 0.3), Math.min(0.1, height / 8));
      }
      pen.rect(0.08 - AISLE, SHELF_TOP - 0.2, 2 * AISLE - 0.16, 2.9, darker(color, 0.5));
      pen.line('M-.2-3.2v2.4M.2-3.2v2.4', darker(color, 0.6), 0.05);
    },
  };
}

function paintAwning(pen: Pen, color: string, pale: string): void {
  const stripes = 9;
  const [topHalf, hemHalf, top, hem] = [HALF - 0.15, HALF + 0.25, -4.3, -3.55];
  for (let i = 0; i < stripes; i++) {
    const [a, b] = [(2 * i) / stripes - 1, (2 * i + 2) / stripes - 1];
    const cloth = i % 2 ? pale : color;
    const width = (b - a) * hemHalf;
    pen.flat.shape(`M${a * topHalf} ${top}H${b * topHalf + 0.02}L${b * hemHalf + 0.02} ${hem}H${a * hemHalf}z`, cloth);
    pen.shape(`M${a * hemHalf} ${hem}v.12a${width / 2} .24 0 0 0 ${width} 0v-.12z`, darker(cloth, 0.1));
  }
  pen.line(`M${-hemHalf} ${hem}L${-topHalf} ${top}H${topHalf}L${hemHalf} ${hem}`);
}

/** A grille, so that the stock still shows. */
function paintShutter(pen: Pen): void {
  pen.flat.rect(-HALF, -3.5, 2 * HALF, 2.8, '#39344f70');
  for (let y = -3.1; y < -0.9; y += 0.36) pen.rect(0.1 - HALF, y, 2 * HALF - 0.2, 0.13, '#a3a9ba');
  pen.line('M-.5-2.3L0-2.8l.5.5');
  pen.rect(-1.05, -2.3, 2.1, 0.75, CREAM, 0.1);
  pen.text('Closed', 0, -1.93, 0.48, 1.8, '#b5483f');
}

function paintBoards(pen: Pen): void {
  pen.flat.rect(-HALF, -3.5, 2 * HALF, 2.8, '#2c2438a0');
  for (const [left, right] of [
    [-2.75, -2.9],
    [-1.15, -1.25],
    [-2.7, -1.25],
    [-1.4, -2.6],
  ]) {
    const color = left < -2 ? '#b79a76' : '#c7ab86';
    pen.shape(`M-3.12 ${left - 0.2}L3.12 ${right - 0.2}v.4L-3.12 ${left + 0.2}z`, color);
    for (const share of [0.04, 0.96]) pen.flat.dot(6.24 * share - 3.12, left + (right - left) * share, 0.05, INK);
  }
}

export function stallFront(name: string, ownColor: string, state: StallState): Picture {
  return {
    key: `stall front ${ownColor} ${state} ${name}`,
    box: STALL_BOX,
    paint: (pen) => {
      const fade = (color: string): string => (state === 'boarded' ? mix(color, '#8f8a8c', 0.68) : color);
      const [color, wood] = [fade(ownColor), fade(WOOD)];
      if (state === 'shuttered') paintShutter(pen);
      for (const x of [-HALF - 0.04, HALF - 0.18]) pen.rect(x, -3.6, 0.22, 3, wood);
      if (state === 'boarded') paintBoards(pen);
      pen.rect(-HALF, -0.55, 2 * HALF, 0.55, wood);
      for (let x = 0.6 - HALF; x < HALF - 0.1; x += 0.6) pen.line(`M${x} -.5v.44`, darker(wood, 0.25), 0.04);
      pen.rect(-HALF - 0.12, -0.72, 2 * HALF + 0.24, 0.24, lighter(wood, 0.3), 0.06);
      pen.shape('M-.62-.72h1.24v.5L0-.08l-.62-.14z', color);
      paintAwning(pen, color, fade(CREAM));
      const width = Math.max(2.6, Math.min(5, 0.6 + name.length * 0.34));
      pen.rect(-width / 2, -4.66, width, 0.86, mix(darker(color, 0.22), '#5a2a18', 0.35), 0.18);
      pen.text(name, 0, -4.23, 0.6, width - 0.35, fade(CREAM));
    },
  };
}

/** Stands beside one item, for a stock too large to shelve piece by piece. */
export function tally(count: number, width: number, height: number): Picture {
  return {
    key: `tally ${count} ${width} ${height}`,
    box: { x: -width / 2, y: -height, width, height },
    paint: (pen) => pen.text(`×${count}`, 0, -height / 2, Math.min(0.5, height), width, INK),
  };
}
