import type { ItemDetails } from '../../../views.js';

export interface NeedEvents {
  /** Somebody got a personal need, or is rid of it. */
  needChanged: { shopper: string; need: string; active: boolean };
  /** An item was used for a need. */
  used: { shopper: string; need: string; good: string; worked: boolean; item: ItemDetails };
  /** A need could not be met, for lack of this good. */
  wentWithout: { shopper: string; need: string; good: string; meal: boolean };
  /** An item passed its lifetime, or spoiled for lack of a store. */
  itemLost: { shopper: string; good: string; cause: 'wornOut' | 'spoiled'; item: ItemDetails };
}
