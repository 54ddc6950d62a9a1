// People. A personality has a color and, for those who cannot tell colors apart, a hat of its own.
import { darker, INK, lighter, SHADOW } from './color.js';
import type { Pen, Picture } from './pen.js';

export interface Outfit {
  /** `#rrggbb`. */
  readonly color: string;
  /** Any whole number. Past the last hat they come round again, with a pattern on the coat. */
  readonly hat: number;
}

/** A side view faces right; mirror it for left. */
export type Facing = 'front' | 'back' | 'side';

export const COMPLEXIONS = [
  { skin: '#ffdfc0', hair: '#d9953a' },
  { skin: '#e9b98c', hair: '#8a5238' },
  { skin: '#b57d55', hair: '#4d3f5c' },
] as const;

/** Figures are drawn on a finer grid, with the feet at the origin and the middle of the head at `HEAD`. */
const UNIT = 0.062;
const HEAD = -15;
const DOME = 'M-5.6-1.4a5.6 5.4 0 0 1 11.2 0z';

/** Each is drawn about the middle of the head, and differs from the others in outline. */
const HATS: Readonly<Record<string, (pen: Pen, color: string) => void>> = {
  jester: (pen, color) => {
    pen.shape('M-5.4-1.6Q-5-6-8.4-7.4Q-3-10 0-5.4Q3-10 8.4-7.4Q5-6 5.4-1.6z', color);
    for (const x of [-8, 8]) pen.dot(x, -6.8, 1.3, lighter(color, 0.7));
  },
  straw: (pen, color) => {
    pen.oval(0, -2.8, 8.6, 2.3, color);
    pen.shape('M-4.2-3.2a4.2 4.6 0 0 1 8.4 0q-4.2 1.6-8.4 0z', lighter(color));
  },
  bobble: (pen, color) => {
    pen.dot(0, -7.8, 2, lighter(color, 0.7));
    pen.shape(DOME, color);
    pen.rect(-5.9, -3.2, 11.8, 2.3, lighter(color), 1);
  },
  top: (pen, color) => {
    pen.shape('M-3.6-3l-.7-7.6h8.6L3.6-3z', color);
    pen.flat.rect(-3.3, -5.6, 6.6, 1.5, lighter(color, 0.7));
    pen.rect(-6.6, -3.8, 13.2, 2, color, 1);
  },
  horns: (pen, color) => {
    pen.shape('M-5-3Q-9-5-6.6-10Q-6-6.6-3-5.6zM5-3Q9-5 6.6-10Q6-6.6 3-5.6z', '#fff3d6');
    pen.shape(DOME, color);
  },
  baker: (pen, color) => {
    pen.cloud(
      [
        [-3.6, -6.4, 2.7],
        [0, -7.8, 3],
        [3.6, -6.4, 2.7],
      ],
      color,
    );
    pen.rect(-4.8, -4.6, 9.6, 2.8, color, 0.6);
  },
  pointed: (pen, color) => {
    pen.oval(0, -2.8, 7.2, 1.7, color);
    pen.shape('M-4.2-3.2L1.2-12.6L4.2-3.2q-4.2 1.2-8.4 0z', lighter(color, 0.12));
  },
  feather: (pen, color) => {
    pen.shape('M1.6-5Q2-11 8-11.4Q7.6-6 1.6-5z', '#fff3d6');
    pen.shape('M-7-2.2Q-4-8 1-6.8Q5.6-6 6.4-2.2z', color);
  },
  crown: (pen, color) => {
    pen.shape('M-4.8-2.4l-1-7 3.4 3L0-10.4l2.4 4 3.4-3-1 7z', color);
  },
  bow: (pen, color) => {
    pen.shape('M0-6l-6-3.6v6.4zM0-6l6-3.6v6.4z', color);
    pen.dot(0, -6, 1.5, lighter(color));
  },
  ears: (pen, color) => {
    for (const x of [-4.6, 4.6]) pen.dot(x, -6.4, 2.6, color);
    pen.shape(DOME, color);
  },
  cone: (pen, color) => {
    pen.shape('M-8.6-1.8L0-8.4l8.6 6.6q-8.6 1.4-17.2 0z', color);
  },
};

export const HAT_NAMES = Object.keys(HATS);

const PATTERNS = ['', 'M-5-6.5h10', 'M0-11v9', 'M-5-10l10 7', 'M-5-10l10 7M5-10l-10 7'];

function paintBody(pen: Pen, { color, hat }: Outfit, skin: string, side: Facing, stride: number): void {
  const coat =
    side === 'side'
      ? 'M-3-11.5h6Q4.6-7 4.4-2.4H-4.4Q-4.6-7-3-11.5z'
      : 'M-3.4-11.5h6.8Q5.4-7 5.2-2.4H-5.2Q-5.4-7-3.4-11.5z';
  for (const foot of [-1, 1]) {
    if (side === 'side') pen.oval(0.5 + foot * stride * 2.8, -1.3, 2, 1.3, '#5a4340');
    else pen.oval(foot * 2.2, -1.3 - foot * stride * 0.9, 1.7, 1.4, '#5a4340');
  }
  if (side !== 'side') for (const hand of [-1, 1]) pen.dot(hand * 5.3, -6.2 + hand * stride, 1.4, skin);
  pen.flat.shape(coat, color);
  pen.inside(coat, () => {
    pen.flat.rect(-6, -4.2, 12, 2, darker(color));
    pen.line(PATTERNS[Math.floor(hat / HAT_NAMES.length) % PATTERNS.length], lighter(color, 0.75), 1.4);
  });
  pen.line(coat);
  if (side !== 'side') return;
  pen.flat.dot(-stride * 2.6, -5.2, 1.35, skin);
  pen.line(`M0-9.6L${-stride * 1.8} -6.9`, darker(color), 2.7);
}

function paintHead(pen: Pen, { color, hat }: Outfit, complexion: number, side: Facing): void {
  const { skin, hair } = COMPLEXIONS[complexion];
  const skull = 'M-5.3 0a5.3 5 0 1 0 10.6 0a5.3 5 0 1 0-10.6 0z';
  if (side === 'back') for (const ear of [-5.2, 5.2]) pen.dot(ear, 1, 1.3, skin);
  pen.flat.shape(skull, skin);
  pen.inside(skull, () => {
    const shapes = {
      back: 'M-6-6H6V6H-6z',
      side: 'M-6-6H6v4.4H-.4Q-.6 3-3 5.4H-6z',
      front: 'M-6-6H6V1Q4 0 3.6-2H-3.6Q-4 0-6 1z',
    };
    pen.flat.shape(shapes[side], hair);
    if (side === 'back') pen.flat.oval(0, 5.6, 6, 2.6, darker(hair));
  });
  pen.line(skull);
  for (const x of { back: [], side: [3], front: [-1.9, 1.9] }[side]) {
    pen.flat.oval(x * (side === 'side' ? 0.7 : 1.6), 2.9, 1, 0.6, '#f0776c55');
    pen.flat.oval(x, 1.1, 0.72, 0.95, INK);
  }
  HATS[HAT_NAMES[hat % HAT_NAMES.length]](pen, color);
}

/** `stride` is -1, 0 or 1: which foot is forward. */
export function figure(outfit: Outfit, complexion: number, side: Facing, stride: number): Picture {
  return {
    key: `figure ${outfit.color} ${outfit.hat} ${complexion} ${side} ${stride}`,
    box: { x: -0.65, y: -1.8, width: 1.3, height: 2 },
    paint: (pen) => {
      pen.flat.oval(0, -0.02, 0.38, 0.15, SHADOW);
      pen.at(0, 0, UNIT, (fine) => {
        paintBody(fine, outfit, COMPLEXIONS[complexion].skin, side, stride);
        fine.at(0, HEAD, 1, (head) => paintHead(head, outfit, complexion, side));
      });
    },
  };
}

/** Head and shoulders, for lists. */
export function portrait(outfit: Outfit, complexion: number): Picture {
  const { key, paint } = figure(outfit, complexion, 'front', 0);
  return { key: `portrait ${key}`, box: { x: -0.68, y: -1.74, width: 1.36, height: 1.36 }, paint };
}

/** What a figure becomes when seen from far above. */
export function speck({ color }: Outfit, radius: number): Picture {
  return {
    key: `speck ${color} ${radius}`,
    box: { x: -1.5 * radius, y: -1.5 * radius, width: 3 * radius, height: 3 * radius },
    paint: (pen) => {
      pen.flat.dot(0, 0, radius * 1.35, INK);
      pen.flat.dot(0, 0, radius, color);
    },
  };
}
