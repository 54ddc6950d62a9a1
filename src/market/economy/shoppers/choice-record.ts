import { clear, emptyList } from '../../engine/data/packed-arrays.js';
import type { Want } from './preferences.js';

/** What a shop is being scored for: as the favorite, as the next one to see, or to buy at. */
export type ScorePurpose = 'prefer' | 'look' | 'buy';

/** The record of a shopper's latest choice of shop. How each shop stood in it is in `Opinions.lastChoice`. */
export class ShopChoice {
  /** 0 if none has been made. */
  day = 0;
  errand: ScorePurpose = 'prefer';
  /** What the shopper was short of when it made its first choice that day. */
  lacked: Want[];

  constructor(wants: number) {
    this.lacked = emptyList(wants);
  }

  forget(): void {
    this.day = 0;
    this.errand = 'prefer';
    clear(this.lacked);
  }
}
