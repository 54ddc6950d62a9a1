// Goods. Each is drawn on a grid of 20 and stands on its bottom edge, in the good's own color where it has one.
import { darker, INK, lighter } from './color.js';
import type { Pen, Picture } from './pen.js';

interface Ware {
  /** Words in a good's icon or name that call for this picture. */
  readonly words: string;
  readonly color: string;
  paint(pen: Pen, color: string): void;
}

const [WOOD, STEEL, CREAM, LEAF] = ['#a9713f', '#cfd8e0', '#fff6e0', '#5fa84f'];

const WARES: readonly Ware[] = [
  {
    words: 'fridge freezer icebox larder pantry cupboard',
    color: '#dfe9f0',
    paint: (pen, color) => {
      pen.rect(3.5, 1, 13, 18, color, 2);
      pen.line('M3.5 8h13M6.5 4v1.5M6.5 10.5v3');
    },
  },
  {
    words: 'washer machine oven stove',
    color: '#9fb8cc',
    paint: (pen, color) => {
      pen.rect(2, 2.5, 16, 16.5, color, 2);
      pen.dot(10, 12, 4.6, '#d9f1ff');
      pen.line('M5 5.4h3M15 5.4h.1');
    },
  },
  {
    words: 'detergent soap bleach shampoo cleaner milk',
    color: '#4f9fe0',
    paint: (pen, color) => {
      pen.rect(7, 1, 6, 4, CREAM, 1);
      pen.shape('M7 5h6l3.5 4v10h-13V9z', color);
      pen.flat.rect(6.5, 11, 7, 5, CREAM, 1.5);
    },
  },
  {
    words: 'food apple fruit tomato orange',
    color: '#e0593f',
    paint: (pen, color) => {
      pen.shape('M10 6C3 2-1 11 5 17.5c2 2 4 1 5 .8 1 .2 3 1.2 5-.8C21 11 17 2 10 6z', color);
      pen.shape('M10 5.5Q10 1 15 1Q15 5.5 10 5.5z', LEAF);
      pen.flat.oval(6.3, 9.5, 1.3, 2, lighter(color, 0.55));
    },
  },
  {
    words: 'bread loaf bun cake pie pastry',
    color: '#d9a05b',
    paint: (pen, color) => {
      pen.shape('M1.5 17Q0 7 10 7T18.5 17Q18 19 10 19T1.5 17z', color);
      pen.line('M5.5 13l1.5-3M9.5 13l1.5-3M13.5 13.5l1.2-2.5', CREAM, 1.5);
    },
  },
  {
    words: 'cheese butter',
    color: '#f5cf52',
    paint: (pen, color) => {
      pen.shape('M1.5 11L13 4q5 2 5.5 7z', lighter(color));
      pen.rect(1.5, 11, 17, 8, color, 1);
      for (const [x, y] of [
        [6, 15.5],
        [13, 14.5],
      ])
        pen.flat.dot(x, y, 1.6, darker(color, 0.3));
    },
  },
  {
    words: 'fish herring salmon',
    color: '#7fb6d6',
    paint: (pen, color) => {
      pen.shape('M1 13Q8 3 15 11.5l4-3.5v10l-4-3.5Q8 23 1 13z', color);
      pen.flat.dot(5.5, 12, 1.1, INK);
    },
  },
  {
    words: 'meat ham steak mutton sausage',
    color: '#c9604f',
    paint: (pen, color) => {
      pen.bar('M11 9l6-6', CREAM, 2.6);
      pen.shape('M13.5 6.5C2 3-2 14 3 17.5S17 18 13.5 6.5z', color);
    },
  },
  {
    words: 'carrot vegetable vegetables turnip',
    color: '#ee8a3a',
    paint: (pen, color) => {
      pen.bar('M13 7l1-5M13 7l5-1', LEAF, 2);
      pen.shape('M2 18.5L9 6.5c4-3 7.5 1 5 5z', color);
    },
  },
  {
    words: 'herb herbs plant flower flowers tea',
    color: LEAF,
    paint: (pen, color) => {
      pen.shape('M4 16Q1 3 17 2Q19 18 4 16z', color);
      pen.line('M2 19L12 8');
    },
  },
  {
    words: 'potion elixir tonic medicine remedy oil',
    color: '#c760d6',
    paint: (pen, color) => {
      pen.rect(7.5, 1, 5, 3, WOOD, 1);
      pen.shape('M7.5 4h5v3.5a6.2 6.2 0 1 1-5 0z', color);
      pen.flat.oval(7.3, 12.5, 1.2, 1.8, lighter(color, 0.7));
    },
  },
  {
    words: 'wine bottle water juice',
    color: '#8c3b55',
    paint: (pen, color) => {
      pen.shape('M8 1h4v5l3 3v10H5V9l3-3z', color);
      pen.flat.rect(6, 11.5, 8, 4.5, CREAM);
    },
  },
  {
    words: 'ale beer mead cider mug coffee drink',
    color: '#e3a33b',
    paint: (pen, color) => {
      pen.bar('M14 9h3.5v6H14', color, 1.4);
      pen.rect(3, 6, 11, 13, color, 1.5);
      pen.cloud(
        [
          [5, 5.5, 2.2],
          [8.5, 4.5, 2.6],
          [12, 5.5, 2.2],
        ],
        CREAM,
      );
    },
  },
  {
    words: 'sword blade dagger knife weapon',
    color: STEEL,
    paint: (pen, color) => {
      pen.bar('M7 13l-4.5 4.5', WOOD, 2);
      pen.shape('M5.5 11.5L15 2l3.5-.5L18 5l-9.5 9.5z', color);
      pen.bar('M4 10.5L9.5 16', '#e3b341', 1.6);
    },
  },
  {
    words: 'shield armor armour helmet',
    color: '#5b7fa6',
    paint: (pen, color) => {
      pen.shape('M10 1.5l7.5 2.5Q18 15 10 19Q2 15 2.5 4z', color);
      pen.line('M10 5v10M6 8.5h8', CREAM, 1.8);
    },
  },
  {
    words: 'tool tools hammer axe pick pickaxe anvil',
    color: STEEL,
    paint: (pen, color) => {
      pen.bar('M10 6v12', WOOD, 2.4);
      pen.rect(3, 2, 14, 6.5, color, 1.5);
    },
  },
  {
    words: 'wood firewood log logs timber kindling',
    color: WOOD,
    paint: (pen, color) => {
      for (const [x, y] of [
        [5.6, 14.6],
        [14.4, 14.6],
        [10, 7],
      ]) {
        pen.dot(x, y, 4.4, color);
        pen.flat.dot(x, y, 2.3, lighter(color, 0.55));
      }
    },
  },
  {
    words: 'candle candles torch wax',
    color: CREAM,
    paint: (pen, color) => {
      pen.rect(6.5, 9, 7, 10, color, 1);
      pen.shape('M10 1c5 5 2 7 0 7s-5-2 0-7z', '#ffb938');
    },
  },
  {
    words: 'lantern lamp',
    color: '#6f6a7d',
    paint: (pen, color) => {
      pen.rect(5, 7, 10, 10, '#ffd76a');
      pen.shape('M3.5 7L10 1.5 16.5 7zM3.5 16.5h13V19h-13z', color);
    },
  },
  {
    words: 'pot cauldron kettle pan stew soup',
    color: '#6f6a7d',
    paint: (pen, color) => {
      pen.shape('M4 7h12c6 8 0 12-6 12S-2 15 4 7z', color);
      pen.rect(2.5, 4.5, 15, 3.2, lighter(color), 1.6);
    },
  },
  {
    words: 'cloak shirt clothes cloth coat tunic dress wool',
    color: '#5d8fc9',
    paint: (pen, color) => {
      pen.shape('M7 3q3 3 6 0l6 4-2.5 4-1.5-1v9H5v-9l-1.5 1L1 7z', color);
    },
  },
  {
    words: 'boot boots shoe shoes leather',
    color: '#96623c',
    paint: (pen, color) => {
      pen.shape('M4 2.5h8V11q7 1 6.5 8H4z', color);
      pen.rect(3, 2, 10, 3.5, lighter(color), 1);
    },
  },
  {
    words: 'book scroll map newspaper spell',
    color: '#b5483f',
    paint: (pen, color) => {
      pen.rect(3.5, 1.5, 13, 17.5, color, 1.5);
      pen.line('M6.5 1.5V19');
      pen.line('M9.5 6h4M9.5 9h4', CREAM, 1.4);
    },
  },
  {
    words: 'gem jewel crystal ring charm amulet ore',
    color: '#56c7d9',
    paint: (pen, color) => {
      pen.shape('M5.5 4h9L19 9.5 10 19 1 9.5z', color);
      pen.flat.shape('M7 5h6l1 4.5H6z', lighter(color, 0.6));
    },
  },
  {
    words: 'sack flour grain wheat rice salt sugar spice seed seeds coal',
    color: '#dcc596',
    paint: (pen, color) => {
      pen.shape('M6 1.5h8L12.5 6C19 11 19 19 14 19H6C1 19 1 11 7.5 6z', color);
      pen.line('M7 6h6', WOOD, 1.8);
    },
  },
  {
    words: 'barrel cask keg',
    color: WOOD,
    paint: (pen, color) => {
      pen.shape('M5 2h10q4 8.5 0 17H5Q1 10.5 5 2z', color);
      pen.line('M3.6 7h12.8M3.6 14h12.8');
    },
  },
];

/** One word for each picture. */
export const WARE_NAMES = WARES.map(({ words }) => words.split(' ')[0]);

/** The picture that a good's icon, or else a word of its name, calls for. */
export function wareFor(names: readonly string[]): Ware | undefined {
  const words = names.flatMap((name) =>
    name
      .toLowerCase()
      .split(/[^a-z]+/)
      .reverse(),
  );
  return words.map((word) => WARES.find((ware) => ware.words.split(' ').includes(word))).find(Boolean);
}

/** A picture one cell square, standing on its origin. A good that has none of its own is a crate with its initial. */
export function ware(name: string, icon: string | undefined, color: string | undefined, spare: string): Picture {
  const found = wareFor([icon ?? '', name]);
  const paint = (pen: Pen): void => {
    if (found) found.paint(pen, color ?? found.color);
    else {
      pen.rect(2, 3, 16, 16, lighter(color ?? spare, 0.3), 2);
      pen.text([...name][0].toUpperCase(), 10, 11, 12, 14, INK);
    }
  };
  return {
    key: `ware ${found?.words ?? name} ${color ?? spare}`,
    box: { x: -0.52, y: -1, width: 1.04, height: 1.04 },
    paint: (pen) => pen.at(-0.5, -0.97, 1 / 20, paint, 1.2),
  };
}

/** The same picture at another size, with its outline in proportion. */
export function resized({ key, box, paint }: Picture, size: number): Picture {
  return {
    key: `${key} ×${size}`,
    box: { x: box.x * size, y: box.y * size, width: box.width * size, height: box.height * size },
    paint: (pen) => pen.at(0, 0, size, paint, size),
  };
}
