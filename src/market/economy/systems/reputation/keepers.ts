// Keepers see deeds, swap news of them over the counter, and deal by what they think of a customer.

import { defineSystem } from '../../../engine/system.js';
import { wholeCents } from '../../../money.js';
import { placesOf } from '../../../people/places/places.js';
import { Resident } from '../../../people/resident.js';
import { Gossip } from '../../../social/gossip/gossip.js';
import { salience } from '../../../social/gossip/rumor.js';
import type { Deed, Party } from '../../../social/reputation/deed.js';
import { DeedTalk } from '../../../social/reputation/deed-talk.js';
import type { Onlooker } from '../../../social/reputation/reputation.js';
import { Reputation } from '../../../social/reputation/reputation.js';
import type { Economy } from '../../economy.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';
import { Attitudes } from '../attitudes/attitudes.js';

/** News that is less striking than this is not worth holding up the queue for. */
const WORTH_TELLING = 0.4;

export class KeeperOpinions {
  private readonly sim: Economy;
  private readonly reputation: Reputation;
  private readonly attitudes: Attitudes | undefined;
  private readonly gossip: Gossip | undefined;
  private readonly talk: DeedTalk | undefined;

  constructor(sim: Economy, reputation: Reputation) {
    const { weight } = reputation.settings.keepers;
    this.sim = sim;
    this.reputation = reputation;
    this.attitudes = sim.find(Attitudes);
    this.gossip = sim.find(Gossip);
    this.talk = sim.find(DeedTalk);
    reputation.partyNamed.add((party, id) => {
      const shop = party ? undefined : sim.shops.find(id);
      return shop ? this.keeperOf(shop) : party;
    });
    reputation.onlookers.add((others) => [...others, ...this.atTheirStalls()]);
    sim.askingPrice.add((price, shop, shopper) => this.priceFor(price, shop, shopper));
    sim.refusesService.add((refuses, shop, shopper) => refuses || this.refuses(shop, shopper));
    sim.onLook.add((shopper, shop) => this.swapNews(shopper, shop));
    sim.terms.addForEach('reputation', (shopper, shop) => weight * reputation.opinion(shopper, this.keeperOf(shop)));
  }

  /** The keeper tells a customer of the most striking deed that is news to it. False if there is none. */
  tellCustomer(shop: Shop, listener: Shopper): boolean {
    const { gossip, talk, reputation } = this;
    const keeper = this.keeperOf(shop);
    if (!gossip || !talk || keeper === listener) return false;
    const striking = (deed: Deed): number =>
      deed.sort.interest * deed.left * (deed.impressions.get(keeper)?.strength ?? 0);
    let best: Deed | undefined;
    for (const deed of reputation.ledger.deeds.values()) {
      if (striking(deed) > (best ? striking(best) : WORTH_TELLING) && deed.isNewsTo(listener)) best = deed;
    }
    const known = best?.impressions.get(keeper);
    if (!best || !known) return false;
    const belief = { rumor: talk.rumorOf(best), strength: known.strength * best.left, tellers: known.tellers };
    if (!gossip.isNews(keeper, listener, belief)) return false;
    gossip.tell(keeper, listener, belief, 'gossip');
    return true;
  }

  /** A shop that no resident keeps has a mind of its own. */
  private keeperOf(shop: Shop): Party {
    const { keptBy } = shop.spec;
    return (keptBy === undefined ? undefined : this.sim.shoppers.find(keptBy)) ?? shop;
  }

  /** Those who work in a shop look out over its counter. */
  private atTheirStalls(): Onlooker[] {
    const { sim } = this;
    return sim.shops.all.flatMap((shop) => {
      const isMinded = this.keeperOf(shop) === shop && (sim.isServing(shop) || shop.queue.length > 0);
      const staff = placesOf(sim).all.get(shop.id)?.present() ?? [];
      return [...(isMinded ? [shop] : []), ...staff].map((party) => ({ party, at: shop.layout.stall.at }));
    });
  }

  /** A player who keeps a shop makes up their own mind. */
  private opinionOf(shop: Shop, shopper: Shopper): number {
    return shop.keeper === 'player' ? 0 : this.reputation.opinion(this.keeperOf(shop), shopper);
  }

  private priceFor(price: number, shop: Shop, shopper: Shopper): number {
    const { markup, discount, refuse } = this.reputation.settings.keepers;
    const opinion = Math.max(-refuse, Math.min(refuse, this.opinionOf(shop, shopper)));
    if (opinion === 0) return price;
    return wholeCents(price * Math.max(0, 1 - (opinion * (opinion < 0 ? markup : discount)) / 100));
  }

  private isHostile(shop: Shop, shopper: Shopper): boolean {
    return this.opinionOf(shop, shopper) <= -this.reputation.settings.keepers.refuse;
  }

  /** A resident is still sold what it can get nowhere else, so that nobody starves of a bad name. A player is not. */
  private refuses(shop: Shop, shopper: Shopper): boolean {
    if (!this.isHostile(shop, shopper)) return false;
    if (shopper.player) return true;
    const others = shopper.shops.filter(
      (other) => other.closedOn === null && !this.isHostile(other, shopper) && !this.attitudes?.isFoe(other, shopper),
    );
    return shop.shelves.every(
      ({ carried, good }) => !carried || others.some(({ shelves }) => shelves[good.index].carried),
    );
  }

  private swapNews(shopper: Shopper, shop: Shop): void {
    const { reputation } = this;
    const { talkative = 0.5 } = reputation.settings.keepers;
    if (shop.keeper === 'player' || reputation.ledger.deeds.size === 0 || !shopper.random.chance(talkative)) return;
    if (!this.tellKeeper(shopper, this.keeperOf(shop)) && !reputation.shuns(this.keeperOf(shop), shopper))
      this.tellCustomer(shop, shopper);
  }

  private tellKeeper(speaker: Shopper, keeper: Party): boolean {
    const { gossip, talk, reputation, sim } = this;
    if (!gossip || !talk) return false;
    const [belief] = gossip.memories
      .of(speaker.slot)
      .filter((each) => salience(each) > WORTH_TELLING && talk.deedIn(each.rumor)?.isNewsTo(keeper))
      .sort((a, b) => salience(b) - salience(a));
    const trust = gossip.settings.trust * reputation.credibility(keeper, speaker);
    if (!belief || trust === 0) return false;
    if (keeper instanceof Resident) {
      const isNews = gossip.isNews(speaker, keeper, belief);
      if (isNews) gossip.tell(speaker, keeper, belief, 'gossip');
      return isNews;
    }
    const deed = talk.deedIn(belief.rumor) as Deed;
    reputation.learn(keeper, deed, belief.strength * trust, [...belief.tellers, speaker.id]);
    if (sim.wants('talk')) {
      const told = { kind: 'gossip', rumor: deed.rumor, topic: null, deed: deed.summary() } as const;
      sim.emit('talk', { speaker: speaker.id, listener: keeper.id, ...told });
    }
    return true;
  }
}

export const keeperOpinionsSystem = defineSystem(
  { name: 'keeperOpinions' },
  {
    requires: 'deeds',
    install: (sim: Economy) => sim.provide(new KeeperOpinions(sim, sim.find(Reputation) as Reputation)),
  },
);
