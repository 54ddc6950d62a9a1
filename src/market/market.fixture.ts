import { expect } from 'vitest';
import { loadWorld } from '../node/index.js';
import { createMarket, restoreMarket } from './index.js';

export const classic = await loadWorld('classic');
export const town = await loadWorld('town');

const isGroup = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Lays settings over a world as `extends` would: groups merge, and null removes. */
export function edited(world, edits) {
  const result = { ...world };
  for (const [key, value] of Object.entries(edits)) {
    if (value === null) delete result[key];
    else result[key] = isGroup(value) ? edited(isGroup(world[key]) ? world[key] : {}, value) : value;
  }
  return result;
}

/** The classic market with only these shoppers. */
export function classicWith(shoppers, edits = {}, options = {}) {
  return createMarket(edited({ ...classic, shoppers }, edits), { seed: 1, ...options });
}

/** Everything that a shopper needs to stay at home. */
export const plenty = { fridge: 1, washer: 1, detergent: 3, food: 5 };

/** The classic market with one shopper, `ann`, who holds exactly these counts of new, middling items. */
export function lone(personality, holds = {}, { edits = {}, options = {}, ...spec } = {}) {
  const market = classicWith({ ann: { personality, ...spec } }, edits, options);
  stock(market, 'ann', { ...plenty, ...holds });
  return market;
}

export function stock(market, owner, counts) {
  for (const [good, count] of Object.entries(counts)) {
    market.command({ type: 'setItems', owner, good, count: 0 });
    market.command({ type: 'setItems', owner, good, count });
  }
}

/** Collects events from now on: of these types, or of all. */
export function record(market, ...types) {
  const events = [];
  market.on('*', (event) => (types.length === 0 || types.includes(event.type)) && events.push(event));
  return events;
}

/** Advances event by event until something holds. */
export function until(market, holds) {
  for (let steps = 0; !holds(); steps++) {
    if (steps > 20_000) throw new Error('It never came to pass.');
    market.advance((market.nextEventAt - market.time) / 1000);
  }
}

export function reopened(market, options = {}) {
  return restoreMarket(JSON.parse(JSON.stringify(market.save())), options);
}

/** Has `ann` buy these very items at a shop, and then shuts every shop so that she can get no more. */
export function boughtFrom(market, shop, itemsByGood) {
  market.command({ type: 'borrow', shopper: 'ann' });
  market.advance(0.001);
  market.command({ type: 'setCash', owner: 'ann', cash: 100_000 });
  for (const [good, items] of Object.entries(itemsByGood)) {
    stock(market, 'ann', { [good]: 0 });
    stock(market, shop, { [good]: 0 });
    market.command({ type: 'putItems', owner: shop, good, items });
    market.command({ type: 'buy', shopper: 'ann', shop, good, count: items.length });
  }
  for (const id of market.shopIds()) market.command({ type: 'setOpen', shop: id, open: false });
  market.command({ type: 'giveBack', shopper: 'ann' });
}

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const cents = (units) => Math.round(units * 100);
export const refusal = (code, words = '') => expect.objectContaining({ code, message: expect.stringContaining(words) });
