import type { ComponentTable } from '../../../engine/data/component-table.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { wholeCents } from '../../../money.js';
import { byPersonality } from '../../../people/personality.js';
import { TRACE } from '../../../schema/fields.js';
import type { Economy } from '../../economy.js';
import { opinionCodec } from '../../shoppers/opinion-codec.js';
import { UNKNOWN } from '../../shoppers/opinions.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { Shop } from '../../shops/shop.js';
import { attitudesSchema } from './schema.js';

type Settings = SettingsOf<typeof attitudesSchema>;

/** Each keeper has a regard for each shopper. A player who keeps a shop makes up their own mind. */
export class Attitudes {
  private readonly settings: Settings;
  private readonly habits: readonly Settings[];
  private readonly opinions: ComponentTable;
  /** The column of `opinions` that holds the keeper's regard. */
  private readonly regard: number;

  constructor(sim: Economy, settings: Settings) {
    this.settings = settings;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.opinions = sim.opinions.data;
    this.regard = this.opinions.addColumns(1);
    sim.shopperParts.add('attitudes', opinionCodec(this.regard));
    sim.onSale.add((shop, shopper) => this.change(shop, shopper, shop.personality.affinity[shopper.personality.index]));
    sim.onOffense.add((offended, shopper) => {
      if (offended instanceof Shop) this.takeOffense(offended, shopper);
    });
    sim.askingPrice.add((price, shop, shopper) => this.discounted(price, shop, shopper));
    sim.refusesService.add((refuses, shop, shopper) => refuses || this.refusesService(shop, shopper));
    sim.onMemoryNight.add((shopper) => this.fade(shopper));
  }

  /** A foe can sink no lower, so a ban always runs out. */
  private takeOffense(shop: Shop, shopper: Shopper): void {
    if (this.isFoe(shop, shopper)) return;
    this.change(shop, shopper, -this.habits[shop.personality.index].offense);
  }

  private discounted(price: number, shop: Shop, shopper: Shopper): number {
    if (this.regardFor(shop, shopper) < this.settings.regular) return price;
    return wholeCents(price * (1 - this.habits[shop.personality.index].discount / 100));
  }

  /** No keeper turns away one who has nowhere else to go. */
  private refusesService(shop: Shop, shopper: Shopper): boolean {
    return this.isFoe(shop, shopper) && this.isWelcomeAnywhere(shopper);
  }

  private isWelcomeAnywhere(shopper: Shopper): boolean {
    return shopper.shops.some((shop) => shop.closedOn === null && !this.isFoe(shop, shopper));
  }

  private fade({ shops, firstOpinion }: Shopper): void {
    for (let opinion = firstOpinion; opinion < firstOpinion + shops.length; opinion++) {
      const left = this.opinions.get(opinion, this.regard) * (1 - this.settings.fade);
      this.opinions.set(opinion, this.regard, Math.abs(left) < TRACE ? 0 : left);
    }
  }

  isFoe(shop: Shop, shopper: Shopper): boolean {
    return this.regardFor(shop, shopper) <= -this.settings.foe;
  }

  private regardFor(shop: Shop, shopper: Shopper): number {
    const opinion = shop.keeper === 'player' ? UNKNOWN : shopper.opinionOf(shop);
    return opinion === UNKNOWN ? 0 : this.opinions.get(opinion, this.regard);
  }

  /** Regard stops at twice what makes a regular or a foe, so that neither lasts forever. */
  private change(shop: Shop, shopper: Shopper, by: number): void {
    const opinion = shopper.opinionOf(shop);
    if (opinion === UNKNOWN) return;
    const { foe, regular } = this.settings;
    const regard = this.opinions.get(opinion, this.regard) + by;
    this.opinions.set(opinion, this.regard, Math.max(-2 * foe, Math.min(2 * regular, regard)));
  }
}

export const attitudesSystem = defineSystem(
  { name: 'attitudes', settings: attitudesSchema },
  { install: (sim: Economy, settings) => sim.provide(new Attitudes(sim, settings)) },
);
