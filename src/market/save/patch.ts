import { DenizenError } from '../../core/errors.js';
import type { SaveChange } from '../../core/save.js';
import { shopsOf } from '../economy/compiled-world.js';
import type { ShopSpec } from '../economy/settings.js';
import type { MarketWorld } from '../generated/world.js';
import { districtsOf } from '../people/places/districts.js';
import { residentIds } from '../people/spawn.js';
import { damaged } from '../schema/saved.js';
import { OPTIONAL_SYSTEMS } from '../systems.js';

export function differ(a: unknown, b: unknown): boolean {
  return a !== b && JSON.stringify(a) !== JSON.stringify(b);
}

function systemsOn(world: MarketWorld): object {
  return Object.fromEntries(OPTIONAL_SYSTEMS.filter((name) => name in world).map((name) => [name, true]));
}

/** The difference between the world that a save was made in and the one that it goes on in. Usually there is none. */
export class Patch {
  readonly changes: SaveChange[] = [];
  readonly before: MarketWorld;
  readonly oldShops: ReadonlyMap<string, ShopSpec>;
  readonly oldShoppers: ReadonlySet<string>;
  /** No walk or queue can go on as it was. */
  readonly groundMoved: boolean;
  readonly isEmpty: boolean;

  constructor(before: MarketWorld, after: MarketWorld) {
    const ground = (world: MarketWorld): unknown => [world.map, districtsOf(world), world.shopping.queue];
    this.before = before;
    this.oldShops = new Map(shopsOf(before, districtsOf(before)));
    this.oldShoppers = new Set(residentIds(before));
    this.isEmpty = !differ(before, after);
    this.groundMoved = differ(ground(before), ground(after));
    this.compare('good', before.goods, after.goods);
    this.compare('need', before.needs, after.needs);
    this.compare('brand', before.brands?.makes ?? {}, after.brands?.makes ?? {});
    this.compare('system', systemsOn(before), systemsOn(after));
  }

  note(change: SaveChange['change'], what: string, id: string): void {
    this.changes.push({ change, what, id });
  }

  /** The save names something that is not there. After a patch that is to be expected; without one it is damage. */
  excuse(fault: string): void {
    if (this.isEmpty) damaged(fault);
  }

  /** Whether something that the host added still fits the world, by a check that throws if not. */
  stillFits(what: string, id: string, check: () => void): boolean {
    try {
      check();
      return true;
    } catch (error) {
      if (!(error instanceof DenizenError)) throw error;
      this.excuse(`the ${what} "${id}" does not fit its world. ${error.message}`);
      return false;
    }
  }

  compare(what: string, before: object, after: object): void {
    for (const id of Object.keys(after).sort()) if (!Object.hasOwn(before, id)) this.note('added', what, id);
    for (const id of Object.keys(before).sort()) if (!Object.hasOwn(after, id)) this.note('dropped', what, id);
  }
}
