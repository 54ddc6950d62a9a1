// Types that public declarations mention. A game's compiler reads this file, so it imports no schema.
import type { Json } from '../core/data.js';

/** A world whose details the compiler cannot see, such as one that was loaded from a file. It is checked when used. */
export interface AnyWorld {
  readonly denizen: number;
  readonly kind: string;
}

/** A mind's definition as plain data. */
export type MindData = string | { readonly [key: string]: Json };
