// The terrains that can be painted, and the looks of those that a map file brings.
import { mix, noiseOf, oneOf } from '../art/color.js';

export interface Terrain {
  readonly name: string;
  /** Infinity for what cannot be entered. */
  readonly cost: number;
  readonly opaque: boolean;
  /** `#rrggbb`; none where there is no tile at all. */
  readonly color?: string;
  readonly detail?: 'tufts' | 'trees' | 'reeds' | 'waves';
}

export const GRASS: Terrain = { name: 'Grass', cost: 1, opaque: false, color: '#8fbf6a', detail: 'tufts' };
export const WALL: Terrain = { name: 'Wall', cost: Infinity, opaque: true, color: '#948ea3' };
export const VOID: Terrain = { name: 'Nothing', cost: Infinity, opaque: true };
const ROAD: Terrain = { name: 'Road', cost: 0.5, opaque: false, color: '#e2cf9f' };
const FOREST: Terrain = { name: 'Forest', cost: 3, opaque: true, color: '#6ea45c', detail: 'trees' };
const MARSH: Terrain = { name: 'Marsh', cost: 5, opaque: false, color: '#7f9c78', detail: 'reeds' };
const WATER: Terrain = { name: 'Water', cost: Infinity, opaque: false, color: '#6db6d9', detail: 'waves' };

export const BRUSHES: readonly Terrain[] = [GRASS, ROAD, FOREST, MARSH, WATER, WALL];

const LOOKS: readonly (readonly [RegExp, Pick<Terrain, 'color' | 'detail'>])[] = [
  [/water|sea|lake|river/i, WATER],
  [/forest|tree|wood/i, FOREST],
  [/swamp|marsh|bog|mud/i, MARSH],
  [/grass|meadow|^ground$/i, GRASS],
  [/road|path|sand|desert|beach/i, ROAD],
  [/dark/i, { color: '#a8825f' }],
  [/dirt|earth|door/i, { color: '#c7a173' }],
  [/brick|lava/i, { color: '#c98468' }],
  [/stone|rock|floor/i, { color: '#bdb6b2' }],
];
const TINTS = ['#8fbf6a', '#d9c48f', '#9cc3b4', '#c7a173', '#b3c47a', '#a9b3cf', '#cfa9a0', '#7fae88', '#bdb6b2'];

/** A look for a terrain, going by its name. Any other name gets a tint of its own. */
export function lookOf(name: string, isWall: boolean): Pick<Terrain, 'color' | 'detail'> {
  const { color, detail } = LOOKS.find(([words]) => words.test(name))?.[1] ?? {};
  if (color) return { color, detail };
  return { color: isWall ? WALL.color : oneOf(TINTS, noiseOf(name)) };
}

/** Tiles that a file gives no name are told apart by shades from moss to sand, over which a path still reads. */
export function tintOf(tile: string): string {
  return mix('#7fa868', '#e2d6a4', Math.round(8 * noiseOf(tile)) / 8);
}

/** Whether it is drawn as a raised block. Water and trees stop a walker too, but have looks of their own. */
export function isBlock({ cost, detail, color }: Terrain): boolean {
  return cost === Infinity && color !== undefined && detail !== 'waves' && detail !== 'trees';
}

export function describeCost(cost: number): string {
  return cost === Infinity ? 'blocked' : `cost ${Number(cost.toFixed(2))}`;
}
