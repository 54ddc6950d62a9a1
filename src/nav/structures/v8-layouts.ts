// Workarounds for how V8 lays out objects. They change speed only, never a result.
// The figures are for 300 paths on a prepared 128 × 128 grid, with and without each workaround.
import type { Point } from '../grid/types.js';

function IntegerPoint(this: { x: number; y: number }, x: number, y: number): void {
  this.x = x;
  this.y = y;
}
IntegerPoint.prototype = Object.prototype;

/**
 * A plain `{ x, y }` with a layout of its own. All such literals in a program share one layout, and once the game puts
 * a fraction in any of them, they all box their numbers. Paths then take a tenth longer to find.
 */
export function integerPoint(x: number, y: number): Point {
  return new (IntegerPoint as unknown as new (x: number, y: number) => Point)(x, y);
}

/** A long-lived object that holds one short-lived object for `keepLayoutAlive`. */
export interface LayoutKeeper {
  keptAlive?: object;
}

/**
 * Keeps the latest instance of a short-lived class from being collected. When a class has no instance left, V8 drops
 * its layout and the code compiled for it. The paths after each full collection then take six times as long.
 */
export function keepLayoutAlive(keeper: LayoutKeeper, instance: object): void {
  keeper.keptAlive = instance;
}
