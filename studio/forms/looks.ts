// The icons that the studio can draw. The schema takes any word, since a game has pictures of its own.
import { WARE_NAMES, ware } from '../art/goods.js';
import type { Picture } from '../art/pen.js';
import { HAT_NAMES, portrait } from '../art/people.js';
import type { KeyPath } from '../text/values.js';

export const SWATCHES = ['#e8684f', '#f0b53e', '#78b84e', '#35a7a0', '#4f94dc', '#8f7bd8', '#e17fb0', '#b98a5a'];

const WARES = new Map(WARE_NAMES.map((name) => [name, ware(name, name, undefined, SWATCHES[0])]));
const HATS = new Map(HAT_NAMES.map((name, hat) => [name, portrait({ color: SWATCHES[4], hat }, 0)]));
const BY_SECTION = new Map([
  ['goods', WARES],
  ['brands', WARES],
  ['personalities', HATS],
]);

/** Empty unless the path leads to an icon that the studio draws. */
export function iconsAt(path: KeyPath): ReadonlyMap<string, Picture> {
  return (path.at(-1) === 'icon' && BY_SECTION.get(String(path[0]))) || new Map();
}
