import { clear, emptyList } from '../../../engine/data/packed-arrays.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { toUnits } from '../../../money.js';
import type { Checked } from '../../../schema/command.js';
import { command } from '../../../schema/command.js';
import { name } from '../../../schema/fields.js';
import { illegal } from '../../../schema/refusals.js';
import type { Economy } from '../../economy.js';
import { count } from '../../fields.js';
import type { Shelf, Shop } from '../../shops/shop.js';
import { buyIn, checkFunds, supplyFor, updateCost, wholesaleCharge } from '../../shops/trade.js';
import { restockingSchema } from './schema.js';

const COMMANDS = [
  /** A shop buys stock from the wholesaler. */
  command('order', { shop: name, good: name, count }),
] as const;

/** Shops refill their shelves from the wholesaler. A player's shop buys only what the host orders. */
export class Restocking {
  declare private readonly sim: Economy;
  /** By the good's index: its place in the order of buying. */
  declare private readonly ranks: number[];
  declare private readonly evenness: number;
  /** While a shop restocks: its shelves that had room, in order of priority. */
  private readonly low = emptyList<Shelf>();

  constructor(sim: Economy, { order, evenness }: SettingsOf<typeof restockingSchema>) {
    this.sim = sim;
    this.ranks = sim.rules.goods.all.map(() => 0);
    for (const [rank, { index }] of sim.rules.goods.ordered(order).entries()) this.ranks[index] = rank;
    this.evenness = evenness;
    sim.onShopLaunch.add((shop) => this.restock(shop));
    sim.onShopNight.add((shop) => this.restock(shop));
    sim.handle(COMMANDS, { order: (given) => this.order(given) });
  }

  /** Buys one of the first eligible good, and starts again from the top, until none is eligible. */
  private restock(shop: Shop): void {
    const { sim } = this;
    if (sim.wholesalePrice.active.length > 0) for (const shelf of shop.shelves) updateCost(sim, shop, shelf);
    if (shop.keeper !== 'fixed') return;
    const before = sim.wants('restocked') ? stocktaking(shop) : null;
    const low = this.findLow(shop);
    for (let i = 0; i < low.length; i++) {
      if (!this.isEligible(shop, low[i])) continue;
      buyIn(sim, shop, low[i]);
      i = -1;
    }
    if (before) announceRestock(sim, shop, before);
  }

  private findLow({ shelves }: Shop): readonly Shelf[] {
    const { low, ranks } = this;
    clear(low);
    for (let good = 0; good < shelves.length; good++) {
      const shelf = shelves[good];
      if (shelf.items.length >= shelf.capacity) continue;
      let place = low.push(shelf) - 1;
      for (; place > 0 && ranks[low[place - 1].good.index] > ranks[good]; place--) low[place] = low[place - 1];
      low[place] = shelf;
    }
    return low;
  }

  /** Fullness is compared in integers. A shelf that the wholesaler cannot fill holds no other back. */
  private isEligible(shop: Shop, shelf: Shelf): boolean {
    const { good } = shelf;
    const after = shelf.items.length + 1;
    if (after > shelf.capacity || shop.cash <= good.reserve) return false;
    const { low, evenness } = this;
    for (let i = 0; i < low.length && evenness < 100; i++) {
      const other = low[i];
      const lead = after * other.good.shelf - other.items.length * good.shelf;
      if (other !== shelf && 100 * lead > evenness * good.shelf * other.good.shelf && this.canHave(shop, other)) {
        return false;
      }
    }
    return shop.cash >= wholesaleCharge(this.sim, shelf) && this.canHave(shop, shelf);
  }

  private canHave(shop: Shop, { good, items, carried }: Shelf): boolean {
    return carried && items.length < supplyFor(this.sim, shop, good, good.shelf);
  }

  private order(command: Checked<typeof COMMANDS, 'order'>): void {
    const { sim } = this;
    const shop = sim.shop(command.shop);
    const shelf = shop.shelves[sim.good(command.good).index];
    const { label, restocked } = shelf.good;
    if (!restocked) illegal(`The wholesaler has no ${label}.`);
    const room = Math.max(0, supplyFor(sim, shop, shelf.good, shelf.good.shelf) - shelf.items.length);
    if (command.count > room) illegal(`${shop.label} can take ${room} more ${label} now, not ${command.count}.`);
    checkFunds(sim, shop, command.count * wholesaleCharge(sim, shelf));
    const before = stocktaking(shop);
    for (let i = 0; i < command.count; i++) buyIn(sim, shop, shelf);
    announceRestock(sim, shop, before);
  }
}

export interface Stocktaking {
  readonly cash: number;
  readonly counts: readonly number[];
}

export function stocktaking({ cash, shelves }: Shop): Stocktaking {
  return { cash, counts: shelves.map(({ items }) => items.length) };
}

export function announceRestock(sim: Economy, shop: Shop, { cash, counts }: Stocktaking): void {
  if (cash === shop.cash) return;
  const bought = sim.rules.goods.tabulate(({ index }) => shop.shelves[index].items.length - counts[index] || undefined);
  sim.emit('restocked', { shop: shop.id, bought, cost: toUnits(cash - shop.cash) });
}

export const restockingSystem = defineSystem(
  { name: 'restocking', settings: restockingSchema, commands: COMMANDS },
  { install: (sim: Economy, settings) => new Restocking(sim, settings) },
);
