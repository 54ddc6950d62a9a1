import type { Point } from '../../nav/index.js';

export interface PeopleEvents {
  setOut: { shopper: string };
  /** A walk begins. With `travel: 'host'`, `seconds` is null: move the body to `at`, then command `arrive`. */
  walk: { shopper: string; purpose: 'look' | 'buy' | 'meet' | 'home'; at: Point; seconds: number | null };
  cameHome: { shopper: string };
}
