import { byPersonality, type Good } from '../../catalog.js';
import { wholeCents } from '../../money.js';
import type { Shop } from '../../shop.js';
import type { Shopper } from '../../shopper.js';
import type { Simulation } from '../../simulation.js';
import type { System } from '../../system.js';
import type { MarketWorld } from '../../world.js';
import { noteCodec, TRACE } from '../notes.js';

type Settings = NonNullable<MarketWorld['attitudes']>;

/** Each keeper has a regard for each shopper. A player who keeps a shop makes up their own mind. */
export class Attitudes implements System {
  readonly name = 'attitudes';
  readonly saved: System['saved'];
  private readonly settings: Settings;
  private readonly habits: readonly Settings[];
  /** The column of an opinion's notes that holds the keeper's regard. */
  private readonly regard: number;

  constructor(sim: Simulation, settings: Settings) {
    this.settings = settings;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.regard = sim.notes.widen(1);
    this.saved = { shopper: noteCodec(this.regard) };
  }

  sold(shop: Shop, shopper: Shopper): void {
    this.change(shop, shopper, shop.personality.affinity[shopper.personality.index]);
  }

  /** A foe can sink no lower, so a ban always runs out. */
  offended(shop: Shop, shopper: Shopper): void {
    if (this.isFoe(shop, shopper)) return;
    this.change(shop, shopper, -this.habits[shop.personality.index].offense);
  }

  quote(shop: Shop, shopper: Shopper, _: Good, price: number): number {
    if (this.regardFor(shop, shopper) < this.settings.regular) return price;
    return wholeCents(price * (1 - this.habits[shop.personality.index].discount / 100));
  }

  /** No keeper turns away one who has nowhere else to go. */
  turnsAway(shop: Shop, shopper: Shopper): boolean {
    return (
      this.isFoe(shop, shopper) &&
      shopper.opinions.some(({ shop: other }) => other.closedOn === null && !this.isFoe(other, shopper))
    );
  }

  memoryNight({ opinions }: Shopper): void {
    for (const opinion of opinions) {
      const left = opinion.note(this.regard) * (1 - this.settings.fade);
      opinion.setNote(this.regard, Math.abs(left) < TRACE ? 0 : left);
    }
  }

  private isFoe(shop: Shop, shopper: Shopper): boolean {
    return this.regardFor(shop, shopper) <= -this.settings.foe;
  }

  private regardFor(shop: Shop, shopper: Shopper): number {
    return shop.keeper === 'player' ? 0 : (shopper.opinionOf(shop)?.note(this.regard) ?? 0);
  }

  /** Regard stops at twice what makes a regular or a foe, so that neither lasts forever. */
  private change(shop: Shop, shopper: Shopper, by: number): void {
    const opinion = shopper.opinionOf(shop);
    const { foe, regular } = this.settings;
    opinion?.setNote(this.regard, Math.max(-2 * foe, Math.min(2 * regular, opinion.note(this.regard) + by)));
  }
}
