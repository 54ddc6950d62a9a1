// What stands about a town. Each stands on its origin.
import { paintGlow } from './buildings.js';
import { darker, INK, lighter, SHADOW } from './color.js';
import type { Pen, Picture } from './pen.js';

const [WOOD, STONE, WATER] = ['#b9814f', '#cdc5bd', '#7cc4e0'];
const LEAVES = ['#5da353', '#4c9455', '#79b04f', '#3f8258', '#48885a', '#e6a7b4'];
export const TREE_STYLES = LEAVES.length;
const PINES = [3, 4];

function prop(key: string, width: number, height: number, paint: (pen: Pen) => void): Picture {
  return { key, box: { x: -width / 2, y: -height, width, height: height + 0.45 }, paint };
}

function paintPine(pen: Pen, color: string): void {
  for (const [base, half] of [
    [-0.4, 0.82],
    [-0.98, 0.66],
    [-1.52, 0.48],
  ]) {
    const tier = `M${-half} ${base}Q${-half / 3} ${base - 0.5} 0 ${base - 1}Q${half / 3} ${base - 0.5} ${half} ${base}Q0 ${base + 0.26} ${-half} ${base}z`;
    pen.flat.shape(tier, color);
    pen.inside(tier, () => pen.flat.shape(`M0 ${base - 1}L.25 ${base + 0.3}H1V${base - 1}z`, darker(color, 0.16)));
    pen.line(tier);
  }
}

function paintCrown(pen: Pen, color: string): void {
  const puffs = [
    [-0.48, -1, 0.45],
    [0.48, -1, 0.45],
    [0, -0.9, 0.45],
    [-0.3, -1.5, 0.46],
    [0.28, -1.55, 0.48],
  ];
  pen.cloud(puffs, darker(color, 0.16));
  for (const [x, y, radius] of puffs) pen.flat.dot(x * 0.9 - 0.05, y - 0.08, radius - 0.1, color);
  for (const [x, y, radius] of [
    [-0.36, -1.62, 0.19],
    [-0.06, -1.72, 0.11],
    [-0.58, -1.15, 0.1],
  ])
    pen.flat.dot(x, y, radius, lighter(color, 0.22));
}

export function tree(style: number): Picture {
  return prop(`tree ${style}`, 2.2, 2.65, (pen) => {
    pen.flat.oval(0.14, 0, 0.8, 0.32, SHADOW);
    pen.shape('M-.13-.7h.26L.19 0q-.19.1-.38 0z', '#8a5a3a');
    (PINES.includes(style) ? paintPine : paintCrown)(pen, LEAVES[style]);
  });
}

export const bush = prop('bush', 1.4, 0.9, (pen) => {
  pen.flat.oval(0.06, 0.05, 0.58, 0.2, SHADOW);
  pen.cloud(
    [
      [-0.26, -0.2, 0.27],
      [0.26, -0.2, 0.27],
      [0, -0.38, 0.32],
      [0, -0.15, 0.25],
    ],
    LEAVES[0],
  );
  pen.flat.dot(-0.1, -0.47, 0.12, lighter(LEAVES[0]));
});

export const rock = prop('rock', 1.3, 0.8, (pen) => {
  pen.flat.oval(0.06, 0.08, 0.55, 0.2, SHADOW);
  pen.shape('M-.46.1l.1-.45.3-.25.34.12.2.58q-.5.14-.94 0z', '#aaa3a6');
  pen.flat.shape('M-.3-.33l.25-.2.27.1-.15.2z', '#c9c3c1');
});

export const lamp = prop('lamp', 0.8, 2.3, (pen) => {
  pen.flat.oval(0.06, 0.02, 0.28, 0.11, SHADOW);
  pen.bar('M0 0v-1.5', '#5b5468', 0.05);
  pen.rect(-0.13, -0.2, 0.26, 0.22, '#5b5468', 0.05);
  pen.shape('M-.13-1.5l-.07-.42h.4l-.07.42z', '#fdeeb5');
  pen.shape('M-.27-1.92L0-2.16l.27.24z', '#5b5468');
});

export const lampLight: Picture = {
  key: 'lamp light',
  box: { x: -2.4, y: -3, width: 4.8, height: 5 },
  paint: (pen) => {
    paintGlow(pen, 0, -0.4, 2.4, '58');
    paintGlow(pen, 0, -1.7, 0.8, 'c0');
    pen.flat.shape('M-.11-1.52l-.06-.38h.34l-.06.38z', '#fff6cf');
  },
};

export const bench = prop('bench', 1.6, 0.9, (pen) => {
  pen.flat.oval(0.05, 0.1, 0.7, 0.16, SHADOW);
  pen.line('M-.48.1v-.7M.48.1v-.7', INK, 0.1);
  pen.rect(-0.64, -0.72, 1.28, 0.24, WOOD, 0.05);
  pen.rect(-0.66, -0.36, 1.32, 0.26, lighter(WOOD, 0.18), 0.05);
});

export const barrel = prop('barrel', 1.1, 1, (pen) => {
  pen.flat.oval(0.07, 0.08, 0.44, 0.17, SHADOW);
  pen.shape('M-.3-.66Q-.44-.3-.3.06Q0 .2 .3.06Q.44-.3.3-.66z', WOOD);
  pen.line('M-.36-.42q.36.14.72 0M-.36-.14q.36.14.72 0', darker(WOOD, 0.45), 0.05);
  pen.oval(0, -0.66, 0.3, 0.13, lighter(WOOD));
});

export const well = prop('well', 1.6, 1.9, (pen) => {
  pen.flat.oval(0.08, 0.1, 0.66, 0.26, SHADOW);
  pen.shape('M-.52-.4V0Q0 .4 .52 0v-.4z', darker(STONE, 0.15));
  pen.oval(0, -0.4, 0.52, 0.24, STONE);
  pen.oval(0, -0.4, 0.34, 0.13, '#41617d');
  pen.bar('M-.45-.4v-.9M.45-.4v-.9', WOOD, 0.06);
  pen.shape('M-.7-1.2l.2-.55h1l.2.55z', '#c8553d');
});

export function fence(east: boolean, south: boolean): Picture {
  return {
    key: `fence ${east} ${south}`,
    box: { x: -0.3, y: -0.8, width: 1.4, height: 1.7 },
    paint: (pen) => {
      if (east) pen.bar('M0-.45h1M0-.2h1', lighter(WOOD), 0.07);
      pen.rect(-0.09, -0.68, 0.18, 0.7, lighter(WOOD, 0.15), [0.09, 0.09, 0, 0]);
      if (south) pen.bar('M0-.35v.8', lighter(WOOD), 0.07);
    },
  };
}

/** Fills a patch of cells, and stands on the middle of its front edge. */
export function fountain(width: number, depth: number): Picture {
  const [across, back] = [width / 2 - 0.06, depth / 2 - 0.14];
  const middle = -back - 0.3;
  const size = Math.min(1.4, width / 3);
  return prop(`fountain ${width} ${depth}`, width + 0.5, depth + 1.2, (pen) => {
    pen.flat.oval(0.12, middle + 0.36, across + 0.06, back + 0.04, SHADOW);
    pen.shape(`M${-across} ${middle}v.26a${across} ${back} 0 0 0 ${2 * across} 0v-.26z`, darker(STONE, 0.2));
    pen.oval(0, middle, across, back, lighter(STONE));
    pen.oval(0, middle, across * 0.84, back * 0.76, darker(WATER, 0.14));
    pen.flat.oval(0, middle + back * 0.09, across * 0.78, back * 0.63, WATER);
    pen.at(0, middle + 0.1, size, (spout) => {
      spout.line('M-.85.12q.2.2.55.24M.85.12q-.2.2-.55.24', '#e6f8ff', 0.05);
      spout.shape('M-.24.05L-.12-.7h.24L.24.05q-.24.14-.48 0z', STONE);
      spout.shape('M-.52-.82q.52.62 1.04 0z', darker(STONE, 0.12));
      spout.oval(0, -0.82, 0.52, 0.18, WATER);
      spout.line('M0-.85v-.55M0-1.3Q-.6-1.9-.72-.1M0-1.3Q.6-1.9.72-.1', '#e6f8ff', 0.07);
    });
  });
}
