import type { Shopper } from '../../shopper.js';
import type { System } from '../../system.js';
import type { MarketWorld } from '../../world.js';
import { TRACE } from '../notes.js';

export class Fading implements System {
  readonly name = 'fading';
  private readonly settings: NonNullable<MarketWorld['fading']>;

  constructor(settings: NonNullable<MarketWorld['fading']>) {
    this.settings = settings;
  }

  shopperNight({ opinions }: Shopper): void {
    const { rate, most } = this.settings;
    for (const opinion of opinions) {
      const left = Math.max(-most, Math.min(most, opinion.relationship)) * (1 - rate);
      opinion.relationship = Math.abs(left) < TRACE ? 0 : left;
    }
  }
}
