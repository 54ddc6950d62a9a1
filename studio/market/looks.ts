import type { MarketWorld } from 'denizen/market';
import { hexOf, noiseOf } from '../art/color.js';
import { ware } from '../art/goods.js';
import type { Picture } from '../art/pen.js';
import { COMPLEXIONS, HAT_NAMES, type Outfit } from '../art/people.js';

/** For shops, and for whatever a world gives no color. Neighbors in the list differ in lightness as well as in hue. */
const PALETTE = ['#e8684f', '#35a7a0', '#f0b53e', '#8f7bd8', '#78b84e', '#e17fb0', '#4f94dc', '#b98a5a'];

export const paletteColor = (index: number): string => PALETTE[index % PALETTE.length];

export function complexionOf(id: string): number {
  return Math.floor(noiseOf(id) * COMPLEXIONS.length);
}

function sortedEntries<Value>(table: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** A count from one of the market's tables, where `constructor` is a name like any other. */
export function countIn(table: Readonly<Record<string, number>>, name: string): number {
  return Object.hasOwn(table, name) ? table[name] : 0;
}

/** A personality wears the hat that its `icon` names, or else the next that nobody has asked for. */
function outfitsOf({ personalities }: MarketWorld): Map<string, Outfit> {
  const entries = sortedEntries(personalities);
  const asked = entries.map(([, { icon }]) => HAT_NAMES.indexOf(icon ?? ''));
  const spare = Array.from(entries.keys()).filter((hat) => !asked.includes(hat));
  return new Map(
    entries.map(([id, { color }], i) => [
      id,
      { color: hexOf(color) ?? paletteColor(i), hat: asked[i] < 0 ? (spare.shift() ?? i) : asked[i] },
    ]),
  );
}

export interface GoodLook {
  readonly id: string;
  readonly name: string;
  readonly shelf: number;
  readonly picture: Picture;
}

/** How a world's goods, personalities and money appear, the same in the scene and in every panel. */
export class Looks {
  /** The dearest first. */
  readonly goods: readonly GoodLook[];
  private readonly outfits: ReadonlyMap<string, Outfit>;
  private readonly sign: string;

  constructor(world: MarketWorld) {
    this.sign = world.money.sign ?? '';
    this.goods = sortedEntries(world.goods)
      .sort(([, a], [, b]) => b.price - a.price)
      .map(([id, { label, icon, color, shelf }], i) => ({
        id,
        name: label ?? id,
        shelf,
        picture: ware(id, icon, hexOf(color), paletteColor(i)),
      }));
    this.outfits = outfitsOf(world);
  }

  good(id: string): GoodLook {
    return this.goods.find((good) => good.id === id) as GoodLook;
  }

  outfit(personality: string): Outfit {
    return this.outfits.get(personality) as Outfit;
  }

  money(amount: number): string {
    const digits = CENTS.format(Math.abs(amount));
    return `${amount < 0 ? '−' : ''}${this.sign}${digits}`;
  }
}

const CENTS = new Intl.NumberFormat('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
