// What stands or lies on a cell, drawn around its center.
import { INK, SHADOW } from '../../art/color.js';
import { GOLD, IRON, oval, type Part, STEEL, WOOD } from './pen.js';

const [STONE, LIT_STONE, DARK_STONE] = ['#a9a6b0', '#cbc8cf', '#85808f'];

export const PINE: readonly Part[] = [
  [oval(2, 1, 12, 4), SHADOW, 'flat'],
  ['M-2 1v-7h4v7z', '#7a5238'],
  ['M0-33l8 12h-3l7 9h-3l5 7q-14 4-28 0l5-7h-3l7-9h-3z', '#3f8553'],
  ['M0-31l-6 9h3l-7 9h3l-5 7q5 1.5 9 1.5z', '#5ba363', 'flat'],
];

export const OAK: readonly Part[] = [
  [oval(2, 1, 12, 4), SHADOW, 'flat'],
  ['M-3 1l1-10h4l1 10z', '#7a5238'],
  ['M-8-7a7 7 0 0 1-3-13a8 8 0 0 1 11-8a8 8 0 0 1 11 8a7 7 0 0 1-3 13q-8 3-16 0z', '#4f9a55'],
  [oval(-4, -21, 5.5, 4.5) + oval(4, -24, 3, 2.2), '#76b866', 'flat'],
];

export const TUFT: readonly Part[] = [['M-4 0l-1.5-4M0 0v-6M4 0l1.5-4', '#4f7f3f66', 1.5]];
export const FLOWERS: readonly Part[] = [
  [oval(-4, 0, 1.8) + oval(4, 3, 1.8), '#fff6e0', 'flat'],
  [oval(2, -4, 1.8), '#f7d560', 'flat'],
];
export const PEBBLES: readonly Part[] = [[oval(-3, 0, 3, 2) + oval(5, 3, 2, 1.4), '#3a2e3922', 'flat']];
export const RIPPLE: readonly Part[] = [['M-9 0q3 3 6 0q3 3 6 0q3 3 6 0', '#ffffff77', 1.6]];
export const CRACK: readonly Part[] = [['M-8-3l5 2l2 4l7 1M-3-1l4-3', '#3a2e3926', 1.3]];
export const EMBERS: readonly Part[] = [
  ['M-10 0q5-4 10 0t10 0', '#ffd76a', 2.4],
  [oval(4, -8, 2.4) + oval(-6, 7, 1.6), '#ffe9a0', 'flat'],
];

export const REEDS: readonly Part[] = [
  [oval(0, 1, 12, 4.5), '#6aa6a0', 'flat'],
  ['M-5 1l-2-10M0 1v-14M5 1l2-9', '#3f6540', 1.5],
  ['M0-13v-4M-7-9l-.6-3', '#6b4630', 3],
];

export const BUSH: readonly Part[] = [
  [oval(1, 1, 11, 3), SHADOW, 'flat'],
  ['M-8 1a5 5 0 0 1 0-10a7 7 0 0 1 13-2a6 6 0 0 1 3 12z', '#5ba363'],
];

export const STONES: readonly Part[] = [
  [oval(1, 1, 15, 6), SHADOW, 'flat'],
  ['M-12 1l1-11l9-5l7 6v10z', STONE],
  ['M-10-9.5l8-4l3 3l-6 4z', LIT_STONE, 'flat'],
  ['M2 4l1-7l8-2l3 9z', LIT_STONE],
];

export const STEPPING_STONE: readonly Part[] = [
  [oval(0, -5, 13, 6.5), '#ffffff88', 1.4],
  [oval(0, -7, 9, 5), LIT_STONE],
];

export const BOULDER: readonly Part[] = [
  [oval(2, 19, 27, 8), SHADOW, 'flat'],
  ['M-24 16l2-20l12-17l18-2l13 15l3 24q-24 10-48 0z', STONE],
  ['M-21-4l11.5-16l17-2l-3 14l-12 8z', LIT_STONE, 'flat'],
  ['M20-7l3 22.5q-8 3-16 4l3-16z', DARK_STONE, 'flat'],
  ['M8 23l2-10l9-3l7 6v7z', STONE],
];

export const PEAK: readonly Part[] = [
  [oval(2, 22, 29, 7), SHADOW, 'flat'],
  ['M-29 21l24-50l13 22l6-8l15 36q-29 8-58 0z', STONE],
  ['M-5-27l13 21.5l6-7.5l14 33q-12 4-25 4l-6-24z', DARK_STONE, 'flat'],
  ['M-5-29l-9 18l6-2l4 5l3-6l6 2z', '#f6f4f6'],
];

export const MOUND: readonly Part[] = [
  ['M-4 10q6-34 21-30q10 3 14 30z', '#93b963'],
  [oval(1, 23, 31, 6), SHADOW, 'flat'],
  ['M-31 21q6-41 25-41q21 0 33 41q-29 9-58 0z', '#b4d377'],
  ['M-1-18q17 6 27 38.5q-8 2.5-18 3.5q5-24-9-42z', '#93b963', 'flat'],
  ['M-20 2q3-11 10-15', '#d9eaa4', 2.5],
  ['M-14 15l-1-4m4 4v-5M-1 6l-1-4m4 4v-5', '#4f7f3f88', 1.5],
];

export const PILLAR: readonly Part[] = [
  [oval(4, 21, 22, 7), SHADOW, 'flat'],
  ['M-17 14h34v9h-34z', STONE],
  ['M-12-20h24v35q-12 5-24 0z', LIT_STONE],
  ['M-6-14v28M0-14v29M6-14v28', DARK_STONE, 1.4],
  ['M-16-22h32v6h-32z', STONE],
  ['M-16-31h32v9h-32z', '#dedbe0'],
];

export const FORT: readonly Part[] = [
  ['M-27-22h54v47h-54z', '#c4bcae'],
  ['M-27-10v-19h9v6h6v-6h9v6h6v-6h9v6h6v-6h9v19z', STONE],
  ['M-26-9h52v5h-52z', SHADOW, 'flat'],
  ['M-29 27v-16h7v5h5v-5h7v16zM29 27v-16h-7v5h-5v-5h-7v16z', LIT_STONE],
];

export const HOUSE: readonly Part[] = [
  [oval(2, 23, 28, 6), SHADOW, 'flat'],
  ['M-21-2h42v26h-42z', '#f1e2c3'],
  ['M-27 2l8-27h38l8 27z', '#c2664f'],
  ['M-22-7h44M-20-16h40', '#9c4c40', 1.3],
  ['M-13 24v-11a5 5 0 0 1 10 0v11z', WOOD],
  ['M5 8h9v8h-9z', GOLD],
];

export const GATE: readonly Part[] = [
  ['M-31 26v-56h62v56h-10v-28a21 18 0 0 0-42 0v28z', STONE],
  ['M-12-16v8M-4-19v9M4-19v9M12-16v8', INK, 2],
];

export const DOOR: readonly Part[] = [
  ['M-22 26v-48h44v48z', WOOD],
  ['M-11 26v-46M0 26v-46M11 26v-46', '#6b4630', 1.4],
  ['M-21 0h42M-21 17h42', IRON, 3.5],
  [oval(13, 8.5, 3), GOLD],
  GATE[0],
];

const spike = (x: number, y: number): Part => [`M${x - 4.5} ${y}l4.5-15l4.5 15z`, STEEL];
export const SPIKES: readonly Part[] = [
  ['M-26-24h52v50h-52z', '#6d6675'],
  ...[-15, 0, 15].map((x) => spike(x, -6)),
  ...[-8, 8].map((x) => spike(x, 8)),
  ...[-15, 0, 15].map((x) => spike(x, 22)),
];

export const FUMES: readonly Part[] = [
  [oval(0, 6, 28, 20), '#6fae3c99', 'flat'],
  [oval(-10, 0, 12, 9) + oval(11, 10, 10, 7) + oval(8, -12, 8, 6), '#b6e35caa', 'flat'],
  [oval(-14, -17, 3.5) + oval(19, -3, 2.5) + oval(-5, 16, 3), '#3f6540', 1.4],
];

export const FOUNTAIN: readonly Part[] = [
  [oval(0, 8, 27, 18), LIT_STONE],
  [oval(0, 7, 21, 12.5), '#7fd6e8'],
  ['M-3 8v-20h6v20z', STONE],
  ['M0-13q-3-13-13 2M0-13q3-13 13 2M0-13v-11', '#c9f4ff', 2.5],
];

const CHEST_BOX: readonly Part[] = [
  [oval(2, 19, 22, 6), SHADOW, 'flat'],
  ['M-18 0h36v19h-36z', WOOD],
  ['M-11 1v17M11 1v17', GOLD, 3],
];
export const CHEST: readonly Part[] = [
  ...CHEST_BOX,
  ['M-18 1v-6q0-10 10-10h16q10 0 10 10v6z', '#b98250'],
  ['M-11 0v-13M11 0v-13', GOLD, 3],
  ['M-4-3h8v10h-8z', GOLD],
];
export const OPEN_CHEST: readonly Part[] = [
  ['M-16-7l-2-15h36l-2 15z', '#7a5238'],
  ['M-18 0l2-7h32l2 7z', '#3a2e39'],
  ...CHEST_BOX,
];
