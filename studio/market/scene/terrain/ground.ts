// The ground is painted in layers, each a patch with rounded corners, so that the grid does not show.
import { noise, oneOf } from '../../../art/color.js';
import type { Pen } from '../../../art/pen.js';
import { eachCell, grown, overlap } from '../../../canvas/boxes.js';
import type { Box } from '../../../canvas/camera.js';
import type { Ground, Land } from './land.js';

interface Layer {
  /** Its own kind of ground, then those that it runs on under. */
  readonly covers: readonly Ground[];
  readonly fill: string;
  readonly edge: string;
  /** Draws one cell's texture. */
  readonly detail: (pen: Pen, x: number, y: number) => void;
}

const GRASS = '#8fbf6a';
const CORNER = 0.46;
const PETALS = ['#fff6e0', '#f7d154', '#f08a9b', '#c79be8'];
const STONES = ['#e4d9c4', '#dfd3bc', '#e2d6c0', '#dbceb6', '#e7ddc9'];

const LAYERS: readonly Layer[] = [
  {
    covers: ['field'],
    fill: '#b08d5c',
    edge: '#8f9a56',
    detail: (pen, x, y) => {
      pen.line(`M${x - 0.5} ${y - 0.15}h1M${x - 0.5} ${y + 0.35}h1`, '#9a774b', 0.12);
      pen.line(`M${x - 0.25} ${y - 0.25}v-.16M${x + 0.25} ${y - 0.25}v-.16M${x} ${y + 0.25}v-.16`, '#c9d66b', 0.11);
    },
  },
  {
    covers: ['water', 'planks'],
    fill: '#6fb7d9',
    edge: '#c5e3d6',
    detail: (pen, x, y) => {
      if (noise(x, y, 1) < 0.4)
        pen.line(`M${x - 0.3} ${y + noise(x, y, 2) * 0.5 - 0.25}q.15.12.3 0q.15.12.3 0`, '#b7e1f2', 0.05);
    },
  },
  {
    covers: ['path', 'paving', 'planks'],
    fill: '#e3c78f',
    edge: '#b9b56f',
    detail: (pen, x, y) => {
      if (noise(x, y, 1) < 0.6)
        pen.oval(x + noise(x, y, 2) * 0.7 - 0.35, y + noise(x, y, 3) * 0.6 - 0.3, 0.09, 0.055, '#cfb079');
    },
  },
  {
    covers: ['planks'],
    fill: '#c4935f',
    edge: '#8a5a3a',
    detail: (pen, x, y) => {
      pen.line(`M${x - 0.5} ${y - 0.33}h1m-1 .33h1m-1 .33h1`, '#a5764a', 0.05);
    },
  },
  {
    covers: ['paving'],
    fill: '#d5c8b0',
    edge: '#b5a68e',
    detail: (pen, x, y) => {
      pen.rect(x - 0.47, y - 0.47, 0.94, 0.44, oneOf(STONES, noise(x, y, 1)), 0.13);
      for (const side of [0, 1])
        pen.rect(x + side - 0.97, y + 0.03, 0.94, 0.44, oneOf(STONES, noise(x + side, y, 2)), 0.13);
    },
  },
];

/** Clockwise from the top left, as a rounded rectangle lists them. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The shape of all the cells that pass a test, and that of those along its edge. Every part winds clockwise. */
function patch(box: Box, corner: number, has: (x: number, y: number) => boolean): { whole: Path2D; rim: Path2D } {
  const [whole, rim] = [new Path2D(), new Path2D()];
  eachCell(box, (x, y) => {
    const neighbors = CORNERS.map(([dx, dy]) => Number(has(x + dx, y)) + Number(has(x, y + dy)));
    if (has(x, y)) {
      const shape = neighbors.every((count) => count === 2) ? whole : rim;
      shape.roundRect(
        x - 0.5,
        y - 0.5,
        1,
        1,
        neighbors.map((count) => (count === 0 ? corner : 0)),
      );
      return;
    }
    for (const [i, [dx, dy]] of CORNERS.entries()) {
      if (neighbors[i] < 2 || !has(x + dx, y + dy)) continue;
      const [cornerX, cornerY] = [x + dx / 2, y + dy / 2];
      const ends = [
        [cornerX - dx * corner, cornerY],
        [cornerX, cornerY - dy * corner],
      ];
      const [from, to] = dx === dy ? ends : ends.reverse();
      rim.moveTo(cornerX, cornerY);
      rim.lineTo(from[0], from[1]);
      rim.quadraticCurveTo(cornerX, cornerY, to[0], to[1]);
      rim.closePath();
    }
  });
  whole.addPath(rim);
  return { whole, rim };
}

function paintFlowers(pen: Pen, x: number, y: number, count: number): void {
  for (let i = 0; i < count; i++) {
    const [atX, atY] = [x + noise(x, y, 20 + i) * 0.7 - 0.35, y + ((i + 0.5) / count) * 0.7 - 0.35];
    pen.oval(atX, atY + 0.09, 0.17, 0.1, '#6aa352');
    pen.dot(atX, atY, 0.11, oneOf(PETALS, noise(x, y, 30 + (i % 2))));
    pen.dot(atX, atY, 0.04, '#d98e3a');
  }
}

/** Rings of colored stones, where people gather. */
function paintMosaic(pen: Pen, x: number, y: number): void {
  pen.at(x, y, 1, ({ context }) => {
    context.scale(1, 0.8);
    pen.dot(0, 0, 2.3, '#cbbca3');
    for (const [ring, radius] of [0.75, 1.35, 1.95].entries()) {
      const stone = new Path2D();
      stone.arc(0, 0, radius, 0, 2 * Math.PI);
      const length = (2 * Math.PI * radius) / Math.round(radius * 9);
      context.setLineDash([length - 0.08, 0.08]);
      Object.assign(context, { strokeStyle: ring === 1 ? '#e9dfcc' : '#dcbfa2', lineWidth: 0.52, lineCap: 'butt' });
      context.stroke(stone);
    }
    pen.dot(0, 0, 0.42, '#e9dfcc');
  });
}

function paintGrass(pen: Pen, box: Box, isDetailed: boolean): void {
  pen.rect(box.x - 1, box.y - 1, box.width + 2, box.height + 2, GRASS);
  if (!isDetailed) return;
  eachCell(grown(box, 2), (x, y) => {
    const size = 0.8 + noise(x, y, 2);
    if (noise(x, y, 1) < 0.12) pen.oval(x, y, size, size * 0.55, noise(x, y, 3) < 0.5 ? '#89ba66' : '#95c46f');
  });
  eachCell(grown(box, 1), (x, y) => {
    const at = `${x + noise(x, y, 5) - 0.5} ${y + noise(x, y, 6) - 0.5}`;
    if (noise(x, y, 4) < 0.3) pen.line(`M${at}l-.07-.14m.17.14v-.19m.1.19l.07-.14`, '#76a958', 0.05);
  });
}

/** Without details it is much quicker, for a view from far away. */
export function paintGround({ flat: pen }: Pen, land: Land, box: Box, isDetailed: boolean): void {
  const near = grown(box, 1);
  const grounds = new Map<number, Ground>();
  const keyOf = (x: number, y: number): number => y * 65_536 + x;
  eachCell(grown(box, 2), (x, y) => grounds.set(keyOf(x, y), land.groundAt(x, y)));
  const present = new Set(grounds.values());
  paintGrass(pen, box, isDetailed);
  for (const { covers, fill, edge, detail } of LAYERS) {
    if (!covers.some((ground) => present.has(ground))) continue;
    const { whole, rim } = patch(near, covers[0] === 'planks' ? 0 : CORNER, (x, y) =>
      covers.includes(grounds.get(keyOf(x, y)) ?? 'grass'),
    );
    pen.line(rim, edge, 0.2);
    pen.shape(whole, fill);
    if (!isDetailed) continue;
    const mosaics = covers[0] === 'paving' ? land.layout.squares : [];
    pen.inside(whole, () => {
      eachCell(near, (x, y) => grounds.get(keyOf(x, y)) === covers[0] && detail(pen, x, y));
      for (const { x, y } of mosaics) if (overlap(grown(box, 3), { x, y, width: 0, height: 0 })) paintMosaic(pen, x, y);
    });
  }
  eachCell(near, (x, y) => grounds.get(keyOf(x, y)) === 'flowers' && paintFlowers(pen, x, y, isDetailed ? 4 : 1));
}

/** A flat color for each few cells, for a map so large that a cell is hardly a pixel. */
export function paintFromOrbit({ flat: pen }: Pen, land: Land, box: Box, step: number): void {
  for (let y = box.y; y < box.y + box.height; y += step) {
    for (let x = box.x; x < box.x + box.width; x += step) {
      const [column, row] = [Math.ceil(x), Math.ceil(y)];
      const [thing, ground] = [land.thingAt(column, row), land.groundAt(column, row)];
      const under = LAYERS.find(({ covers }) => covers[0] === ground)?.fill ?? GRASS;
      const isWooded = thing === 'tree' || land.beyond(column, row) > 0;
      pen.context.fillStyle = isWooded ? '#5a9a56' : thing === 'house' ? '#c07058' : thing ? '#a59d9b' : under;
      pen.context.fillRect(x, y, step * 2, step * 2);
    }
  }
}
