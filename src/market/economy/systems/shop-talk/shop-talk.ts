import type { Subject } from '../../../engine/engine.js';
import type { SettingsOf } from '../../../engine/system.js';
import { byPersonality } from '../../../people/personality.js';
import type { Gossip } from '../../../social/gossip/gossip.js';
import type { Matter, Rumor } from '../../../social/gossip/rumor.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import type { Item } from '../../goods/item.js';
import { gradeOf, verdictOn } from '../../goods/item.js';
import { opinionCodec } from '../../shoppers/opinion-codec.js';
import { UNKNOWN } from '../../shoppers/opinions.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Visit } from '../../shopping/visit.js';
import { Shop } from '../../shops/shop.js';
import { BrandSubjects, brandQuality, SHOP_PRICE, SHOP_QUALITY } from './belief-kinds.js';
import type { gossipSchema } from './schema.js';
import { smearFor } from './smear.js';

export type ShopTalkSettings = SettingsOf<typeof gossipSchema>;

/** Gossip about trade: shoppers remark on goods and prices, keepers talk down rivals, and hearsay sways choices. */
export class ShopTalk {
  readonly gossip: Gossip;
  readonly settings: ShopTalkSettings;
  private readonly sim: Economy;
  private readonly habits: readonly ShopTalkSettings[];
  private readonly brands = new BrandSubjects();
  private readonly brandQuality = brandQuality(this.brands);
  /** The column of `opinions.data` that holds the share of trust that the keeper has lost. */
  private readonly doubt: number;

  constructor(sim: Economy, gossip: Gossip, settings: ShopTalkSettings) {
    const { memories } = gossip;
    const { weight } = settings;
    this.sim = sim;
    this.gossip = gossip;
    this.settings = settings;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.doubt = sim.opinions.data.addColumns(1);
    for (const kind of [SHOP_QUALITY, SHOP_PRICE, this.brandQuality]) gossip.addKind(kind);
    gossip.trust.add((trust, speaker, listener) => trust * this.credibility(speaker, listener as Shopper));
    gossip.onLieFound.add((finder, lie) => this.blameKeeper(finder as Shopper, lie));
    sim.terms.add('hearsay', ({ slot, shops }, _, values, first) => {
      memories.addHearsay(slot, shops, values, first);
      for (let i = 0; i < shops.length; i++) values[first + i] *= weight;
    });
    sim.onShopForgotten.add(({ slot }, shop) => memories.forget(slot, shop));
    sim.onMemoryNight.add((shopper) => this.forgive(shopper));
    sim.onItemTried.add((shopper, good, item) => this.remarkOnItem(shopper, good, item));
    sim.onLook.add((shopper, shop, visit) => this.talkAtCounter(shopper, shop, visit));
    sim.onExpectPrices.add(({ slot }, prices) => memories.sway(slot, SHOP_PRICE, prices));
    sim.offerScore.add((score, { slot }, good, visit) => {
      const brand = visit.brands[good.index];
      return brand === null ? score : score + weight * memories.hearsayOn(slot, this.brands.of(brand));
    });
    sim.shopperParts.add('doubts', opinionCodec(this.doubt));
  }

  aboutBrand(brand: string, good: Good): Matter {
    return { about: this.brandQuality, subject: this.brands.of(brand), detail: good };
  }

  /** The keeper talks down a rival, if it has anything to say. */
  smear(shop: Shop, listener: Shopper): boolean {
    const { gossip } = this;
    const smear = smearFor(shop, listener, this.habits[shop.personality.index].lies);
    if (!smear) return false;
    const matter = { about: SHOP_QUALITY, subject: smear.rival, detail: null };
    const belief = {
      rumor: gossip.startRumor(matter, smear.value, 0, shop.id, smear.source),
      strength: 1,
      tellers: [],
    };
    if (!gossip.isNews(shop, listener, belief)) return false;
    gossip.tell(shop, listener, belief, 'smear');
    return true;
  }

  private remarkOnItem(shopper: Shopper, good: Good, item: Item): void {
    const { seller, brand } = item;
    const value = gradeOf(item, this.sim.rules.items) === 'middling' ? 0 : verdictOn(item);
    if (seller && shopper.knows(seller))
      this.gossip.experience(shopper, { about: SHOP_QUALITY, subject: seller, detail: good }, value, 0);
    if (brand !== null) this.gossip.experience(shopper, this.aboutBrand(brand, good), value, 0);
  }

  /** The shopper notes the most striking price, and the keeper may have a word to say about a rival. */
  private talkAtCounter(shopper: Shopper, shop: Shop, visit: Visit): void {
    const { goods } = shopper.preferences;
    const { fairMargin, newsworthy = 0.15 } = this.settings;
    const fair = 1 + fairMargin / 100;
    let good: Good | undefined;
    let best = newsworthy;
    for (let i = 0; i < goods.length; i++) {
      const { index, price } = goods[i];
      const bargain = visit.stock[index] > 0 ? fair - visit.prices[index] / price : 0;
      if (Math.abs(bargain) < Math.abs(best)) continue;
      good = goods[i];
      best = bargain;
    }
    if (good) {
      const value = Math.max(-1, Math.min(1, best / (4 * newsworthy)));
      this.gossip.experience(
        shopper,
        { about: SHOP_PRICE, subject: shop, detail: good },
        value,
        visit.prices[good.index],
      );
    }
    if (shop.keeper !== 'player' && shop.random.chance(this.habits[shop.personality.index].smear))
      this.smear(shop, shopper);
  }

  /** A keeper's lies count against it. */
  private credibility(speaker: Subject, listener: Shopper): number {
    const opinion = speaker instanceof Shop ? listener.opinionOf(speaker) : UNKNOWN;
    return opinion === UNKNOWN ? 1 : Math.max(0, 1 - this.sim.opinions.data.get(opinion, this.doubt));
  }

  private blameKeeper(finder: Shopper, lie: Rumor): void {
    const shop = finder.shopNamed(lie.origin);
    if (!shop) return;
    const { data } = this.sim.opinions;
    const opinion = finder.opinionOf(shop);
    data.set(opinion, this.doubt, Math.min(1, data.get(opinion, this.doubt) + (this.settings.betrayal ?? 0.6)));
    finder.feel(shop, -this.settings.grudge, 'a lie', null);
  }

  private forgive({ shops, firstOpinion }: Shopper): void {
    const { data } = this.sim.opinions;
    for (let opinion = firstOpinion; opinion < firstOpinion + shops.length; opinion++) {
      const doubt = data.get(opinion, this.doubt);
      if (doubt !== 0) data.set(opinion, this.doubt, Math.max(0, doubt - (this.settings.forgiveness ?? 0.01)));
    }
  }
}
