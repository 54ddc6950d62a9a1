// Prices follow stock: each item beyond a shop's usual stock is worth less to it than the one before.

import type { Economy } from '../economy.js';
import type { Shelf, Shop } from './shop.js';

/** `money.glut` for a merchant, where the world does not say. */
const MERCHANT_GLUT = 0.4;
/** A shop that usually has fewer than this takes a glut no harder than one that has this many. */
const SMALLEST_STOCK = 3;
/** However many it has, a merchant asks at least this share of the cost. */
const CLEARANCE = 0.6;

/** What a good is worth to a shop that has so many, as a share of its usual worth. */
export function glutFactor(sim: Economy, shop: Shop, { good }: Shelf, stock: number): number {
  const glut = sim.rules.world.money.glut ?? (shop.keeper === 'merchant' ? MERCHANT_GLUT : 0);
  const usual = sim.usualStock.apply(good.shelf, shop, good);
  if (stock <= usual) return 1;
  return (1 - glut) / (1 - glut + (glut * (stock - usual)) / Math.max(SMALLEST_STOCK, usual));
}

/** It never sells for less than it pays a player, so nobody gains by making a glut and buying it up. */
export function lowestClearance({ rules }: Economy): number {
  return Math.max(CLEARANCE, rules.world.money.buyback);
}
