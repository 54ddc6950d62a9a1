import { clear, emptyList, zeros } from '../../engine/data/packed-arrays.js';
import type { Want } from './preferences.js';

/** What a shop is being scored for: as the favorite, as the next one to see, or to buy at. */
export type ScorePurpose = 'prefer' | 'look' | 'buy';

const NO_INPUTS = zeros(0);

/** The record of one choice of shop. */
export class ShopChoice {
  /** 0 if none has been made. */
  day = 0;
  errand: ScorePurpose = 'prefer';
  /** For each known shop in turn: its own inputs, then the value of each term. */
  inputs = NO_INPUTS;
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
