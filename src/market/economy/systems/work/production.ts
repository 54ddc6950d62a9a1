// A business's night: it buys inputs from the shops near it, turns them and the day's hours into goods, and buys in
// what it resells. Inputs are bought as they are used, so a shop has on its shelves only what it sells.

import { wholeCents } from '../../../money.js';
import type { Good } from '../../goods/goods.js';

import type { Shop } from '../../shops/shop.js';
import type { Business, Recipe, StockRecord } from './business.js';
import type { Businesses } from './businesses.js';
import type { Lot } from './inputs.js';
import { costOf, lotsForRecipe, lotsOnSale, takeFrom } from './inputs.js';

function useUp(work: Businesses, buyer: Business, good: Good, lots: readonly Lot[], count: number): void {
  let left = count;
  for (const lot of lots) {
    const taken = Math.min(left, lot.count);
    if (taken > 0) for (const item of takeFrom(work, buyer, good, lot, taken)) work.sim.itemPool.scrap(item);
    left -= taken;
  }
}

/** Those that deal in a good hear how many more were wanted, in equal shares. */
function askForMore(work: Businesses, buyer: Business, good: Good, count: number): void {
  const dealers = work.shopsNear(buyer).filter((shop) => shop.closedOn === null && work.of(shop)?.records.has(good));
  for (const shop of dealers) work.noteDemand(shop, good, count / dealers.length);
}

/** What needs no inputs, such as a harvest, is gathered beyond the target, and the glut lowers its price. */
function batchesWanted(business: Business, recipe: Recipe, each: readonly number[]): number {
  const wanted = recipe.makes.map(([good], i) => {
    const target = business.targetFor(business.records.get(good) as StockRecord);
    const aim = Math.min(good.shelf, recipe.uses.length === 0 ? 2 * target : target);
    const gain = each[i] - (recipe.uses.find(([input]) => input === good)?.[1] ?? 0);
    return gain > 0 ? Math.ceil((aim - business.stockOf(good)) / gain) : 0;
  });
  return Math.max(0, ...wanted);
}

/** Returns how many items it made. */
function runRecipe(work: Businesses, business: Business, recipe: Recipe): number {
  const { shop, records } = business;
  const each = recipe.makes.map(([good, count]) => count * work.yields.apply(1, shop, good));
  const lots = recipe.uses.map(([good]) => lotsForRecipe(work, business, good));
  const costs = (batches: number, payer?: Shop): number[] =>
    recipe.uses.map(([, count], i) => costOf(lots[i], count * batches, payer));
  const billFor = (batches: number, payer?: Shop): number => costs(batches, payer).reduce((sum, cost) => sum + cost, 0);
  const wanted = batchesWanted(business, recipe, each);
  const possible = Math.min(wanted, recipe.hours > 0 ? Math.floor(business.hours / recipe.hours) : Infinity);
  let batches = possible;
  while (batches > 0 && billFor(batches, shop) > Math.max(0, shop.cash + business.reserve)) batches--;

  const lacked = batches < possible ? recipe.uses[costs(batches + 1).indexOf(Infinity)] : undefined;
  const shortOf = batches < possible ? (lacked ? 'inputs' : 'cash') : possible < wanted ? 'hours' : 'nothing';
  if (lacked) askForMore(work, business, lacked[0], lacked[1] * (possible - batches));
  const bill = billFor(batches);
  for (const [i, [good, count]] of recipe.uses.entries()) useUp(work, business, good, lots[i], count * batches);
  business.hours = Math.max(0, business.hours - batches * recipe.hours);

  // A batch's cost is shared among what it makes, by their base prices.
  const value = recipe.makes.reduce((sum, [good], i) => sum + good.price * each[i], 0);
  const made: Record<string, number> = {};
  let total = 0;
  for (const [i, [good]] of recipe.makes.entries()) {
    const record = records.get(good) as StockRecord;
    const count = Math.max(0, Math.min(good.shelf - business.stockOf(good), Math.round(batches * each[i])));
    for (let n = 0; n < count; n++) work.shelve(shop, good);
    if (batches > 0)
      record.unitCost = Math.max(1, wholeCents(((bill / batches + recipe.hours * business.wage) * good.price) / value));
    Object.assign(record, { got: record.got + count, shortOf, lacked: lacked?.[0] ?? null });
    if (count > 0) made[good.id] = count;
    total += count;
  }
  if (batches > 0 && work.sim.wants('produced')) {
    const used = Object.fromEntries(recipe.uses.map(([good, count]) => [good.id, count * batches]));
    work.sim.emit('produced', { shop: shop.id, recipe: recipe.id, used, made });
  }
  return total;
}

function buyToResell(work: Businesses, business: Business, record: StockRecord): void {
  const { shop } = business;
  const { good } = record;
  const target = business.targetFor(record);
  for (const lot of lotsOnSale(work, business, good)) {
    const stock = business.stockOf(good);
    let count = 0;
    while (
      count < lot.count &&
      stock + count < target &&
      lot.price <= business.bidFor(good, stock + count) &&
      lot.price * (count + 1) <= shop.cash
    )
      count++;
    if (count === 0) continue;
    for (const item of takeFrom(work, business, good, lot, count)) {
      item.paid = lot.price;
      item.setPrice(null);
      shop.shelves[good.index].items.push(item);
    }
    record.got += count;
  }
  const isShort = business.stockOf(good) < target;
  Object.assign(record, { shortOf: isShort ? 'inputs' : 'nothing', lacked: isShort ? good : null });
}

/** Returns how many items it made. Hours that go unused are lost, apart from those toward one more batch. */
export function produce(work: Businesses, business: Business): number {
  let made = 0;
  for (const record of business.records.values()) record.got = 0;
  for (const recipe of business.recipes) made += runRecipe(work, business, recipe);
  business.hours = Math.min(business.hours, Math.max(0, ...business.recipes.map(({ hours }) => hours)));
  for (const record of business.records.values()) if (!record.recipe) buyToResell(work, business, record);
  return made;
}
