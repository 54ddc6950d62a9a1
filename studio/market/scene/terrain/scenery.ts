// What stands on the ground and never changes. Each cell is judged from its neighbors alone, so any part of a large
// map can be furnished without looking at the rest.
import { HOUSE_STYLES, type House, house, houseLights, wall } from '../../../art/buildings.js';
import { noise } from '../../../art/color.js';
import type { Picture } from '../../../art/pen.js';
import {
  barrel,
  bench,
  bush,
  fence,
  fountain,
  lamp,
  lampLight,
  rock,
  TREE_STYLES,
  tree,
  well,
} from '../../../art/props.js';
import { eachCell } from '../../../canvas/boxes.js';
import type { Box } from '../../../canvas/camera.js';
import type { Land, Thing } from './land.js';

export interface Prop {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
  /** What it shows at night. */
  readonly light?: Picture;
}

/** No fixture is drawn further than this many cells from the cell that it belongs to. */
export const PROP_REACH = 7;
const HOUSE_WIDTH = 3;
const DEEPEST_HOUSE = 3;
const WIDEST_FOUNTAIN = 6;
const LONGEST_TERRACE = 60;
const FURNITURE: Partial<Record<Thing, Picture>> = { bush, rock, bench, barrel, well };

/** How many cells in a row pass a test. */
function runOf(most: number, passes: (step: number) => boolean): number {
  let length = 0;
  while (length < most && passes(length)) length++;
  return length;
}

function houseFixture(plan: Omit<House, 'style'>, x: number, y: number): Prop {
  const styled = { ...plan, style: Math.floor(noise(Math.ceil(x), Math.ceil(y), 7) * HOUSE_STYLES) };
  return { picture: house(styled), light: houseLights(styled), x, y };
}

/** A block of house cells is cut into terraces from its front, and those into houses from the left. */
function houseAt(land: Land, x: number, y: number): Prop | undefined {
  const isHouse = (column: number, row: number): boolean => land.thingAt(column, row) === 'house';
  const isFront = (column: number): boolean =>
    isHouse(column, y) && runOf(LONGEST_TERRACE, (step) => isHouse(column, y + 1 + step)) % DEEPEST_HOUSE === 0;
  if (!isFront(x)) return undefined;
  const before = runOf(LONGEST_TERRACE, (step) => isFront(x - 1 - step));
  const rest = runOf(HOUSE_WIDTH + 2, (step) => isFront(x + step));
  const place = before < LONGEST_TERRACE ? before : x;
  // A single cell that is left over joins the house before it.
  if (place % HOUSE_WIDTH !== 0 || (rest === 1 && before > 0)) return undefined;
  const width = rest > HOUSE_WIDTH + 1 ? HOUSE_WIDTH : rest;
  const depth = runOf(DEEPEST_HOUSE, (step) => isHouse(x, y - step));
  const doorCell = runOf(width, (step) => !land.isHome(x + step, y + 1));
  const door = (doorCell < width ? doorCell : Math.floor(width / 2)) - (width - 1) / 2;
  return houseFixture({ width, depth: Math.max(1.4, depth), door }, x + (width - 1) / 2, y + 0.5);
}

/** A home with no house beside it gets a hut. */
function hutAt(land: Land, x: number, y: number): Prop | undefined {
  const around = [land.thingAt(x, y - 1), land.thingAt(x, y + 1), land.thingAt(x - 1, y), land.thingAt(x + 1, y)];
  return around.includes('house') ? undefined : houseFixture({ width: 2, depth: 1.4, door: 0.4 }, x - 0.4, y - 0.3);
}

function fountainAt(land: Land, x: number, y: number): Prop | undefined {
  const isBasin = (column: number, row: number): boolean => land.thingAt(column, row) === 'fountain';
  if (isBasin(x - 1, y) || isBasin(x, y + 1)) return undefined;
  const width = runOf(WIDEST_FOUNTAIN, (step) => isBasin(x + step, y));
  const depth = runOf(WIDEST_FOUNTAIN, (step) => isBasin(x, y - step));
  return { picture: fountain(width, depth), x: x + (width - 1) / 2, y: y + 0.5 };
}

function treeAt(x: number, y: number, stray: number): Prop {
  // The last style is in blossom, and is rare.
  const style = Math.floor(noise(x, y, 8) * (TREE_STYLES - 0.95));
  return { picture: tree(style), x: x + (noise(x, y, 9) - 0.5) * stray, y: y + 0.25 + (noise(x, y, 10) - 0.5) * stray };
}

/** Woods fill the screen beyond the map, and thin out toward it. Those below keep back, since they stand up over it. */
function woodsAt(land: Land, x: number, y: number): Prop | undefined {
  const depth = Math.min(land.intoTheWild(x, y), land.intoTheWild(x, y - 1));
  if (depth === 0 || (x + y) % 2 !== 0 || [-1, 0, 1].some((dy) => land.groundAt(x, y + dy) === 'water'))
    return undefined;
  if (noise(x, y, 11) < Math.min(0.8, (depth - 1) * 0.35)) return treeAt(x, y, 0.7);
  return noise(x, y, 12) < 0.14 ? { picture: noise(x, y, 13) < 0.75 ? bush : rock, x, y } : undefined;
}

function fixtureAt(land: Land, x: number, y: number): Prop | undefined {
  if (land.beyond(x, y) > 0) return woodsAt(land, x, y);
  const thing = land.thingAt(x, y);
  const joins = (dx: number, dy: number): boolean => land.thingAt(x + dx, y + dy) === thing;
  switch (thing) {
    case undefined:
      return land.isHome(x, y) ? hutAt(land, x, y) : undefined;
    case 'house':
      return houseAt(land, x, y);
    case 'fountain':
      return fountainAt(land, x, y);
    case 'tree':
      return treeAt(x, y, 0.2);
    case 'lamp':
      return { picture: lamp, light: lampLight, x, y: y + 0.2 };
    case 'fence':
      return { picture: fence(joins(1, 0), joins(0, 1)), x, y: y + 0.2 };
    case 'wall':
      return {
        picture: wall({ north: joins(0, -1), east: joins(1, 0), south: joins(0, 1), west: joins(-1, 0) }),
        x,
        y: y + 0.5,
      };
    default: {
      const picture = FURNITURE[thing];
      return picture && { picture, x, y: y + 0.2 };
    }
  }
}

/** Those that belong to the cells in a box, from the back to the front. */
export function propsIn(land: Land, box: Box): Prop[] {
  const fixtures: Prop[] = [];
  eachCell(box, (x, y) => {
    const fixture = fixtureAt(land, x, y);
    if (fixture) fixtures.push(fixture);
  });
  return fixtures.sort((a, b) => a.y - b.y);
}
